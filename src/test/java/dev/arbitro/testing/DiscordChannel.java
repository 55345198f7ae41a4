package dev.arbitro.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A thread, a server's further channel or a shared conversation, on the loopback Discord.
 *
 * @param server 0 for a conversation
 * @param type Discord's number for the kind of channel
 */
public record DiscordChannel(LoopbackDiscord discord, long server, long id, int type, long parent) {
    public static final int TEXT = 0;
    public static final int DM = 1;
    public static final int GROUP_DM = 3;
    public static final int PUBLIC_THREAD = 11;
    public static final int PRIVATE_THREAD = 12;

    private static final AtomicLong IDS = new AtomicLong((System.currentTimeMillis() - 1_420_070_400_000L) << 22);

    /** The text of the reply to somebody who is no admin. */
    public String say(long userId, String line) {
        long interaction = IDS.incrementAndGet();
        ObjectNode user =
                Loopback.json("{'id':'%d','username':'anna','discriminator':'0','avatar':null}".formatted(userId));
        ObjectNode event = Loopback.json("""
                {'id':'%1$d','token':'channel%1$d','type':2,'application_id':'42','entitlements':[],'locale':'en-GB',
                 'authorizing_integration_owners':{'1':'1'},'context':%2$d,'channel_id':'%3$d',
                 'channel':{'id':'%3$d','type':%4$d,'parent_id':'%5$d','name':'side','position':0,'owner_id':'9',
                            'permissions':'1024','message_count':0,'member_count':1,
                            'thread_metadata':{'archived':false,'locked':false,'auto_archive_duration':60,
                                               'archive_timestamp':'2024-01-01T00:00:00+00:00'}}}
                """.formatted(interaction, server == 0 ? 2 : 0, id, type, parent));
        event.set("data", LoopbackDiscord.commandData(line));
        if (server == 0) {
            event.set("user", user);
        } else {
            event.put("guild_id", "" + server);
            event.set("guild", Loopback.json("{'id':'%d','locale':'en-US','features':[]}".formatted(server)));
            event.set("member", LoopbackDiscord.member("1024").set("user", user));
        }
        discord.gateway().dispatch("INTERACTION_CREATE", event);
        return discord.firstResponse("channel" + interaction).at("/data/content");
    }
}
