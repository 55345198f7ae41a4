package dev.arbitro.game.poker.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.testing.Club;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chips, the bank, expenses and second cash-outs. */
class LedgerCashTest {

    private static final String LEDGER = "/ledger";

    private final Club club = new Club().after(LEDGER, "buyin Anna Bruno Carla 20");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rebuy Anna                                         | Anna rebuys for 20
            buyin Dario 20 chips:2000                          | Dario buys in for 20. 2000 chips for 20
            buyin Dario Elena 20 each for 1000 chips           | Dario and Elena buy in for 20 each. 1000 chips for 20
            buyin chips:500 Dario 10                           | Dario buys in for 10. 500 chips for 10
            buyin Dario 20 chips 2000                          | Dario buys in for 20. 2000 chips for 20
            chips 2000                                         | 2000 chips for 20
            chips 1000 for 5                                   | 1000 chips for 5
            500 fiches per 10                                  | 500 chips for 10
            chips:2000; cashout Anna 3150 chips                | Anna cashes out 31.50 (3150 chips)
            chips:2000; cashout Anna chips:3150                | Anna cashes out 31.50 (3150 chips)
            chips:2000; cashout Anna 3150 Bruno 50             | Cash-outs: Anna 31.50 (3150 chips) · Bruno 0.50 (50 chips)
            chips:2000; cashout Anna 31.50                     | Anna cashes out 31.50
            chips:2000; cashout Anna €31                       | Anna cashes out €31
            chips:2000; Anna esce con 3150 fiches              | Anna cashes out 31.50 (3150 chips)
            chips:2000; rebuy Anna 1000 chips                  | Anna rebuys for 10 (1000 chips)
            chips:20; cashout Anna 31                          | Anna cashes out 31
            cashout Anna 50; cashout Anna 5 more               | Anna cashes out 5 more
            cashout Anna 50; Anna esce con altri 5             | Anna cashes out 5 more
            cashout Anna 50; cashout Anna 55 instead           | Anna cashes out 55 instead
            bank Anna                                          | Anna holds the cash
            Anna is the bank                                   | Anna holds the cash
            Anna fa il banco                                   | Anna holds the cash
            banco Zeno                                         | Zeno holds the cash
            bank Anna; rebuy Bruno paid                        | Bruno rebuys for 20, paid
            bank Anna; entra Dario 20 pagato                   | Dario buys in for 20, paid
            buyin Dario 20 paid, bank Anna                     | Dario buys in for 20, paid. Anna holds the cash
            expense Carla 30 pizza                             | Carla spent 30 (pizza), shared by everyone
            Carla spent 30 on Pizza Hut                        | shared by everyone
            expense 30 for pizza and beer, Carla               | Carla spent 30 (pizza and beer), shared by everyone
            expense Carla 30 pizza for:Anna,Bruno              | Carla spent 30 (pizza), shared by Anna and Bruno
            spesa Carla 12,50 birre per tutti tranne Bruno     | Carla spent 12.50 (birre), shared by everyone but Bruno
            expense "Zeno" 9 chips                             | Zeno spent 9 (chips), shared by everyone
            expense Carla 30 pizza without Bruno               | shared by everyone but Bruno
            il banco è Carla                                   | Carla holds the cash
            Carla lent Bruno 10                                | Carla lent 10 to Bruno
            Bruno borrowed 10 from Carla                       | Carla lent 10 to Bruno
            Carla ha prestato 10 a Bruno                       | Carla lent 10 to Bruno
            """)
    void anEntryIsConfirmedAsItWasMeant(String entries, String confirmation) {
        assertThat(club.reads(afterAllButLast(entries))).contains(confirmation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            cashout Anna 50; cashout Anna 55          | ambiguous     | cashout Anna 55 instead
            cashout Anna 50 instead                   | bad-option    |
            rebuy Anna instead                        | bad-option    |
            chips:2000; cashout Anna 50               | ambiguous     | cashout Anna 50 chips
            cashout Anna 50 chips                     | bad-option    |
            chips:2000; buyin Dario 20 chips:1000     | contradiction |
            buyin Dario 20 Elena 50 chips:2000        | bad-option    |
            chips 20 for 0                            | bad-option    |
            buyin Bruno 20 paid                       | bad-player    | buyin Bruno 20 paid, bank Anna
            bank Anna; Bruno ha pagato il rientro     | bad-option    |
            bank Anna; rebuy Bruno 20 paid by Carla   | bad-option    |
            bank Ana                                  | bad-player    | bank Anna
            expense 30 pizza                          | bad-player    | expense Anna 30 pizza
            expense Crala 30 pizza                    | bad-player    | expense Carla 30 pizza
            expense Carla 30 pizza for Anna and Bruni | bad-player    | expense Carla 30 pizza for Anna and Bruno
            expense Carla 30 pizza for Dario          | bad-player    |
            expense Carla 30 2 pizzas                 | bad-option    |
            expense Carla 30 maybe                    | bad-option    |
            expense carla 30 for anna and dario       | bad-player    |
            Anna tops up to 50                        | bad-option    |
            expense Carla -30 pizza                   | bad-option    |
            Carla paid 30 for pizza                   | ambiguous     | Carla expense 30 for pizza
            Carla lent Carla 10                       | bad-player    |
            Carla lent 10                             | bad-option    |
            """)
    void whatCouldBeMisreadIsAskedOrRefused(String entries, String error, @Nullable String fix) {
        JsonNode answer = club.enter(afterAllButLast(entries));

        assertThat(answer.path("error").asText()).isEqualTo(error);
        assertThat(answer.path("fix").asText()).isEqualTo(fix == null ? "" : "/ledger " + fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bank Anna; cashout Anna 10 Bruno 50                           | Carla>Anna 20, Anna>Bruno 30
            bank Anna; buyin Dario 20 paid; cashout Anna 10 Dario 70      | Bruno>Anna 20, Carla>Anna 20, Anna>Dario 70
            bank Anna; cashout Bruno 50 paid; cashout Anna 10             | Bruno>Anna 20, Carla>Anna 20
            bank Zeno; cashout Anna 40 Bruno 20                           | Carla>Zeno 20, Zeno>Anna 20
            expense Carla 30 pizza; cashout Anna 10 Bruno 50              | Anna>Bruno 20
            expense Anna 1 ice; buyin Dario 5; cashout Anna Bruno Carla 20 Dario 5 | Bruno>Anna 0.25, Carla>Anna 0.25, Dario>Anna 0.25
            Carla lent Bruno 10; cashout Anna Bruno Carla 20              | Bruno>Carla 10
            cashout Anna 50; cashout Anna 60 instead                      | Bruno>Anna 20, Carla>Anna 20
            chips:3000; cashout Anna 1000 Bruno 1000 Carla 7000           | Anna>Carla 13.33, Bruno>Carla 13.33
            """)
    void theTransfersSettleAllThatChangedHands(String entries, String transfers) {
        assertThat(transfers(club.after(LEDGER, entries).enter("/ledger end"))).isEqualTo(transfers);
    }

    @Test
    void anExpenseNeverChangesAResult() {
        club.after(LEDGER, "expense Carla 30 pizza; cashout Anna 10 Bruno 50; end");

        assertThat(club.enter("/standings poker").at("/poker/Carla/net").asInt())
                .isEqualTo(-20);
    }

    @Test
    void allOfItIsReachedByTaps() {
        club.tap(LEDGER, "More, Chips, 2, 0, 0, ✓ 200 chips");
        club.tap(LEDGER, "More, Bank, Anna");
        club.tap(LEDGER, "Rebuy, Paid in cash, Bruno +20");
        club.tap(LEDGER, "More, Expense, Carla, 9, ✓ 9");
        club.tap(LEDGER, "More, Loan, Anna, Carla, 5, ✓ 5");
        club.tap(LEDGER, "Cash out, Bruno, 7, 0, ✓ 70");
        club.tap(LEDGER, "Cash out, ✓ Bruno, In place of the 70, 7, 5, 0, ✓ 750 chips");
        club.tap(LEDGER, "Cash out, ✓ Bruno, On top of the 75, All 5, Settle up");

        assertThat(transfers(club.enter(LEDGER))).isEqualTo("Carla>Anna 19, Anna>Bruno 57");
    }

    private String afterAllButLast(String entries) {
        int last = entries.lastIndexOf("; ");
        if (last > 0) {
            club.after(LEDGER, entries.substring(0, last));
        }
        return LEDGER + " " + entries.substring(last + 1).strip();
    }

    static String transfers(JsonNode answer) {
        assertThat(answer.has("transfers")).as("%s", answer).isTrue();
        StringJoiner all = new StringJoiner(", ");
        answer.get("transfers")
                .forEach(one -> all.add(one.get("from").asText() + ">"
                        + one.get("to").asText() + " " + one.path("currency").asText() + one.get("amount")));
        return all.toString();
    }
}
