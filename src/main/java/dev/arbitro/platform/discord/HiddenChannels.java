package dev.arbitro.platform.discord;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.handle.SocketHandler;
import org.jspecify.annotations.Nullable;

/**
 * Fills in the fields that Discord leaves out of a channel which the bot may not view. Without them JDA fails to load
 * the server, and drops all its interactions. The channel itself must stay, since commands can be typed in it.
 */
final class HiddenChannels extends ListenerAdapter {

    private static final List<String> EVENTS = List.of("GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_UPDATE");
    private static final List<String> NUMBERS = List.of("bitrate", "user_limit", "position");

    /** JDA has no public way to change an event before it is read. Its handlers exist by now, and no event has come. */
    @Override
    public void onStatusChange(StatusChangeEvent event) {
        if (event.getNewStatus() == JDA.Status.IDENTIFYING_SESSION && event.getJDA() instanceof JDAImpl jda) {
            Map<String, SocketHandler> handlers = jda.getClient().getHandlers();
            for (String name : EVENTS) {
                handlers.computeIfPresent(
                        name, (same, handler) -> handler instanceof Filler ? handler : new Filler(jda, handler));
            }
        }
    }

    private static final class Filler extends SocketHandler {

        private final SocketHandler original;

        Filler(JDAImpl jda, SocketHandler original) {
            super(jda);
            this.original = original;
        }

        @Override
        protected @Nullable Long handleInternally(DataObject content) {
            if (allContent.getString("t").startsWith("CHANNEL")) {
                fill(content);
            } else {
                content.optArray("channels")
                        .ifPresent(channels ->
                                channels.stream(DataArray::getObject).forEach(Filler::fill));
            }
            original.handle(responseNumber, allContent);
            return null;
        }

        private static void fill(DataObject channel) {
            NUMBERS.stream().filter(channel::isNull).forEach(field -> channel.put(field, 0));
        }
    }
}
