package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebtsTest {

    private static final String LEDGER = "/ledger";

    private final Club club = new Club().after(LEDGER, "buyin Anna Bruno Carla 20; cashout Anna 10 Bruno 50; end");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            debts                                                      | Anna>Bruno 10, Carla>Bruno 20
            paid Anna Bruno; Carla paid 5 to Bruno                     | Carla>Bruno 15
            Carla ha pagato Bruno; pagato Anna                         | ''
            paid Anna Bruno; undo                                      | Anna>Bruno 10, Carla>Bruno 20
            buyin Anna 5; paid Anna Bruno; undo                        | Anna>Bruno 10, Carla>Bruno 20
            buyin Anna Bruno 25; cashout Anna 50; end                  | Bruno>Anna 15, Carla>Bruno 20
            buyin Anna Bruno 25; cashout Anna 50; end; paid Bruno Anna | Carla>Bruno 20
            buyin Anna Bruno 25; cashout Anna 50; end; paid Bruno Anna game:2 | Anna>Bruno 10, Carla>Bruno 20
            buyin Anna Bruno €5; cashout Bruno 10; end                 | Anna>Bruno 15, Carla>Bruno 20
            result Anna +20 Bruno -20                                  | Anna>Bruno 10, Carla>Bruno 20
            undo                                                       | ''
            """)
    void debtsAreNettedOverAllSettledNights(String entries, String owed) {
        assertThat(owed(club.after(LEDGER, entries))).isEqualTo(owed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            who owes who        | 10 on the table
            what does Anna owe? | Anna is in for 5.
            what does Anna owe? | From earlier nights: Anna
            debts Dario         | Nothing is owed from earlier nights
            """)
    void anOpenNightIsSaidToBeUnsettled(String question, String part) {
        Club playing = club.after(LEDGER, "buyin Anna Dario 5");

        assertThat(playing.reads("/ledger " + question))
                .startsWith("Tonight is not settled yet.")
                .contains(part);
    }

    @Test
    void theAnswerDuringANightHasTheButtonThatSettlesIt() {
        Club done = new Club().after(LEDGER, "buyin Anna Bruno 5; cashout Bruno 10");

        assertThat(done.tap("/ledger who owes who", "Settle up").title().plain(Language.EN))
                .contains("Anna pays");
    }

    @Test
    void currenciesAreNeverNetted() {
        Club other = new Club()
                .after(
                        LEDGER,
                        "buyin Anna Bruno CHF 5; cashout Bruno 10; end; buyin Anna Bruno $7; cashout Anna 14; end");

        assertThat(owed(other)).isEqualTo("Anna>Bruno CHF5, Bruno>Anna $7");
        assertThat(other.preview().error("/ledger paid Anna Bruno $5")).isEqualTo("contradiction");
        assertThat(owed(other.after(LEDGER, "paid Anna Bruno 5 CHF"))).isEqualTo("Bruno>Anna 7");
    }

    @Test
    void mergedPlayersOweAsOne() {
        club.after(LEDGER, "buyin Annina Bruno 5; cashout Bruno 10; end").after("/players", "merge Annina Anna");

        assertThat(owed(club)).isEqualTo("Anna>Bruno 15, Carla>Bruno 20");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "paid Bruno Anna",
                "paid Anna Bruno 11",
                "paid Anna Bruno 0",
                "paid Anna Carla",
                "Anna and Carla paid",
                "Anna was paid by Bruno"
            })
    void onlyWhatIsOwedCanBePaid(String text) {
        assertThat(club.enter("/ledger " + text).get("ok").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Anna hasn't paid", "has Anna paid Bruno?", "who owes what?", "chi deve a chi", "debiti Anna"})
    void aQuestionOrADenialPaysNothing(String text) {
        assertThat(club.enter("/ledger " + text).get("ok").asBoolean()).isTrue();
        assertThat(owed(club)).isEqualTo("Anna>Bruno 10, Carla>Bruno 20");
    }

    @Test
    void aQuestionAboutOnePlayerLeadsWithTheirDebt() {
        assertThat(club.reads("/ledger who does Carla pay?")).startsWith("Carla owes 20 to Bruno");
    }

    @Test
    void eachTransferHasAButtonThatCountsOnce() {
        Reply board = club.preview().outcome(LEDGER).reply();
        List<String> presses = board.actions().stream()
                .limit(2)
                .map(row -> Player.REFEREE
                        .amend(board.commandLine().orElseThrow(), row.get(0).change())
                        .orElseThrow())
                .toList();

        assertThat(club.reads(presses.get(0)))
                .startsWith("Anna paid 10 to Bruno")
                .contains("✓ Anna paid");
        assertThat(club.enter(presses.get(0)).get("error").asText()).isEqualTo("out-of-date");
        assertThat(club.reads(presses.get(1))).startsWith("Carla paid 20 to Bruno");
    }

    @Test
    void aTransferThatWasNettedAwayCannotBePaidAgain() {
        club.after(LEDGER, "buyin Anna Bruno 25; cashout Anna 50; end").tap(LEDGER, "All debts, Paid: Bruno → Anna 15");

        assertThat(club.tap("/ledger game:1", "Paid: Anna → Bruno 10").title().plain(Language.EN))
                .contains("recorded nothing");
        assertThat(owed(club)).isEqualTo("Carla>Bruno 20");
    }

    @Test
    void aResultCountsOnItsDayBesideAnOpenNight() {
        club.after(LEDGER, "buyin Anna 5");

        assertThat(club.reads("/ledger result Anna +20 May -20 date:2025-03-01"))
                .contains("The night of 1 March 2025");
        assertThat(club.enter("/standings poker 2025").get("poker"))
                .hasToString("{\"Anna\":{\"nights\":1,\"net\":20},\"May\":{\"nights\":1,\"net\":-20}}");
        assertThat(club.preview().error("/ledger result Anna +20 Bruno -15")).isEqualTo("unbalanced");
        assertThat(club.reads("/ledger undo")).startsWith("Undone: The night of");
        assertThat(club.enter(LEDGER).get("onTable").asInt()).isEqualTo(5);
    }

    @Test
    void theBoardShowsAnOverpaymentUntilItIsPaidBack() {
        assertThat(club.reads("/ledger paid Anna Bruno 16")).contains("this is more than that");
        assertThat(club.after(LEDGER, "paid Anna Bruno 16 anyway").reads(LEDGER))
                .contains("✓ Anna paid 16 to Bruno", "Bruno owes 6 back to Anna");
        assertThat(club.after(LEDGER, "paid Bruno Anna").reads(LEDGER)).doesNotContain("back to");
    }

    @Test
    void aNightStaysWhileItHoldsThePaymentOfAnother() {
        club.after(LEDGER, "buyin Anna Bruno 5; cashout Bruno 10; end; paid Anna Bruno");

        assertThat(club.reads(LEDGER)).doesNotContain("back to");
        assertThat(club.reads("/standings remove 2")).contains("Anna paid 15 to Bruno", "/ledger delete 4 game:2");
        assertThat(owed(club)).isEqualTo("Carla>Bruno 20");
        assertThat(club.after(LEDGER, "delete 4 game:2").reads("/standings remove 2"))
                .startsWith("Game 2 is removed");
    }

    @Test
    void aNightGoesWithThePaymentsOfItsOwnTransfers() {
        club.after(LEDGER, "buyin Anna Bruno 5; cashout Bruno 10; end; paid Anna Bruno 5");

        assertThat(club.reads("/standings remove 2")).startsWith("Game 2 is removed");
        assertThat(owed(club)).isEqualTo("Anna>Bruno 10, Carla>Bruno 20");
    }

    private static String owed(Club club) {
        return LedgerCashTest.transfers(club.enter("/ledger debts"));
    }
}
