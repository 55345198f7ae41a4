package dev.arbitro.platform.discord;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.Posting;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.text.Language;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.SlashCommandInteraction;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Reads who is asking from an interaction. A server has one set of settings for all its channels. */
final class Senders {

    static final String PLATFORM = "discord";

    private Senders() {}

    static Sender of(Interaction interaction) {
        return of(interaction, Map.of());
    }

    static Sender of(SlashCommandInteraction command, String line) {
        return of(command, line.contains("<@") ? mentionsIn(command) : Map.of());
    }

    static Language languageOf(Interaction interaction) {
        return Language.of(interaction.getUserLocale().getLocale()).orElse(Language.EN);
    }

    private static Sender of(Interaction interaction, Map<String, String> mentions) {
        Sender.Role role = isAdmin(interaction) ? Sender.Role.ADMIN : Sender.Role.MEMBER;
        return new Sender(
                placeOf(interaction),
                interaction.getUser().getId(),
                role,
                interaction.getId(),
                languageOf(interaction),
                mentions,
                envelopeOf(interaction));
    }

    private static Place placeOf(Interaction interaction) {
        String channel = String.valueOf(interaction.getChannelIdLong());
        Guild guild = interaction.getGuild();
        if (guild != null) {
            return new Place(
                    new ChatId(PLATFORM, guild.getId()),
                    channel,
                    roomOf(interaction).orElse(channel),
                    true);
        }
        ChatId conversation = new ChatId(PLATFORM, channel);
        return isAloneWithBot(interaction) ? Place.wholeChat(conversation) : Place.amongEquals(conversation);
    }

    /** A public thread has its channel's readers. Where only a user has installed the app, JDA cannot name that channel. */
    private static Optional<String> roomOf(Interaction interaction) {
        return interaction.getChannel() instanceof ThreadChannel thread && thread.isPublic() && !thread.isDetached()
                ? Optional.of(thread.getParentChannel().getId())
                : Optional.empty();
    }

    private static boolean isAloneWithBot(Interaction interaction) {
        return interaction.getContext() == InteractionContextType.BOT_DM;
    }

    /** Discord's ids grow with time, so they order messages and commands alike. */
    private static Envelope envelopeOf(Interaction interaction) {
        Member member = interaction.getMember();
        String name = member == null ? interaction.getUser().getEffectiveName() : member.getEffectiveName();
        long message =
                interaction instanceof ComponentInteraction press ? press.getMessageIdLong() : interaction.getIdLong();
        return new Envelope(name, message, false, "").with(postingOf(interaction));
    }

    /** JDA does not read {@code app_permissions}, which alone is sure to be current. */
    private static Posting postingOf(Interaction interaction) {
        Guild guild = interaction.getGuild();
        if (guild == null || guild.isDetached()) {
            return isAloneWithBot(interaction) ? Posting.POSSIBLE : Posting.NOT_A_MEMBER;
        }
        long needed = Permission.getRaw(
                Permission.VIEW_CHANNEL,
                Permission.MESSAGE_EMBED_LINKS,
                interaction.getChannelType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
        DataObject raw = interaction instanceof GenericEvent event ? event.getRawData() : null;
        long granted = raw == null ? needed : raw.getObject("d").getUnsignedLong("app_permissions", needed);
        return (granted & needed) == needed ? Posting.POSSIBLE : Posting.NO_RIGHT;
    }

    private static boolean isAdmin(Interaction interaction) {
        Member member = interaction.getMember();
        if (member == null) {
            return isAloneWithBot(interaction);
        }
        // Where only the user has installed the app, JDA knows their permissions for the channel alone.
        return member.isDetached()
                ? member.hasPermission(interaction.getGuildChannel(), Permission.MANAGE_SERVER)
                : member.hasPermission(Permission.MANAGE_SERVER);
    }

    private static Map<String, String> mentionsIn(SlashCommandInteraction command) {
        Map<String, String> names = new HashMap<>();
        Member self = command.getMember();
        names.put(
                command.getUser().getId(),
                self == null ? command.getUser().getEffectiveName() : self.getEffectiveName());
        for (OptionMapping option : command.getOptions()) {
            option.getMentions().getUsers().forEach(user -> names.put(user.getId(), user.getEffectiveName()));
            option.getMentions().getMembers().forEach(member -> names.put(member.getId(), member.getEffectiveName()));
        }
        return names;
    }
}
