package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.testing.Club;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What players say during a night. Each gets its confirmation, or the buttons in brackets, or no button at all. */
class LedgerSentencesTest {

    private static final String LEDGER = "/ledger";

    private final Club club = new Club().after(LEDGER, "buyin Mike Tom Sue 100");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            show      | Sue compra 50 euro di fiches     | Sue rebuys for €50
            chips:500 | Sue compra fiches per 50 euro    | Sue rebuys for €50
            chips:500 | Tom buys 50 worth of chips       | Tom rebuys for 50
            show      | tom compra altre 10 di fiches    | [Money: Tom rebuys for 10]
            chips:500 | tom compra altre 10 di fiches    | [Money: Tom rebuys for 10] [Chips: Tom rebuys for 2 (10 chips)]
            chips:500 | Sue compra fiches per 50         | [Money: Sue rebuys for 50] [Chips: Sue rebuys for 10 (50 chips)]
            chips:100 | Tom buys 50 in chips             | Tom rebuys for 50
            chips:500 | sue has 200 in chips, she's done | [Chips: Sue cashes out 40 (200 chips)] [Money: Sue cashes out 200]
            chips:500 | sue has 900 in chips, she's done | Sue cashes out 180 (900 chips)
            chips:500 | Sue 50 | [Buy-in: Sue rebuys for 50] [Cash-out: Sue cashes out 10 (50 chips)] [Cash-out: Sue cashes out 50]
            show      | each chip is worth 0.25          | 1 chip for 0.25
            """)
    void chipsAreTheUnitOrOnlyWhatIsBought(String entries, String text, String answer) {
        assertThat(answer(entries, text)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            show            | Tom has 95 left, cashing out   | Tom cashes out 95
            show            | a Sue restano 18, esce         | Sue cashes out 18
            show            | Tom had 5 left and rebuys      | ~~
            show            | Sue out 5, Tom has 20 left     | ~~
            show            | chip counts: Tom 95, Sue 200   | [Cash-outs: Tom 95 · Sue 200]
            show            | buyin Tom Secondo 20           | Tom and Secondo buy in for 20 each
            show            | Vale entra con 15              | Vale buys in for 15
            show            | Tom a zero, altra posta        | Tom rebuys for 100
            show            | Tom takes the rest             | ~~
            chips:500; Mike Sue out 500 chips | Tom takes the rest | [Tom cashes out 100]
            rebuy Tom 15    | that last one was Sue not Tom  | [Mend: Entry 2 is now: Sue rebuys for 15]
            show            | Tom takes 20 back              | [Buy-in: Tom rebuys for 20] [Cash-out: Tom cashes out 20]
            show            | Tom cashes in 20               | [Buy-in: Tom rebuys for 20] [Cash-out: Tom cashes out 20]
            show            | Tom takes 50 more              | Tom rebuys for 50
            show            | Tom is out, down 40            | [As a result: Tom cashes out 60]
            show            | Tom esce con +30               | [As a result: Tom cashes out 130] [Cash-out: Tom cashes out 30]
            chips:500       | Tom has 50 chips left          | ~~
            chips:500       | no, it was 400                 | [Mend: Entry 2 is now: 400 chips for 100]
            show            | Tom ha finito, 32              | Tom cashes out 32
            show            | cash out everyone: Tom 9, Sue 8 | Cash-outs: Tom 9 · Sue 8
            rebuy Tom       | Tom esce in pari               | [As a result: Tom cashes out 200]
            cashout Tom 240 | Tom found another 10           | [Buy-in: Tom rebuys for 10] [Cash-out: Tom cashes out 10 more]
            cashout Tom 240 | recount, Tom actually had 250  | [Mend: Entry 2 is now: Tom cashes out 250]
            cashout Tom 240 | Tom è uscito con 250, non 240  | [Mend: Entry 2 is now: Tom cashes out 250]
            cashout Tom 240 | change Tom's cashout to 250    | [Mend: Entry 2 is now: Tom cashes out 250]
            rebuy Tom 50    | Tom's rebuy was only 40        | [Mend: Entry 2 is now: Tom rebuys for 40]
            rebuy Tom 50    | Tom actually had 250           | ~~
            rebuy Tom 50    | Tom was in for 120             | ~~
            """)
    void whatAPlayerHoldsIsNeverABuyIn(String entries, String text, String answer) {
        assertThat(answer(entries, text)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            show                  | Mike paid Tom 100              | [Count it tonight: Mike paid 100 to Tom in advance]
            show                  | Mike ha dato 45 a Sue          | [Count it tonight: Mike paid 45 to Sue in advance]
            show                  | Tom got 20 from Mike           | [Count it tonight: Mike paid 20 to Tom in advance]
            show                  | Tom si fa prestare 10 da Sue   | Sue lent 10 to Tom
            show                  | pizza was 30, Mike paid        | [Expense: Mike spent 30 (pizza), shared by everyone]
            show                  | Sue ha pagato i panini, 9      | [Expense: Sue spent 9 (panini), shared by everyone]
            show                  | Sue put in 20 for pizza        | [Expense: Sue spent 20 (pizza), shared by everyone]
            show                  | Tom deve 20 a Sue              | [Count it tonight: Sue lent 20 to Tom]
            bank Sue              | Tom rebuys 50 and paid Sue     | Tom rebuys for 50, paid
            bank Sue              | Tom rebuys 50 and paid Mike    | ~~
            show                  | expense Sue spent 9 on ice     | Sue spent 9 (ice), shared by everyone
            show                  | Mike backs Tom's rebuy         | ~~
            Tom out 300; end      | Mike ha dato 45 a Tom          | Mike paid 45 to Tom
            Tom out 300; end      | Tom got paid by Mike           | Mike paid 100 to Tom
            Tom out 300; end      | Mike paid Tom in full          | Mike paid 100 to Tom
            Tom out 300; end      | Tom paid Mike                  | ~~
            Tom out 300; end      | Mike will pay Tom tomorrow     | ~~
            Tom out 300; end      | Mike pays Tom 100              | [A debt: Mike paid 100 to Tom]
            Tom out 300; end      | Mike paid Sue 30               | [Record it anyway: Mike paid 30 to Sue]
            Tom out 300; end; buyin Mike Tom 5 | Mike gave Tom 20  | [A debt: Mike paid 20 to Tom] [Count it tonight: Mike paid 20 to Tom in advance]
            """)
    void moneyThatChangesHandsIsADebtALoanOrAnExpense(String entries, String text, String answer) {
        assertThat(answer(entries, text)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            show             | blinds are now 1/2                 | The blinds move no money, so there is nothing to record.
            show             | buyin Zed 20 blinds 0.10/0.20      | Zed buys in for 20
            cancel           | giocatori: Ada, Bo, Cy, posta 20   | [Without giocatori: Ada, Bo and Cy buy in for 20 each]
            show             | rebuy Tom 100 blinds               | ~~
            show             | Tom and Sue all in for 50          | ~~
            Tom out 300; end | Tom and Sue all in for 50          | Tom and Sue buy in for 50 each
            Tom out 300; end | new game tonight, blinds 0.25/0.50 | [Same as last time: Mike, Tom and Sue buy in for 100 each]
            Tom out 300; end | nuova partita, posta 20            | [Same as last time: Mike, Tom and Sue buy in for 20 each]
            """)
    void theBlindsAreNoAmount(String entries, String text, String answer) {
        assertThat(answer(entries, text)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            show            | Tom di nuovo a zero, altri 20          | Tom rebuys for 20
            show            | Tom busted, 20 more                    | Tom rebuys for 20
            show            | Tom busted, 20                         | ~~
            everyone adds 5 | Tom altra posta                        | Tom rebuys for 100
            everyone adds 5 | Tom mezza posta                        | Tom rebuys for 50
            show            | ultimo giro, tom ricarica 5            | [Without ultimo giro: Tom rebuys for 5]
            show            | Tom lost a huge pot, rebuys 20         | [Without lost a huge pot: Tom rebuys for 20]
            show            | Sue cracked aces, Tom rebuys 20        | [Without Sue cracked aces: Tom rebuys for 20]
            show            | what a hand! Tom rebuys 20             | [Without what a hand: Tom rebuys for 20]
            show            | tough night, Tom 20 | [Buy-in · Without tough night: Tom rebuys for 20] [Cash-out · Without tough night: Tom cashes out 20]
            show            | maybe next round, Tom 20               | ~~
            show            | if luck turns, Tom rebuys 20           | ~~
            show            | Tom rebuys 20, but not this round      | ~~
            show            | Tom all in and lost, rebuy 20          | [Without all in and lost: Tom rebuys for 20]
            rebuy Tom 15    | undo that, double tap                  | [Without double tap: Undone: Tom rebuys for 15]
            rebuy Tom 15    | undo the pizza thing                   | ~~
            rebuy Tom 15    | ho scritto male, Tom era 25 non 15     | [Mend: Entry 2 is now: Tom rebuys for 25]
            show            | cancel, silly mistake                  | ~~
            rebuy Tom 15    | cancel tom's rebuy, he changed his mind | [Yes · Without he changed his mind: Entry 2 deleted: Tom rebuys for 15]
            rebuy Tom 15    | no it was 25, my fat fingers           | [Mend: Entry 2 is now: Tom rebuys for 25]
            """)
    void talkBesideAnEntryIsLeftOutByATap(String entries, String text, String answer) {
        assertThat(answer(entries, text)).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Tom 2 rebuys    | how many rebuys has tom done? | Tom is in for 300. That is one buy-in and 2 rebuys.
            show            | did Tom win last week?        | In this night: Tom is in for 100. No rebuys.
            show            | totale buy-in della serata?   | In all, 300 was bought in and 0 cashed out. That leaves 300 in play, with Mike
            Tom out 130     | chi è in attivo per ora?      | Of those who have cashed out: Tom +30.
            everyone out 99 | do the numbers add up?        | In all, 300 was bought in and 297 cashed out.
            """)
    void aQuestionInAnyWordsGetsTheFigures(String entries, String text, String answer) {
        assertThat(answer(entries, text).replace('\u00a0', ' ')).contains(answer);
    }

    @Test
    void aPaymentThatWasNotOwedIsOwedBack() {
        club.after(LEDGER, "Tom out 300; end; paid Mike Sue 30 anyway; paid Mike Tom 120 anyway");

        assertThat(LedgerCashTest.transfers(club.enter("/ledger debts")).split(", "))
                .containsExactlyInAnyOrder("Tom>Mike 20", "Sue>Tom 100", "Sue>Mike 30");
    }

    private String answer(String entries, String text) {
        Outcome outcome = club.after(LEDGER, entries).preview().outcome(LEDGER + " " + text);
        return outcome instanceof Refusal refusal
                ? refusal.fixes().stream()
                        .map(fix -> "[" + fix.label().orElseThrow().plain(Language.EN) + "]")
                        .collect(Collectors.joining(" "))
                : outcome.reply().title().plain(Language.EN);
    }
}
