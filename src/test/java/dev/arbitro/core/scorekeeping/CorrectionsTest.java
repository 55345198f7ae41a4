package dev.arbitro.core.scorekeeping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Envelope;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes, in the words in which players put them right. */
class CorrectionsTest {
    private static final String LEDGER = "/ledger";
    private static final String TABLE = "/table";
    private static final String TWO_HANDS =
            "start Anna Bruno Carla Dario; ron Anna 3 30 from Bruno; ron Carla 2 30 from Dario";

    private final Club club = new Club();

    /** The line under the confirmation of each entry, the opening first. */
    private final List<String> boards = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rebuy Bruno; rebuy Carla          | 2 | rebuy Bruno 30         | [Mend: Entry 2 is now: Bruno rebuys for 30] [New entry: Bruno rebuys for 30]
            rebuy Bruno; rebuy Carla          | 2 | Anna rebuys 10         | [Mend: Entry 2 is now: Anna rebuys for 10] [New entry: Anna rebuys for 10]
            rebuy Bruno; rebuy Carla          | 3 | rebuy Bruno 30         | stores Bruno rebuys for 30
            rebuy Bruno; rebuy Carla          | 1 | rebuy Anna             | stores Anna rebuys for 20
            rebuy Bruno; rebuy Carla          | 2 | delete this            | [Delete: Entry 2 deleted: Bruno rebuys for 20]
            rebuy Bruno; rebuy Carla          | 2 | this is a duplicate    | [Delete: Entry 2 deleted: Bruno rebuys for 20]
            rebuy Bruno; rebuy Carla          | 2 | è un doppione          | [Delete: Entry 2 deleted: Bruno rebuys for 20]
            rebuy Bruno; rebuy Carla          | 2 | undo                   | [Delete: Entry 2 deleted: Bruno rebuys for 20]
            rebuy Bruno; rebuy Carla          | 3 | undo                   | stores Undone: Carla rebuys for 20
            bank Anna; buyin Dario 20         | 3 | ha già pagato          | [Mend: Entry 3 is now: Dario buys in for 20, paid]
            bank Anna; buyin Dario 20; Anna busts | 3 | already paid       | [Mend: Entry 3 is now: Dario buys in for 20, paid]
            """)
    void aReplyInALedger(String entries, int replied, String reply, String outcome) {
        enter(LEDGER, "buyin Anna Bruno Carla 20; " + entries);

        assertThat(replyTo(replied, reply)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            buyin Dario 20; bank Anna            | Dario has already paid                 | [Mend: Entry 2 is now: Dario buys in for 20, paid. Anna holds the cash]
            bank Anna; buyin Dario 20            | Dario paid his buy-in                  | [Mend: Entry 3 is now: Dario buys in for 20, paid]
            bank Anna; buyin Dario 20            | Dario ha già pagato                    | [Mend: Entry 3 is now: Dario buys in for 20, paid]
            bank Anna; buyin Dario 20            | buyin Dario paid                       | [Mend: Entry 3 is now: Dario buys in for 20, paid] [Dario rebuys for 20, paid]
            bank Anna                            | rebuy Bruno paid                       | stores Bruno rebuys for 20, paid
            buyin Elena 50; rebuy Anna           | Elena's buy-in was 40, not 50          | [Mend: Entry 2 is now: Elena buys in for 40]
            rebuy Bruno; rebuy Anna              | entry 2 was entered twice              | [Delete: Entry 2 deleted: Bruno rebuys for 20]
            rebuy Bruno; rebuy Anna              | Bruno's rebuy is a duplicate           | [History]
            rebuy Bruno                          | it was the other way, not that         | [History]
            cashout Anna 47.50; Carla busts      | end                                    | [Bruno cashes out 12.50] [Spread it: 2 transfers settle it, the fewest possible]
            show                                 | la cassa la tiene Anna                 | stores Anna holds the cash
            show                                 | bruno grabs 60 more                    | stores Bruno rebuys for 60
            show                                 | bruno grabs 60 more in chips           | [Money: Bruno rebuys for 60]
            2000 chips for 20                    | Bruno rebuys 500 in chips              | [Money: Bruno rebuys for 500] [Chips: Bruno rebuys for 5 (500 chips)]
            show                                 | Bruno rebiu 50                         | stores Bruno rebuys for 50
            show                                 | Carla paid 30 for pizza for everyone   | stores Carla spent 30 (pizza), shared by everyone
            show                                 | Carla bought pizza for 30              | [Expense: Carla spent 30 (pizza), shared by everyone]
            show                                 | Anna 5, Bruno 6                        | [Buy-in: Rebuys: Anna 5 · Bruno 6] [Cash-outs: Anna 5 · Bruno 6]
            """)
    void wordsInALedger(String entries, String words, String outcome) {
        enter(LEDGER, "buyin Anna Bruno Carla 20; " + entries);

        assertThat(told(club.preview().outcome("/ledger " + words))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            buyin Elena 50; rebuy Anna | history | 2, Replace, Only the amount, 4, 0, ✓ 40      | Entry 2 is now: Elena buys in for 40
            expense Anna 30 pizza      | history | 2, Replace, Only the amount, 9, ✓ 9          | Entry 2 is now: Anna spent 9 (pizza), shared by everyone
            cashout Anna 500 chips     | history | 2, Replace, Only the amount, 7, ✓ 7 chips    | Entry 2 is now: Anna cashes out 0.07 (7 chips)
            buyin Elena 50             | history | 2, Replace, Join                             | /ledger edit 2 buyin Dario 20
            Anna busts; Carla busts    | show    | Settle up, Bruno cashes out 60               | Bruno cashes out 60
            """)
    void tapsInALedger(String entries, String line, String taps, String title) {
        enter(LEDGER, "buyin Anna Bruno Carla 20 chips:2000; " + entries);

        assertThat(club.tap("/ledger " + line, taps).title().plain(Language.EN)).contains(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            2 | ron Anna 3 30 from Carla          | [Mend: Entry 2 is now: East 1 Carla pays 5800 to Anna] [New entry: Carla pays 3900 to Anna]
            2 | Bruno was in riichi               | [Mend: Entry 2 is now: East 1 Bruno pays 5800 to Anna · riichi: Bruno] [New entry: Bruno declares riichi]
            3 | Bruno was in riichi too           | [Mend: Entry 3 is now: East 1 Dario pays 2300 to Carla · riichi: Bruno] [New entry: Bruno declares riichi]
            3 | riichi Bruno                      | stores Bruno declares riichi
            2 | sorry, it was Carla who dealt in  | [Mend: Entry 2 is now: East 1 Carla pays 5800 to Anna]
            3 | delete this                       | [Delete: Entry 3 deleted: East 1 Dario pays 2300 to Carla]
            2 | nice one                          | a remark
            """)
    void aReplyAtATable(int replied, String reply, String outcome) {
        enter(TABLE, TWO_HANDS);

        assertThat(replyTo(replied, reply)).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            riichi Anna       | hand 1 was off Carla, not Bruno    | [Mend: Entry 2 is now: East 1 Carla pays 5800 to Anna]
            riichi Anna; draw noten:Anna,Bruno,Carla,Dario | hand 3 was entered twice           | [Delete: Entry 5 deleted: East 2
            show              | Bruno was in riichi in hand 2      | [Mend: Entry 3 is now: East 1 Dario pays 2300 to Carla · riichi: Bruno]
            show              | hand 9 was off Carla               | [History]
            riichi Anna       | sorry, it's Carla who's in riichi  | [Mend: Entry 4 is now: East 2 Carla declares riichi] [New entry: Carla declares riichi]
            riichi Anna; undo | sorry, it's Carla who's in riichi  | [New entry: Carla declares riichi]
            show              | Elena takes over from Bruno        | stores Elena takes Bruno's seat and score
            show              | Elena sostituisce Bruno            | stores Elena takes Bruno's seat and score
            show              | final scores please                | [Ron] [Tsumo]
            """)
    void wordsAtATable(String entries, String words, String outcome) {
        enter(TABLE, TWO_HANDS + "; " + entries);

        assertThat(told(club.preview().outcome("/table " + words))).contains(outcome);
    }

    @Test
    void aMendListsTheLaterHandsThatNowPayOtherwise() {
        enter(TABLE, "start Anna Bruno Carla Dario; Dario ron Carla 2000; Dario ron Carla 2000; Carla ron Anna 12000");

        assertThat(club.reads("/table delete 3"))
                .containsPattern("Anna pays 12000 to Carla\\W* → Anna pays 8000 to Carla");
    }

    @Test
    void aPaymentThatOnlyARareHandMakesIsPointedOut() {
        enter(TABLE, "start Anna Bruno Carla Dario");

        assertThat(club.preview().reads("/table Anna wins 5800 from Carla")).doesNotContain("rare");
        assertThat(club.reads("/table Bruno wins 5800 from Carla")).contains("rare hand of 2 han 90 fu");
    }

    @Test
    void aMendAfterSettlingShowsTheTransfersThatChanged() {
        enter(LEDGER, "buyin Anna Bruno Carla 20; Anna lent Bruno 5; cashout Anna 60; end");

        assertThat(club.reads("/ledger edit 2 Anna lent Bruno 8"))
                .containsPattern("4\\\\?\\. \\W*Bruno pays 25 to Anna\\W* → Bruno pays 28 to Anna")
                .doesNotContain("Carla pays");
    }

    @Test
    void aNumberInAnOldHistoryLeadsToItsEntry() {
        enter(LEDGER, "buyin Anna Bruno Carla 20; rebuy Anna; rebuy Bruno");
        String press = club.preview().press("/ledger history", "3");
        enter(LEDGER, "delete 2");

        assertThat(club.reads(press)).contains("Entry 2: Bruno rebuys for 20").doesNotContain("out of date");
    }

    private void enter(String command, String entries) {
        for (String entry : entries.split("; ", -1)) {
            club.after(command, entry);
            boards.add(club.preview()
                    .outcome(command + " show")
                    .reply()
                    .commandLine()
                    .orElseThrow());
        }
    }

    private String replyTo(int entry, String reply) {
        String board = boards.get(entry - 1);
        Request plain = club.preview().request();
        Request.Caller sender = plain.requireCaller();
        Request.Caller replier = new Request.Caller(
                sender.user(),
                sender.place(),
                sender.time(),
                sender.hostZone(),
                sender.source(),
                new Envelope("", 0, false, board),
                sender.log());
        Request request = new Request(plain.language(), plain.settings(), Optional.of(replier), plain.mentions());
        return Player.REFEREE
                .correct(board, reply, request)
                .map(line -> told(new Player(request).outcome(line)))
                .orElse("a remark");
    }

    /** What is stored, or else the buttons. */
    private static String told(Outcome outcome) {
        return outcome.effect().isPresent()
                ? "stores " + outcome.reply().title().plain(Language.EN)
                : outcome.reply().actions().stream()
                        .flatMap(List::stream)
                        .map(action -> "[" + action.label().plain(Language.EN) + "]")
                        .collect(Collectors.joining(" "));
    }
}
