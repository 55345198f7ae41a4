package dev.arbitro.core.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A chat that plays one game meets the other's entries only by asking for them. */
class OneGameChatTest {
    private final Player poker = Player.ENGLISH.withSetting("games", "poker");
    private final Player riichi = Player.ENGLISH.withSetting("games", "riichi");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/rules",
                "/rules flush",
                "/rules furitne",
                "/help chnta",
                "/rules zzzz",
                "/rules what is a call",
                "/rules I knocked over part of the wall"
            })
    void pokerIsOfferedNoMahjong(String line) {
        assertThat(poker.reads(line))
                .doesNotContainIgnoringCase("furiten")
                .doesNotContain("chanta", "chinitsu", "Chinitsu", "calls", "mcr", "tenpai");
    }

    @Test
    void whatHappenedAtAMahjongTableGetsNoRuleOfPoker() {
        String question = "/rules he played out of turn";

        assertThat(poker.json(question).path("topic").asText()).isEqualTo("out-of-turn");
        assertThat(riichi.error(question)).isEqualTo("unknown-topic");
        assertThat(riichi.reads(question)).doesNotContain("out-of-turn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/rules out of turn", "/rules he played out of turn in poker"})
    void theOtherGameStillAnswersToItsName(String question) {
        assertThat(riichi.json(question).path("topic").asText()).isEqualTo("out-of-turn");
    }

    @Test
    void aNamedGameIsOfferedAnywhere() {
        assertThat(poker.reads("/rules hong kong may the dealer sneeze after a draw"))
                .contains("/rules hk");
    }
}
