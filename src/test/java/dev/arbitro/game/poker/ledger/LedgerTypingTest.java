package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import dev.arbitro.testing.Player;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerTypingTest {
    private final Club club = new Club().after("/ledger", "buyin Anna Carla €20 Bob 30");

    /** The changed accounts, each as a name with what went in and what came out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            /ledger buyin ANNA 20 Dario 50           | Anna 40/0, Dario 50/0
            /ledger buy in Dario, Elena Maria 12.50  | Dario 12.5/0, Elena Maria 12.5/0
            /ledger buyin Anna, Bob Carla 5          | Anna 25/0, Carla 25/0, Bob 35/0
            /ledger buyin "Big Tony" 2x20            | Big Tony 40/0
            /ledger buyin Vince Ed 20                | Vince 20/0, Ed 20/0
            /ledger buyin 20 for Dario and Elena     | Dario 20/0, Elena 20/0
            /ledger buyin everyone 5                 | Anna 25/0, Carla 25/0, Bob 35/0
            /ledger buyin <@7> <@8> 5                | Anna 2 5/0, Anna 3 5/0
            /ledger Dario buys in 20                 | Dario 20/0
            /ledger Anna buys in for 5, Dario 50     | Anna 25/0, Dario 50/0
            /ledger rebuy Bob                        | Bob 60/0
            /ledger rebuy Anna Bob                   | Anna 40/0, Bob 60/0
            /ledger Anna rebuys, Bob rebuys 5        | Anna 40/0, Bob 35/0
            /ledger rebuy Dario 10                   | Dario 10/0
            /ledger Carla cashes out 35.50           | Carla 20/35.5
            /ledger cash out Carla 35,50 Bob 0       | Carla 20/35.5
            /ledger Carla 35 out                     | Carla 20/35
            /ledger Bob busted, Anna out 5           | Anna 20/5
            /ledger buyin Dario 20, cashout Bob 10   | Bob 30/10, Dario 20/0
            /ledger buyin Ivo 20 out 5, Leo 10 out 7 | Ivo 20/5, Leo 10/7
            /cassa entrano Gina e Ivo con 10 a testa | Gina 10/0, Ivo 10/0
            /cassa Nicolò entra con 20 euro          | Nicolò 20/0
            /cassa Anna rientra                      | Anna 40/0
            /cassa Bob è uscito con 7,50€            | Bob 30/7.5
            Carla cashes out 35.50                   | Carla 20/35.5
            rebuy Bob                                | Bob 60/0
            Anna adds on 10                          | Anna 30/0
            bob ha fatto un altro rebuy da 20        | Bob 50/0
            Dario just sat down with €25             | Dario 25/0
            Carla leaves with 12,25                  | Carla 20/12.25
            anna se ne va con €25                    | Anna 20/25
            Dario and Elena in for 20 each           | Dario 20/0, Elena 20/0
            /ledger buyin Anna 20 please             | Anna 40/0
            /ledger buyin rosa 20                    | rosa 20/0
            /ledger Bob busted and is back in for 20 | Bob 50/0
            /ledger Bob out 5, no rebuy              | Bob 30/5
            /ledger Bob 2 rebuys                     | Bob 90/0
            /ledger rebuy Anna x2                    | Anna 60/0
            /ledger three rebuys of 10 for Anna      | Anna 50/0
            /ledger Anna is in for 50 total          | Anna 50/0
            /ledger another 20 for Carla             | Carla 40/0
            /ledger Anna rebuys, Bob too             | Anna 40/0, Bob 60/0
            /ledger rebuy Anna, Bob cashes out 5     | Anna 40/0, Bob 30/5
            /ledger Ed joins with a 50 buy-in        | Ed 50/0
            /ledger everyone but Anna adds 10        | Carla 30/0, Bob 40/0
            /ledger everyone adds 10 except Bob 5    | Anna 30/0, Carla 30/0, Bob 35/0
            /ledger Bob out 9, everyone adds 1       | Anna 21/0, Carla 21/0, Bob 30/9
            /ledger Bob out 50, the others out 10    | Anna 20/10, Carla 20/10, Bob 30/50
            /ledger everyone adds 10, Bob 5          | Anna 30/0, Carla 30/0, Bob 35/0
            /ledger everyone rebuys, not Bob         | Anna 40/0, Carla 40/0
            /ledger Anna cashed out at 45            | Anna 20/45
            /cassa tutti fuori: Anna 45, Bob 25      | Anna 20/45, Bob 30/25
            /cassa Anna e Bob escono con 35 e 10     | Anna 20/35, Bob 30/10
            /cassa rientrano tutti tranne Bob        | Anna 40/0, Carla 40/0
            /cassa Anna esce con 42 e 50             | Anna 20/42.5
            /ledger put Bob down for another 20      | Bob 50/0
            /ledger Bob's back, in for 30            | Bob 60/0
            /ledger bob rebuy again, same amount     | Bob 60/0
            /ledger Ivo arrived, she's in for 60     | Ivo 60/0
            /cassa Bob mezza posta                   | Bob 40/0
            /cassa Otto entra con due poste          | Otto 40/0
            """)
    void anEntryIsReadAsPlayersSayIt(String line, String changed) {
        List<String> before = accounts();

        assertThat(club.enter(line).path("message").asText()).isEmpty();
        assertThat(accounts().stream().filter(account -> !before.contains(account)))
                .containsExactly(changed.split(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            byuin Anna 20          | bad-option    | buyin Anna 20
            Anna rebys 20          | bad-option    | Anna rebuys 20
            Anna 20                | ambiguous     | buyin Anna 20
            Big Tony buys in 20    | ambiguous     | "Big Tony" buys in 20
            Great, Ivo joins 20    | ambiguous     | Ivo joins 20
            Anna rebuy 2           | ambiguous     | buyin "Anna" €20, buyin "Anna" €20
            buyin players: Ivo 20  | bad-option    | buyin:Ivo 20
            buyin Dario late 20    | ambiguous     | buyin Dario 20
            Anna is in for 50      | ambiguous     | buyin "Anna" €50
            buyin Dario            | bad-player    | buyin Dario €20
            buyin Dario20          | bad-player    | buyin Dario 20
            buyin 20               | bad-player    | Anna buyin 20
            rebuy Ana 20           | bad-player    | rebuy Anna 20
            cashout Crala 5        | bad-player    | cashout Carla 5
            Anna is out            | bad-player    | Anna is out €0
            end spred              | bad-option    | end spread
            end                    | unbalanced    | end spread 70 game:1
            end spread 7,50        | unbalanced    | end spread 70 game:1
            buyin Anna -20         | bad-option    |
            buyin Anna 20 30       | bad-option    |
            Anna rebuys 25 bucks   | contradiction | Anna rebuys €25
            Anna out 5, Bob out 9, she rebuys | bad-option |
            buyin Anna $20         | contradiction |
            cashout Anna in 20     | bad-player    |
            undo tim               | bad-option    |
            cancel Anna's rebuy    | bad-option    |
            delete Anna's rebuy    | bad-option    |
            Anna's rebuy was 30    | bad-option    |
            Anna only put in 10    | bad-option    |
            Anna has 20 left       | bad-option    |
            Anna is all in for 50  | bad-option    |
            Anna rebuys for Bob    | bad-player    |
            rebuy Anna at 11       | bad-option    |
            rebuy Anna 23:40       | bad-option    |
            cashout Bob 1850 chips | bad-option    |
            Bob out not 50 but 55  | bad-option    |
            Bob in for 25 total    | contradiction |
            buyin Anna 0           | bad-option    |
            buyin Anna 1.2345      | bad-option    |
            buyin Anna 20 out      | bad-player    |
            Anna won 20            | bad-option    |
            maybe Anna rebuys      | bad-option    |
            buyin everyone 9000000000 | limit-reached |
            buyin Anna 20 locked   | contradiction |
            buyin me 20            | bad-player    |
            """)
    void aFaultIsRefusedWithItsRepairAndChangesNothing(String text, String error, @Nullable String fix) {
        List<String> before = accounts();
        JsonNode answer = club.enter("/ledger " + text);

        assertThat(answer.path("error").asText()).isEqualTo(error);
        assertThat(answer.path("fix").asText()).isEqualTo(fix == null ? "" : "/ledger " + fix);
        assertThat(accounts()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Anna doesn't rebuy      | That did not happen
            niente rebuy per Bob    | That did not happen
            don't cancel            | That did not happen
            Bob rebuy?              | Bob is in for €30. No rebuys. That was a question
            end?                    | In all, €70 was bought in
            how much is Anna in for | Anna is in for €20.
            show Carla              | Carla was in for €20 and cashed out €35: +€15.
            chi è in testa?         | Of those who have cashed out, Carla did best: +€15.
            who hasn't cashed out?  | Still playing: Anna and Bob.
            chi deve ancora incassare? | Still playing: Anna and Bob.
            does it all add up?     | I can tell once everyone has cashed out.
            who has put in the most? | In for the most: Bob, with €30.
            who won the last pot?   | In all, €70 was bought in
            is Anna bluffing?       | In this night: Anna is in for €20.
            how is Anna doing?      | Anna is in for €20.
            fammi vedere i conti    | €35 on the table
            what's on the table?    | €35 on the table
            """)
    void aQuestionOrADenialIsAnsweredAndRecordsNothing(String text, String answer) {
        club.enter("/ledger cashout Carla 35");

        assertThat(club.preview().outcome("/ledger " + text).effect()).isEmpty();
        assertThat(club.reads("/ledger " + text)).startsWith(answer);
    }

    @Test
    void aBareSettleOffersToSettleTheOpenLedger() {
        club.enter("/ledger cashout Carla 70");

        assertThat(club.preview().fix("/settle")).isEqualTo("/ledger end game:1");
    }

    @Test
    void aVerbTypedAsACommandIsRepaired() {
        assertThat(club.preview().fix("/cashout Bob 5")).isEqualTo("/ledger cashout Bob 5");
    }

    @Test
    void aNewcomerWithASimilarNameIsRecordedAndPointedOut() {
        assertThat(club.reads("/ledger buyin Carlo 20")).contains("Carlo: in €20", "did you mean Carla?");
    }

    @Test
    void aNameWithASpaceNeedsItsQuotesOnlyOnce() {
        club.after("/ledger", "buyin \"Big Tony\" 20; big tony cashes out 90; end; buyin big tony ANNA 10");

        assertThat(accounts()).containsExactly("Big Tony 10/0", "Anna 10/0");
    }

    @ParameterizedTest
    @CsvSource({
        "rebuy Bob, true",
        "Anna out 35, true",
        "Dario buys in 20, true",
        "undo, true",
        "back in 5, false",
        "fine, false",
        "Anna is lucky, false"
    })
    void aReplyToTheBoardIsAnEntryUnlessItIsARemark(String reply, boolean isEntry) {
        assertThat(Player.REFEREE.correct(
                        "/ledger show game:1", reply, club.preview().request()))
                .isEqualTo(Optional.of("/ledger " + reply + " game:1").filter(line -> isEntry));
    }

    @Test
    void anyWordsInAnyOrderGetAnAnswerAndKeepTheBooksWhole() {
        List<String> words = List.of(
                ("buyin rebuy cashout in out Anna Bob Zed me everyone each and , 20 0 -5 7.50 €5 2x3 bust for \" : locked"
                                + " esce con e + -> end spread undo <@7>")
                        .split(" "));
        Random random = new Random(16);
        for (int round = 0; round < Effort.of(100, 1500); round++) {
            String text = random.ints(1 + random.nextInt(6), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" "));
            JsonNode answer = club.preview().json("/ledger " + text);

            assertThat(answer.findValues("in"))
                    .as(text)
                    .allMatch(in -> in.decimalValue().signum() > 0);
            assertThat(answer.findValues("out"))
                    .as(text)
                    .allMatch(out -> out.decimalValue().signum() >= 0);
            for (String command : List.of("/settle ", "/chop ", "/chop A 5 B 3 prizes ")) {
                assertThat(club.preview().reads(command + text)).isNotEmpty();
            }
        }
    }

    private List<String> accounts() {
        return club.preview().json("/ledger").get("players").properties().stream()
                .map(player -> player.getKey() + " " + player.getValue().get("in") + "/"
                        + player.getValue().get("out"))
                .toList();
    }

    @Test
    void aBareUndoGoesToWhateverChangedLast() {
        club.after("start Elena Fabio Gina; riichi Gina");
        assertThat(club.reads("undo")).startsWith("Undone: Gina declares riichi");

        club.enter("Bob busted");
        assertThat(club.reads("undo")).startsWith("Undone: Bob");
        assertThat(club.enter("/undo").path("choices"))
                .extracting(JsonNode::asText)
                .containsExactly("/table undo", "/ledger undo");
    }
}
