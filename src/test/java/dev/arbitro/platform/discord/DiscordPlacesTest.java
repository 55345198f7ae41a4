package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.DiscordChannel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiscordPlacesTest extends DiscordFixture {
    private static final long SERVER = 500;
    private static final long CHANNEL = SERVER + 1;

    @ParameterizedTest
    @ValueSource(ints = {DiscordChannel.GROUP_DM, DiscordChannel.DM})
    void nobodyIsAnAdminInAConversationWithOthers(int type) {
        start();
        DiscordChannel shared = new DiscordChannel(discord, 0, 77, type, 0);
        shared.say(1, "/table start Anna Bruno Carla locked");

        assertThat(shared.say(2, "/table abort")).contains("This game is locked");
        assertThat(shared.say(2, "/standings forget confirm")).contains("somebody else opened");
        assertThat(shared.say(1, "/standings forget confirm")).contains("are erased");
    }

    @Test
    void aPublicThreadSharesItsMoneyWithItsChannelAndAPrivateOneDoesNot() {
        start();
        discord.gateway().joinServer(SERVER);
        DiscordChannel secret = inServer(602, DiscordChannel.PRIVATE_THREAD);
        playNight(inServer(601, DiscordChannel.PUBLIC_THREAD), "Xena");
        playNight(secret, "Zeno");

        assertThat(inServer(CHANNEL, DiscordChannel.TEXT).say(2, "/standings"))
                .contains("Xena leads with +20 after 1 night");
        assertThat(secret.say(2, "/standings")).contains("Zeno leads with +20 after 1 night");
    }

    @Test
    void inAServerThatLacksTheBotEachChannelAndThreadKeepsItsOwnMoney() {
        start();
        DiscordChannel thread = inServer(601, DiscordChannel.PUBLIC_THREAD);
        playNight(thread, "Xena");

        assertThat(thread.say(2, "/standings")).contains("Xena leads");
        assertThat(inServer(700, DiscordChannel.TEXT).say(2, "/standings")).contains("No finished games");
    }

    private DiscordChannel inServer(long id, int type) {
        return new DiscordChannel(discord, SERVER, id, type, CHANNEL);
    }

    private static void playNight(DiscordChannel channel, String winner) {
        List.of("buyin " + winner + " Yuri 20", "cashout " + winner + " 40", "end")
                .forEach(entry -> channel.say(1, "/ledger " + entry));
    }
}
