package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.platform.RequestQueue;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.TappedHands;
import org.junit.jupiter.api.Test;

class DiscordKeypadTest extends DiscordFixture {

    @Test
    void everyHandIsEnteredByTapsAlone() {
        start(RequestQueue.Limits.allowing(20));

        TappedHands.all().forEach(hand -> {
            Call shown = discord.say(ANNA, "/pick");
            for (String label : hand.labels()) {
                shown = discord.tap(ANNA, shown, label);
                assertThat(shown.at("/type")).as(label).isEqualTo(UPDATE);
            }
            hand.check(shown.at("/data/embeds/0/footer/text"));
        });
    }

    @Test
    void tapsOnAMessageThatIsBehindAllCount() {
        start();
        Call stale = discord.say(ANNA, "/pick mahjong");
        discord.tap(ANNA, stale, "1");
        discord.tap(ANNA, stale, "1");

        assertThat(discord.tap(ANNA, stale, "2").at("/data/embeds/0/footer/text"))
                .isEqualTo("/pick mahjong 1 1 2");
    }
}
