package dev.arbitro.game.mahjong.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What players say at a table, beside what it means in the manual's notation. */
class TableSentenceTest {

    private final Club club = new Club().after("start Marco Sara Tom Giulia");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Sara rons Tom for 3900                                  | ron Sara 3900 from Tom
            Sara hit Tom with a mangan                              | ron Sara mangan from Tom
            Tom got ronned by Sara, 5200                            | ron Sara 5200 from Tom
            Tom feeds Sara a haneman                                | ron Sara haneman from Tom
            Tom lost 7700 to Giulia                                 | ron Giulia 7700 from Tom
            ron by Sara on Tom's discard, 2 han 30 fu               | ron Sara 2 30 from Tom
            3900 from Tom to Sara                                   | ron Sara 3900 from Tom
            Sara ron Tom - 3.9k                                     | ron Sara 3900 from Tom
            ron di Sara su Tom da 3900                              | ron Sara 3900 from Tom
            chiude Sara, paga Tom, 8000                             | ron Sara mangan from Tom
            scarta Tom, chiude Sara con un mangan                   | ron Sara mangan from Tom
            Tom dà a Sara 2000 punti                                | ron Sara 2000 from Tom
            Sara ha fatto ron a Tom, 2600                           | ron Sara 2600 from Tom
            Sara ron Tom 3 han 5200                                 | ron Sara 3 40 from Tom
            Sara ron Tom, mangan 8000                               | ron Sara mangan from Tom
            Sara ron Tom riichi tanyao 5200                         | ron Sara 5200 from Tom riichi:Sara
            Sara ron Tom 3 30 riichi                                | ron Sara 3 30 from Tom riichi:Sara
            Sara ron Tom mangan with riichi                         | ron Sara mangan from Tom riichi:Sara
            Sara ron Tom 2000, no riichi                            | ron Sara 2000 from Tom
            Sara riichi ron Tom 3900                                | ron Sara 3900 from Tom riichi:Sara
            Tom dealt into Sara's riichi, 8000                      | ron Sara mangan from Tom riichi:Sara
            Tom riichi, dealt into Sara 3900                        | ron Sara 3900 from Tom riichi:Tom
            Giulia riichi, ron Sara 3900 from Tom                   | ron Sara 3900 from Tom riichi:Giulia
            Sara ron Tom 3900, Giulia and Marco were in riichi      | ron Sara 3900 from Tom riichi:Giulia,Marco
            Giulia riichi Sara wins 2000 off Tom                    | ron Sara 2000 from Tom riichi:Giulia
            Tom tsumo pinfu, era in riichi                          | tsumo Tom 3 20 riichi:Tom
            Tom riichi, tsumo mangan                                | tsumo Tom mangan riichi:Tom
            Tom 1300/2600                                           | tsumo Tom 3 40
            Tom self draws 2000-4000                                | tsumo Tom mangan
            tsumo di Giulia, haneman 3000/6000                      | tsumo Giulia haneman
            Marco tsumo, everyone pays 2000                         | tsumo Marco 3 30
            Marco chiude da solo, 4000 a testa                      | tsumo Marco mangan
            Tom tsumo daisangen, Sara liable                        | tsumo Tom yakuman liable:Sara
            Giulia deals into Sara 2000 and Tom 8000                | ron Sara 2000 and Tom 8000 from Giulia
            Tom riichi, then rons Giulia for 6400                   | ron Tom 6400 from Giulia riichi:Tom
            Giulia paga 2000 a Sara e 8000 a Tom                    | ron Sara 2000 and Tom 8000 from Giulia
            Sara ron dealer 3900                                    | ron Sara 3900 from Marco
            Sara chiude sul mazziere, 3900                          | ron Sara 3900 from Marco
            the dealer rons Tom for twelve thousand                 | ron Marco mangan from Tom
            Marco ron Tom, dealer mangan                            | ron Marco mangan from Tom
            Tom riichi, dealer tsumo mangan                         | tsumo Marco mangan riichi:Tom
            Sara ron Tom thirty nine hundred                        | ron Sara 3900 from Tom
            Sara ron Tom 39 hundred                                 | ron Sara 3900 from Tom
            Sara chiude su Tom, duemilaseicento                     | ron Sara 2600 from Tom
            Marco chiude su Tom, quarantottomila                    | ron Marco yakuman from Tom
            Tom tsumo two thousand four thousand                    | tsumo Tom mangan
            Tom tsumo 2000 from the dealer and 1000 from the others | tsumo Tom 1000/2000
            Sara ron Tom, only tanyao, 1000                         | ron Sara 1 30 from Tom
            Giulia riichi, Sara ron Tom 3900 plus the stick         | ron Sara 3900 from Tom riichi:Giulia
            Sara and Giulia ron Tom, 2000 and 3900                  | ron Sara 2000 and Giulia 3900 from Tom
            Tom tsumo, dealer pays 4000, others 2000                | tsumo Tom mangan
            Tom si becca un mangan da Sara                          | ron Sara mangan from Tom
            Sara ron Tom on his riichi tile, pinfu tanyao           | ron Sara 2 30 from Tom
            draw, Tom was noten, chombo                             | chombo Tom
            only the dealer tenpai                                  | draw Marco
            Sara e Tom tenpai, gli altri no                         | draw Sara Tom
            draw, Sara and Tom ready                                | draw Sara Tom
            patta, nessuno tenpai                                   | draw
            wall ran out, all noten                                 | draw
            tutti tenpai tranne Tom                                 | draw Marco Sara Giulia
            everyone but Tom and Sara tenpai                        | draw Marco Giulia
            draw, Tom not tenpai                                    | draw Marco Sara Giulia
            tenpai: Sara, Tom; noten: Marco, Giulia                 | draw Sara Tom
            Sara tenpai Tom tenpai Marco noten Giulia noten         | draw Sara Tom
            Tom noten, the rest tenpai                              | draw Marco Sara Giulia
            draw, Sara tenpai, Tom was in riichi                    | draw Sara Tom riichi:Tom
            Sara e Tom tenpai, entrambi in riichi                   | draw Sara Tom riichi:Sara,Tom
            draw, Tom nagashi mangan                                | draw nagashi:Tom
            Tom goes riichi                                         | riichi Tom
            riichi from Sara                                        | riichi Sara
            ron di Giulia, ha scartato Tom, 2 han 30 fu             | ron Giulia 2 30 from Tom
            Tom tsumo'd a haneman, riichi ippatsu and 3 dora        | tsumo Tom haneman riichi:Tom
            riichi di Sara                                          | riichi Sara
            Marco, Sara and Tom riichi                              | riichi Marco Sara Tom
            four riichi, abortive draw                              | abort riichi:Marco,Sara,Tom,Giulia
            quattro venti, si rifà                                  | abort
            penalty for Tom, -20                                    | penalty Tom 20
            time's up                                               | end
            thats it, game over                                     | end
            lets stop here                                          | end
            final standings please                                  | show
            partita finita                                          | end
            """)
    void aSentenceRecordsWhatItMeans(String said, String plain) {
        assertThat(club.enter("/table " + said)).isEqualTo(stateAfter(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Sara ron 3900                             | ron Sara 3900 from Marco; ron Sara 3900 from Tom; ron Sara 3900 from Giulia
            Tom dealt in, mangan                      | ron Sara mangan from Tom; ron Giulia mangan from Tom; ron Marco mangan from Tom
            Sara mangan                               | ron Sara mangan from Marco; ron Sara mangan from Tom; ron Sara mangan from Giulia; tsumo Sara mangan
            Sara rons Tom 52                          | ron Sara 5200 from Tom; ron Sara yakuman from Tom
            Tom 3900 Sara                             | ron Tom 3900 from Sara; ron Sara 3900 from Tom
            Sara chiude su Tom in riichi, 3900        | ron Sara 3900 from Tom riichi:Sara; ron Sara 3900 from Tom riichi:Tom
            Sara tenpai, Tom noten                    | draw Sara; draw Marco Sara Giulia
            """)
    void aMissingPartIsAskedForAlone(String said, String answers) {
        List<JsonNode> offered = new ArrayList<>();
        club.enter("/table " + said)
                .path("choices")
                .forEach(line -> offered.add(club.preview().json(line.asText())));

        assertThat(offered)
                .containsExactlyInAnyOrderElementsOf(List.of(answers.split("; ")).stream()
                        .map(TableSentenceTest::stateAfter)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sara ron Tom        | 3 han, 30 fu          | ron Sara 3 30 from Tom
            Giulia tsumo        | Mangan                | tsumo Giulia mangan
            ron Sara            | Tom, Haneman          | ron Sara haneman from Tom
            double ron off Tom  | Sara, Mangan, Giulia, Mangan, Done | ron Sara mangan and Giulia mangan from Tom
            """)
    void aMissingValueOpensTheMenusWhereTheLineLeftOff(String said, String taps, String plain) {
        club.tap("/table " + said, taps);

        assertThat(club.enter("/table")).isEqualTo(stateAfter(plain));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            who's dealing                 | Sara deals
            chi è il mazziere?            | Sara deals
            who's winning?                | Tom has 33000: 10000 ahead of Sara
            chi è ultimo                  | Marco has 21000: 12000 behind Tom
            how far behind is Giulia      | Giulia has 22000: 11000 behind Tom
            is Giulia ahead of Marco?     | Giulia has 22000: 1000 ahead of Marco
            did Sara riichi               | Giulia is in riichi
            how many honba?               | 0 honba, and 1 stick
            what wind is Tom?             | Tom is South
            come siamo messi?             | Tom 33000 · Sara 23000
            who won the last hand?        | East 1 Marco pays 4000
            what was the last hand?       | East 1 Marco pays 4000
            cosa è successo?              | East 1 Marco pays 4000
            is this the last hand?        | East 2
            what round is it?             | East 2
            Sara ron Tom 3900?            | That was a question
            undo?                         | That was a question
            Sara didn't riichi            | That did not happen
            Tom non ha fatto chombo       | That did not happen
            Tom isn't tenpai              | That did not happen
            """)
    void aQuestionOrADenialShowsTheBoardAndRecordsNothing(String said, String answer) {
        JsonNode before = club.after("tsumo Tom mangan; riichi Giulia").enter("/table history");

        assertThat(club.reads("/table " + said)).startsWith(answer);
        assertThat(club.enter("/table history")).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tom is fine",
                "fine mano",
                "cancel the mistake",
                "Giulia tsumo, aveva riichi",
                "cancel Tom's riichi",
                "no, it was 2600",
                "that was off Tom not Sara",
                "Tom was paid 3900 by Sara",
                "Tom ronned 3900 by Sara",
                "Sara ron Tom 3900, not tsumo",
                "Sara ron Tom mangan 3900",
                "Sara ron Tom 2 han 8000",
                "double ron Sara Tom 3900",
                "Tom tsumo mangan, everyone was in riichi",
                "everyone chombo",
                "Tom riichi, Sara ron Tom on the riichi tile, 2000",
                "Sara needs a mangan off Tom",
                "Sara ron Tom 3900 plus 300",
                "Sara ron Tom 3900 plus the stick",
                "Sara tenpai, Sara noten",
                "start mcr Ada Bea Cleo",
                "result Ada 40000 Bea 35000 Cleo 30000 oka:20"
            })
    void whatCannotBeRecordedAsSaidIsRefusedWithNoButtonThatRecords(String said) {
        JsonNode answer = club.enter("/table " + said);

        assertThat(answer.path("ok").asBoolean()).isFalse();
        assertThat(answer.path("error").asText()).isNotEqualTo("internal-error");
        assertThat(answer.path("fix").asText()).doesNotMatch("/table(?! history).*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            new game: Ada, Mary Jane, Luca, Kenji           | Ada/Mary Jane/Luca/Kenji
            nord Ale, est Ada, ovest Bea, sud Cleo          | Ada/Cleo/Bea/Ale
            start Bea south, Ada east, Cleo west            | Ada/Bea/Cleo
            start east: Ada, Bea, Cleo and Dino             | Ada/Bea/Cleo/Dino
            start: ada bea cleo dino east only              | ada/bea/cleo/dino
            si comincia con Dora, Otto, Chun e Ron, grazie  | Dora/Otto/Chun/Ron
            result Mary Jane 45000 Bea -5000 Cleo 65k       | Mary Jane/Bea/Cleo
            """)
    void aStartSeatsItsNamesFromEast(String said, String seats) {
        assertThat(club.enter("/table " + said).path("scores").fieldNames())
                .toIterable()
                .containsExactly(seats.split("/"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ada, Bea, Cleo and Dino are playing, Ada deals first",
                "stasera giocano Ada, Bea, Cleo e Dino",
                "Ada, Bea, Cleo and Dino are playing, Ada is east",
                "Eva goes home, new game: Ada, Bea, Cleo, Dino",
                "we have Ada Bea Cleo Dino here"
            })
    void aListOfNewNamesIsOfferedAsAStart(String said) {
        Club other = new Club();

        JsonNode started = other.enter(other.enter("/table " + said).path("fix").asText());

        assertThat(started.path("scores").fieldNames()).toIterable().containsExactly("Ada", "Bea", "Cleo", "Dino");
        assertThat(other.after("draw; draw; draw; draw")
                        .enter("/table")
                        .path("round")
                        .asText())
                .isEqualTo("S1");
    }

    @Test
    void endingAGameThatIsOverOffersItsResults() {
        Club other = new Club().after("start Ada Bea Cleo Dino; ron Bea yakuman from Ada");

        assertThat(other.enter("/table end").path("fix").asText()).isEqualTo("/table show game:1");
    }

    @Test
    void aPlayerMayBeCalledByAWordOfTheGame() {
        Club other = new Club()
                .after(
                        "start Dora, Ron, Han, Otto; ron Ron tanyao dora 1 from Dora; tsumo han mangan; Otto ron Han 1 han 30 fu");

        assertThat(other.figures("scores")).isEqualTo("20400 23600 32000 24000");
    }

    private static JsonNode stateAfter(String entry) {
        JsonNode state = new Club().after("start Marco Sara Tom Giulia").enter("/table " + entry);
        assertThat(state.path("ok").asBoolean()).as("%s: %s", entry, state).isTrue();
        return state;
    }
}
