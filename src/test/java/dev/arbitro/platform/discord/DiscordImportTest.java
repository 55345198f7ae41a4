package dev.arbitro.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.arbitro.testing.Call;
import dev.arbitro.testing.Loopback;
import dev.arbitro.testing.LoopbackDiscord;
import dev.arbitro.testing.LoopbackTelegram;
import org.junit.jupiter.api.Test;

class DiscordImportTest extends DiscordFixture {
    private static final LoopbackDiscord.Seat ADMIN = new LoopbackDiscord.Seat(1, 300, true, "en-GB");

    @Test
    void anAttachmentIsFetchedOnceAndRecordedOnATap() {
        start();
        discord.fail("GET /club.csv", 1, 200, "Date,Anna,Bruno\n2026-01-09,5,-5\n");

        Call recorded = discord.tap(ADMIN, send(discord.url() + "/club.csv?ex=1"), "Import 1 game");

        assertThat(recorded.at("/type")).isEqualTo(UPDATE);
        assertThat(LoopbackDiscord.titleOf(recorded)).isEqualTo("Imported 1 game");
    }

    @Test
    void noOtherAddressIsAsked() {
        start();
        try (LoopbackTelegram elsewhere = new LoopbackTelegram()) {
            assertThat(LoopbackDiscord.titleOf(send(elsewhere.url() + "/club.csv")))
                    .contains("could not be fetched");
            assertThat(elsewhere.failed()).isEmpty();
        }
    }

    private Call send(String url) {
        ObjectNode command = Loopback.json("""
                {'id':'1','type':1,'name':'import',
                 'options':[{'name':'file','type':11,'value':'7'},{'name':'options','type':3,'value':'poker'}],
                 'resolved':{'attachments':{'7':{'id':'7','filename':'club.csv','size':40,'url':'%1$s','proxy_url':'%1$s'}}}}
                """.formatted(url));
        return discord.firstResponse(discord.send(ADMIN, command));
    }
}
