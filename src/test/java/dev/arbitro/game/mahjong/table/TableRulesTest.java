package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.testing.Club;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule sets' differences over a whole game, worked out by hand. */
class TableRulesTest {
    private static final String TO_EAST_4 = "draw; draw; draw";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules:tenhou  | ron C 3 30 from B                                    | 25000 21100 28900 25000 | E2 0 0
            rules:tenhou  | tsumo A 3 30; tsumo B 1 30 riichi:C                  | 30400 25400 21600 22600 | E2 0 0
            rules:tenhou  | riichi A; riichi A; draw A riichi:A                  | 27000 24000 24000 24000 | E1 1 1
            rules:tenhou  | draw B C                                             | 23500 26500 26500 23500 | E2 1 0
            rules:tenhou  | draw everyone                                        | 25000 25000 25000 25000 | E1 1 0
            rules:tenhou  | draw C nagashi:B riichi:C                            | 21000 33000 22000 23000 | E2 1 1
            rules:tenhou  | abort; ron A 1 30 and D 1 30 from C riichi:A         | 25500 25000 22200 27300 | E1 2 0
            rules:ema     | draw A B C D; ron A 1 30 and D 1 30 from C riichi:A,B | 31800 29000 26900 32300 | E1 2 0
            rules:wrc     | ron A 1 30 and D 1 30 from C riichi:A                | 29000 30000 29000 32000 | E2 0 0
            rules:tenhou  | ron A 1 30 and B 1 30 and D 1 30 from C riichi:A     | 24000 25000 25000 25000 | E1 1 1
            rules:majsoul | ron A 1 30 and B 1 30 and D 1 30 from C              | 26500 26000 21500 26000 | E1 1 0
            rules:tenhou  | riichi C; chombo B                                   | 29000 17000 27000 27000 | E1 0 0
            rules:ema     | riichi C; chombo B                                   | 30000 30000 30000 30000 | E1 0 0
            rules:ema chombo:mangan | chombo A                                   | 18000 34000 34000 34000 | E1 0 0
            rules:ema     | draw; ron C yakuman liable:D from B                  | 30000 13700 62300 14000 | E3 0 0
            rules:mleague | draw; ron C yakuman liable:D from B                  | 25000 9000 57300 8700   | E3 0 0
            rules:wrc     | draw; tsumo C double yakuman liable:D                | 21900 13900 94300 -10100 | E3 0 0
            rules:tenhou  | tsumo C double yakuman liable:D                      | 25000 25000 89000 -39000 | over
            rules:majsoul | tsumo C 555666777z111m9p +9p liable:D                | -7000 9000 121000 -23000 | over
            rules:tenhou  | ron B 4 30 from A                                    | 17300 32700 25000 25000 | E2 0 0
            kiriage:on    | ron B 4 30 from A                                    | 17000 33000 25000 25000 | E2 0 0
            start:8000    | ron B mangan from A                                  | 0 16000 8000 8000       | E2 0 0
            """)
    void aHandIsPaidAsItsRuleSetSays(String options, String entries, String scores, String position) {
        Club club = Club.playing(options).after(entries);

        assertThat(club.figures("scores")).isEqualTo(scores);
        assertThat(club.position()).isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules:tenhou | draw                                      | S1 4 0
            rules:tenhou | ron A mangan from B                       | over
            rules:tenhou | ron D mangan from B                       | over
            rules:tenhou | ron D 1 30 from B                         | E4 4 0
            rules:tenhou | draw; draw; draw; draw                    | S4 7 0
            rules:tenhou | draw; draw; draw; draw; draw              | over
            rules:tenhou | draw; ron C mangan from D                 | over
            rules:ema    | draw                                      | over
            rules:ema    | ron D yakuman from B                      | E4 4 0
            """)
    void theLastHandEndsTheGameAsItsRuleSetSays(String options, String entries, String position) {
        assertThat(Club.playing("length:east " + options)
                        .after(TO_EAST_4)
                        .after(entries)
                        .position())
                .isEqualTo(position);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules:tenhou           | end                         | 35 5 -15 -25
            rules:majsoul          | riichi A; end               | -16 16 5 -5
            rules:ema              | riichi A; riichi B; end     | -11 -11 11 11
            rules:wrc              | riichi A; end               | -16 5 5 5
            rules:mleague          | riichi A; end               | -36 12.1 12 11.9
            rules:wrc              | chombo B; penalty C 2.5; end | 0 -30 -2.5 0
            start:20000 uma:10/5   | end                         | 10 5 -5 -10
            return:27000 uma:0     | end                         | 6 -2 -2 -2
            uma:30/0/-10/-20       | end                         | 45 -5 -15 -25
            """)
    void resultsFollowTheScoresTheUmaAndTheOka(String options, String entries, String results) {
        assertThat(Club.playing(options).after(entries).figures("results")).isEqualTo(results);
    }

    @Test
    void withThreePlayersTheAbsentShareIsLostAndARoundHasThreeDeals() {
        Club club = new Club().after("start A B C; draw B; tsumo C mangan; ron A 1 30 from B");

        assertThat(club.figures("scores")).isEqualTo("32900 31900 40200");
        assertThat(club.position()).isEqualTo("S1 0 0");
    }

    @Test
    void theLastHandSaysWhatEachPlayerNeedsAndNoLessWillDo() {
        Club club = Club.playing("length:east").after("ron B mangan from A; ron A 1 30 from C; ron A 1 30 from C");

        assertThat(club.reads("/table")).contains("C: ron 12000, 5200 from B or tsumo 3000/6000");
        assertThat(club.preview()
                        .json("/table ron C 3 40 from B")
                        .at("/scores/C")
                        .asInt())
                .isEqualTo(28_200);
        assertThat(club.preview()
                        .json("/table ron C 3 40 from B")
                        .at("/scores/B")
                        .asInt())
                .isEqualTo(27_800);
        assertThat(club.preview()
                        .json("/table ron C 2 70 from B")
                        .at("/scores/B")
                        .asInt())
                .isEqualTo(28_500);
    }
}
