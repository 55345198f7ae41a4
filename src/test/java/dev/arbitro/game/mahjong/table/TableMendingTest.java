package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Player;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableMendingTest {
    private static final String START = "start Anna Bruno Carla Dario";
    private static final String RON = "ron Carla 2 30 from Bruno";
    private static final String RESULT = "result Anna 42300 Bruno 31000 Carla 18000 Dario 8700";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''        | ron Carla 1 30 from Bruno | ron Bruno 123m456p99s23s pon:111z +4s from Dario
            ''        | riichi Carla              | tsumo Carla 123m456p789s23s55p +4s
            ''        | riichi Carla              | ron Carla pinfu tanyao from Dario
            rules:ema | draw                      | tsumo Carla 123m456p789s22z33z +3z dora:1m
            ''        | draw                      | tsumo Bruno 123340m005p067s9s +9s aka:any
            mcr       | draw                      | ron Bruno 123m456m789m99s pon:111z from Dario
            hk        | draw                      | ron Bruno 123m456m789m99m pon:111z flowers:1 from Dario
            """)
    void aMendScoresLaterTilesAndYakuAgain(String options, String earlier, String win) {
        String start = (START + " " + options).strip();
        Club with = new Club().after(start).after(earlier).after(win);
        Club without = new Club().after(start).after(win);
        String scoresWith = with.figures("scores");
        String scoresWithout = without.figures("scores");

        assertThat(with.after("delete 2").figures("scores")).isEqualTo(scoresWithout);
        assertThat(without.after("insert 2 " + earlier).figures("scores")).isEqualTo(scoresWith);
    }

    @Test
    void aDrawInTheNotationNamesAllWhoAreTenpai() {
        Club club = new Club().after(START).after("riichi Anna");

        assertThat(club.after("draw Bruno").figures("scores")).isEqualTo("23000 28000 24000 24000");
    }

    @Test
    void aMendThatLeavesALaterHandWithoutAYakuIsRefused() {
        Club club = new Club().after(START).after("ron Carla 123m456p99s23s pon:333z +4s from Dario");

        JsonNode answer = club.enter("/table insert 2 draw");

        assertThat(answer.path("message").asText()).contains("entry 2 would no longer fit", "yaku");
    }

    @Test
    void aYakumanThatMayHaveBeenFedSaysThatNobodyIsLiable() {
        assertThat(new Club().after(START).reads("/table tsumo Dario 123m99s pon:555z pon:666z pon:777z"))
                .contains("Nobody was named as liable");
    }

    @Test
    void aRiichiOnTheTableCountsAmongNamedYakuButNotInHan() {
        Club declared = new Club().after(START).after("riichi Carla");

        assertThat(declared.after("ron Carla pinfu tanyao from Bruno").figures("scores"))
                .isEqualTo("25000 21100 28900 25000");
        assertThat(declared.after("undo; " + RON).figures("scores")).isEqualTo("25000 23000 27000 25000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ron Carla 2 30 from Bruno              | no, it was 2600                 | edit 2 ron Carla 2600 from Bruno
            ron Carla 2 30 from Bruno; riichi Anna | actually 3 han                  | edit 2 ron Carla 3 han 30 fu from Bruno
            ron Carla 2 30 from Bruno              | no, 40 fu                       | edit 2 ron Carla 2 han 40 fu from Bruno
            ron Carla 2 30 from Bruno              | that was off Dario not Bruno    | edit 2 ron Carla 2 han 30 fu from Dario
            ron Carla 2 30 from Bruno              | era Anna, non Carla             | edit 2 ron Anna 2 han 30 fu from Bruno
            ron Carla 2 30 from Bruno              | no, non Bruno ma Dario          | edit 2 ron Carla 2 han 30 fu from Dario
            ron Carla 2 30 from Bruno              | sorry, it was a tsumo           | edit 2 tsumo Carla 2 han 30 fu
            ron Carla 2 30 from Bruno              | forgot Anna's riichi last hand  | edit 2 ron Carla 2 han 30 fu from Bruno riichi:Anna
            tsumo Anna mangan riichi:Bruno         | no, Bruno didn't riichi         | edit 2 tsumo Anna mangan
            tsumo Anna mangan riichi:Bruno         | anzi haneman                    | edit 2 tsumo Anna haneman riichi:Bruno
            draw Anna                              | forgot Dario was tenpai         | edit 2 draw Anna Dario
            riichi Anna                            | it was Bruno not Anna           | edit 2 riichi Bruno
            penalty Anna 10                        | no, 20                          | edit 2 penalty Anna 20
            draw                                   | edit 2 ron Carla 2 30 from Brno | edit 2 ron Carla 2 30 from Bruno
            draw Anna; draw                        | delete E1                       | delete 2
            draw | start Ada Bea Cleo Dino game:1 | edit 1 start Ada Bea Cleo Dino game:1
            riichi Anna                            | Dario too                       | riichi Dario too
            draw                                   | Dario richi                     | Dario riichi
            draw                                   | Anna +3900 Bruno -3900          | adjust Anna +3900 Bruno -3900
            ron Carla 2 30 from Bruno              | no, ha scartato Dario           | edit 2 ron Carla 2 han 30 fu from Dario
            ron Carla 2 30 from Bruno              | Carla was in riichi             | edit 2 ron Carla 2 han 30 fu from Bruno riichi:Carla
            ron Carla 2 30 from Bruno              | the last hand was 3 han         | edit 2 ron Carla 3 han 30 fu from Bruno
            riichi Anna                            | sorry, that riichi was Bruno's  | edit 2 riichi Bruno
            tsumo Anna 2 30                        | that tsumo was Carla's, mangan  | edit 2 tsumo Carla mangan
            riichi Anna                            | il riichi era di Bruno          | edit 2 riichi Bruno
            ron Carla pinfu tanyao from Bruno      | forgot Carla's riichi           | edit 2 ron Carla pinfu tanyao from Bruno riichi:Carla
            riichi Anna                            | patta, nessuno tenpai           | draw Anna noten:Bruno,Carla,Dario
            riichi Anna                            | draw, Bruno tenpai               | draw Anna Bruno noten:Carla,Dario
            end | another one, same players       | another one, start Anna, Bruno, Carla, Dario
            """)
    void aLooseCorrectionIsOnlyOffered(String entries, String typed, String offer) {
        JsonNode answer = new Club().after(START).after(entries).enter("/table " + typed);

        assertThat(answer.path("fix").asText()).as("%s", answer).isEqualTo("/table " + offer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            edit 2 ron Carla yakuman from Bruno | contradiction | entry 3 would no longer fit
            edit 1 start Anna Carla Dario       | contradiction | Bruno would not be at the table
            delete 1                            | contradiction | Entry 1 must be
            insert 2 start Ugo Vera Zeno        | contradiction | one start
            delete 4                            | bad-option    | There is no entry 4
            delete 2 3                          | bad-option    | 3
            edit S4 draw                        | bad-option    | There is no entry S4
            edit 2 undo                         | bad-option    | not an entry
            adjust Anna +1000                   | unbalanced    | add up to 1000
            adjust Anna +10 Bruno -10           | bad-option    | hundreds
            replace Dario Anna                  | bad-player    | at this table already
            replace Ugo Elena                   | bad-player    | not at this table
            start Ugo Vera Zeno round:S4        | bad-option    | a hand of this game
            start Ugo Vera Zeno sticks:1        | unbalanced    | each player
            start Ugo Vera Zeno oka:20          | bad-option    | 3 players
            result Ugo +10.5 Vera -10.5 Zeno 0  | ambiguous     | add up to zero
            """)
    void whatDoesNotFitChangesNothing(String typed, String error, String words) {
        Club club = new Club().after(START).after(RON + "; tsumo Dario mangan");
        JsonNode before = club.enter("/table history");
        JsonNode answer = club.enter("/table " + typed);

        assertThat(answer.path("error").asText()).as("%s", answer).isEqualTo(error);
        assertThat(answer.get("message").asText()).contains(words);
        assertThat(club.enter("/table history")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            edit E2 abort                                   | 25000 23000 27000 25000
            correggi la voce 2: patta Anna                  | 23900 21900 21900 32300
            edit 2 draw?                                    | 23000 19000 25000 33000
            replace Dario with Elena; edit 3 tsumo Dario 1 30 | 24700 22500 26700 26100
            adjust Anna +1000 Bruno -1000 game:1            | 24000 18000 25000 33000
            that's the game, final scores please            | 23000 19000 25000 33000
            """)
    void wordsMend(String entries, String scores) {
        assertThat(new Club()
                        .after(START)
                        .after(RON + "; tsumo Dario mangan")
                        .after(entries)
                        .figures("scores"))
                .isEqualTo(scores);
    }

    @Test
    void tapsLeadToWhatMustBeTyped() {
        Club club = new Club().after(START);

        assertThat(club.tap("/table", "More, Substitute, Dario").title().plain(Language.EN))
                .contains("/table replace Dario");
        assertThat(club.tap("/table", "More, Day").title().plain(Language.EN)).contains("/table date yesterday");
        assertThat(club.preview().error("/table date yesterday")).isEmpty();
    }

    @Test
    void tapsMendFromTheHistory() {
        Club tapped = new Club().after(START).after(RON + "; tsumo Dario mangan");
        tapped.tap("/table history", "2, Replace, Ron, Anna, Back, Dario, Anna, 3 han, 30 fu");
        tapped.tap("/table history", "3, Insert before, Draw, Bruno, Done");
        tapped.tap("/table history", "2, Back, 4, Insert before, More, Move points, Anna, Carla, 500");

        Club typed = new Club()
                .after(START)
                .after("ron Dario 3 30 from Anna; draw Bruno; adjust Anna -500 Carla +500; tsumo Dario mangan");
        assertThat(tapped.enter("/table history")).isEqualTo(typed.enter("/table history"));
    }

    @Test
    void theHistoryNumbersWhatStandsAndStrikesTheRestThrough() {
        Club club = new Club().after(START).after(RON + "; replace Bruno Elena; edit 2 abort");

        assertThat(club.reads("/table history"))
                .contains(
                        "✗ East 1 Bruno pays 2000 to Carla, changed\n2. 20:00 East 1 Abortive draw",
                        "3. 20:00 East 1 Elena takes Bruno's seat");
    }

    @Test
    void aButtonGivesAMisspeltNewcomersSeatToThePlayerWhoWasMeant() {
        Club club = new Club().after(RESULT).after("start Annaa Bruno Carla Dario; undo");
        Reply reply =
                club.preview().outcome("/table start Annaa Bruno Carla Dario").reply();
        club.after("start Annaa Bruno Carla Dario");

        String press = Player.REFEREE
                .amend(
                        reply.commandLine().orElseThrow(),
                        reply.actions().get(0).get(0).change())
                .orElseThrow();
        assertThat(club.enter(press).get("scores").has("Anna")).isTrue();
    }

    @Test
    void aGameMovesToAnotherDayAndBack() {
        Club club = new Club().after(START).after("replace Dario Elena; " + RON + "; end; date 2025-03-01");

        assertThat(club.enter("/standings 2025").get("riichi").has("Elena")).isTrue();
        assertThat(club.after("edit 1 " + START + " game:1").reads("/table show game:1"))
                .contains("2025");
        assertThat(club.after("undo; undo")
                        .enter("/standings 2025")
                        .path("riichi")
                        .has("Elena"))
                .isFalse();
    }

    @Test
    void theSameResultOnTheSameDayNeedsAgain() {
        Club club = new Club().after(RESULT);

        assertThat(club.enter("/table result Bruno 31 Anna 42.3 Carla 18 Dario 8.7")
                        .get("error")
                        .asText())
                .isEqualTo("ambiguous");
        assertThat(club.after(RESULT + " again; " + RESULT + " yesterday")
                        .enter("/standings")
                        .at("/riichi/Anna/games")
                        .asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Anna 42.3 Bruno 31 Carla 18 Dario 8.7 penalty:Bruno:20          | 52.3 -9 -22 -41.3
            Anna +17300 Bruno +6000 Carla -7000 Dario -16300 rules:wrc      | 32.3 11 -12 -31.3
            Anna 41300 Bruno 31000 Carla 18000 Dario 8700 sticks:1 oka:0    | 37.3 16 -17 -36.3
            """)
    void aResultIsReadAsAClubWritesIt(String figures, String results) {
        assertThat(new Club().after("result " + figures).figures("results")).isEqualTo(results);
    }
}
