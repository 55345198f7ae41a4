package dev.arbitro.game.mahjong.points;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointsCommandTest {
    private final Player player = Player.ENGLISH;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 30                        | 1000
            2 han 40 fu dealer          | 3900
            40fu 2han tsumo             | 2700
            han:2 fu 40                 | 2600
            han 2 fu 40                 | 2600
            40 fu 2                     | 2600
            2/40                        | 2600
            2 31                        | 2600
            3 25                        | 3200
            3 20                        | 2700
            3 60                        | 7700
            3 60 rules:mleague          | 8000
            3 70                        | 8000
            7                           | 12000
            10 han dealer tsumo         | 24000
            13 rules:ema                | 24000
            26                          | 32000
            sanbaiman                   | 24000
            yakuman rules:ema           | 32000
            double yakuman              | 64000
            2 30 seat:E                 | 2900
            2 30 tsumo honba 3 sticks 2 | 4900
            """)
    void theTableIsLookedUp(String text, int total) {
        assertThat(player.json("/points " + text).path("total").asInt()).isEqualTo(total);
        assertThat(Player.ITALIAN.readsInFull("/points " + text)).containsPattern("paga");
    }

    @Test
    void theReplyShowsWhatTheWordsLeaveOpen() {
        assertThat(player.readsInFull("/points 4 30")).isEqualTo("""
                4 han 30 fu, non-dealer ron: the discarder pays 7700
                Non-dealer tsumo: the dealer pays 3900, the others 2000 each (7900 in all)
                Dealer ron: the discarder pays 11600
                Dealer tsumo: everyone pays 3900 (11700 in all)
                Assumed: Tenhou rules.
                Other rules differ: the winner collects 8000 under EMA, WRC and M.League.""");
        assertThat(player.readsInFull("/points 4 30 dealer")).doesNotContain("Non-dealer");
        assertThat(player.readsInFull("/points 2 25")).doesNotContain("Dealer tsumo");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 25           | contradiction | No hand has 1 han 25 fu
            ron 3 20       | contradiction | 3 han 20 fu and ron
            2 25 tsumo     | contradiction | 2 han 25 fu and tsumo
            1 20 oops      | contradiction | No hand has
            3 30 ron tsumo | contradiction | ron and tsumo
            0 30           | bad-option    | not 0
            -1 30          | bad-option    | with - here
            3 999999999999 | bad-option    | from 20 to 170
            3              | bad-option    | I need the fu
            dealer         | bad-option    | I need the han
            3 30 40        | bad-option    | one number too many
            mangan 3 30    | bad-option    | not both
            mangen | bad-option | Try /points mangan
            """)
    void refusalsExplain(String text, String error, String message) {
        assertThat(player.error("/points " + text)).isEqualTo(error);
        assertThat(player.readsInFull("/points " + text)).contains(message);
    }

    @Test
    void suggestionsOfferTheFu() {
        assertThat(player.suggestions("points", "3")).anyMatch(choice -> choice.startsWith("3 40 ⟨3 han 40 fu"));
        assertThat(player.suggestions("points", "han")).anyMatch(choice -> choice.startsWith("haneman ⟨"));
    }
}
