package dev.arbitro.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies are short, and say all that their pictures and histories need. */
class OnAPhoneTest {

    @Test
    void aSavedSettingFitsOnAScreen() {
        for (Player player : List.of(Player.ENGLISH, Player.ITALIAN)) {
            assertThat(player.reads("/settings rules:ema chip:5").lines()).hasSize(4);
        }
        assertThat(Player.ENGLISH.reads("/settings rules:ema chip:5")).contains("rules:ema", "chip:5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ron C 3 30 from B", "tsumo C mangan", "draw A C", "abort"})
    void aRiichiThatCameWithAResultIsShownThereAndInTheHistory(String result) {
        Club club = Club.playing("").after("riichi A");

        assertThat(club.reads("/table " + result + " riichi:A,C")).contains("\nRiichi: C");
        assertThat(club.reads("/table history")).contains("A declares riichi\n").containsOnlyOnce("riichi: C\n");
    }

    @Test
    void twoTablesAtTheSameScoresHaveDifferentPictures() {
        Club club = Club.playing("").after("cancel; start A B C D");

        assertThat(shown(club, "/table").image().orElseThrow().png())
                .isNotEqualTo(
                        shown(Club.playing(""), "/table").image().orElseThrow().png());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /table start Anna علي Carla                          | 2
            /ledger buyin Anna Bruno علي 20                      | 3
            /showdown board:KsKd8h8c2d علي:Ah5s Bruno:QcJd       | 1
            /odds board:KsKd8h Bruno:QcJd علي:Ah5s               | 2
            /standings                                           | 1
            /standings علي                                       | 1
            """)
    void aNameThatTheFontLacksHasAKey(String line, int number) {
        Club club = new Club().after("result علي 50000 Xena 35000 Yuri 20000");

        assertThat(Player.read(shown(club, line)))
                .contains("In the picture, Player " + number + " is \u2068علي\u2069.");
    }

    @Test
    void aPictureWithEveryNameNeedsNoKey() {
        assertThat(Player.read(shown(new Club(), "/table start Anna Łukasz 東"))).doesNotContain("picture");
    }

    private static RenderedReply shown(Club club, String line) {
        return RenderedReply.withPicture(club.preview().outcome(line).reply(), Language.EN);
    }
}
