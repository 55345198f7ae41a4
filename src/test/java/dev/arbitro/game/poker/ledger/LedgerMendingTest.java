package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.testing.Club;
import dev.arbitro.testing.Effort;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerMendingTest {

    private static final String LEDGER = "/ledger";
    private static final List<String> NAMES = List.of("Anna", "Bruno", "Carla", "Dario");

    private final Club club = new Club().after(LEDGER, "buyin Anna Bruno Carla 20 chips:2000");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rebuy Anna; edit 1 buyin Anna Bruno 50                                    | Anna 100/0, Bruno 50/0
            everyone adds 5; insert 2 buyin Dario 10                                  | Anna 25/0, Bruno 25/0, Carla 25/0, Dario 15/0
            cashout Anna 3150 chips; edit 1 buyin Anna Bruno 20 chips:4000            | Anna 20/15.75, Bruno 20/0
            rebuy Anna 10; Anna is in for 50 total; delete 2                          | Anna 50/0, Bruno 20/0, Carla 20/0
            cashout Anna 1000 chips; cashout Anna 500 chips more; delete 2            | Anna 20/5, Bruno 20/0, Carla 20/0
            rebuy Anna; delete that                                                   | Anna 20/0, Bruno 20/0, Carla 20/0
            """)
    void laterEntriesArePlayedAgainFromWhatWasSaid(String entries, String accounts) {
        assertThat(accounts(club.after(LEDGER, entries))).isEqualTo(accounts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            buyin Dario 20; Dario busts                     | delete 2                    | Dario has not bought in
            bank Anna; rebuy Bruno paid                     | delete 2                    | handed to the bank
            cashout Anna 100 chips                          | edit 1 buyin Anna 20        | what the chips are worth
            Anna busts; rebuy Anna; Anna busts              | delete 3                    | already cashed out
            cashout Anna 6000 chips; end                    | insert 2 rebuy Anna         | don't balance
            cashout Anna 6000 chips; end; paid Bruno Anna   | delete 3                    | not settled
            rebuy Anna                                      | insert 2 end spread         | is settled
            Carla lent Bruno 5                              | edit 1 buyin Anna Carla 20  | Bruno has not bought in
            """)
    void aMendThatALaterEntryDoesNotFitChangesNothing(String entries, String mend, String reason) {
        JsonNode before = club.after(LEDGER, entries).enter(LEDGER);
        JsonNode answer = club.enter("/ledger " + mend);

        assertThat(answer.path("error").asText()).isEqualTo("contradiction");
        assertThat(answer.path("message").asText()).contains(reason);
        assertThat(club.enter(LEDGER)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            rebuy Bruno 50; rebuy Carla          | undo Bruno                      | Anna 20/0, Bruno 20/0, Carla 40/0
            rebuy Bruno 50; Bruno busts          | cancel Bruno's rebuy            | Anna 20/0, Bruno 20/0, Carla 20/0
            rebuy Bruno 50; rebuy Carla          | delete Bruno's last rebuy       | Anna 20/0, Bruno 20/0, Carla 40/0
            rebuy Bruno 50; rebuy Carla          | togli il rientro di Bruno       | Anna 20/0, Bruno 20/0, Carla 40/0
            everyone adds 5                      | undo Bruno                      | Anna 25/0, Bruno 20/0, Carla 25/0
            rebuy Anna                           | undo Carla                      | Anna 40/0, Bruno 20/0
            rebuy Bruno                          | no, it was 30                   | Anna 20/0, Bruno 50/0, Carla 20/0
            rebuy Bruno                          | no, erano 30                    | Anna 20/0, Bruno 50/0, Carla 20/0
            rebuy Bruno                          | that was Carla not Bruno        | Anna 20/0, Bruno 20/0, Carla 40/0
            rebuy Bruno                          | no, it was Carla                | Anna 20/0, Bruno 20/0, Carla 40/0
            rebuy Bruno; rebuy Carla             | no, Bruno's was 30              | Anna 20/0, Bruno 50/0, Carla 40/0
            rebuy Bruno 5                        | no, it was a cashout            | Anna 20/0, Bruno 20/5, Carla 20/0
            cashout Anna 3150 chips              | no, it was 3250                 | Anna 20/32.5, Bruno 20/0, Carla 20/0
            cashout Anna 10.50 Bruno 12.50       | no, 15.50 not 12.50             | Anna 20/10.5, Bruno 20/15.5, Carla 20/0
            cashout Anna 1000 chips; show        | no, Anna's buy-in was 30        | Anna 30/10, Bruno 20/0, Carla 20/0
            show                                 | no, it was 30                   | Anna 30/0, Bruno 30/0, Carla 30/0
            show                                 | forgot Dario                    | Anna 20/0, Bruno 20/0, Carla 20/0, Dario 20/0
            """)
    void looseWordsOnlyOfferAMend(String entries, String words, String accounts) {
        String before = accounts(club.after(LEDGER, entries));
        JsonNode offer = club.enter("/ledger " + words);

        assertThat(offer.path("error").asText()).as("%s", offer).isEqualTo("ambiguous");
        assertThat(accounts(club)).isEqualTo(before);
        club.enter(offer.path("fix").asText());
        assertThat(accounts(club)).as("%s", offer).isEqualTo(accounts);
    }

    @Test
    void chipsCorrectTheRateAndNotTheBuyIn() {
        club.enter(club.preview().fix("/ledger no, it was 4000 chips"));

        assertThat(accounts(club.after(LEDGER, "cashout Anna 1000 chips"))).startsWith("Anna 20/5,");
    }

    @Test
    void anExpenseAndAPaymentAreCorrectedToo() {
        club.after(LEDGER, "expense Carla 30 pizza for Anna and Bruno");
        club.enter(club.preview().fix("/ledger no, it was 10"));
        club.after(LEDGER, "cashout Carla 6000 chips; end; paid Anna Carla 5");
        club.enter(club.preview().fix("/ledger no, it was 15"));

        assertThat(LedgerCashTest.transfers(club.enter("/ledger debts"))).isEqualTo("Anna>Carla 10, Bruno>Carla 25");
    }

    @Test
    void aSettledNightIsMendedAndItsDebtsAndStandingsFollow() {
        club.after(LEDGER, "cashout Anna 6000 chips; end; paid Bruno Anna; edit 2 cashout Bruno 6000 chips game:1");

        assertThat(LedgerCashTest.transfers(club.enter("/ledger debts"))).isEqualTo("Anna>Bruno 40, Carla>Bruno 20");
        assertThat(club.enter("/standings poker").at("/poker/Bruno/net").asInt())
                .isEqualTo(40);
    }

    @Test
    void aResultIsRecordedTwiceOnlyIfThatIsConfirmedAndKeepsItsDayWhenMended() {
        club.after(LEDGER, "result Anna +20 Bruno -20 date:2025-03-01");

        assertThat(club.preview().fix("/ledger result bruno -20 anna +20 1 March 2025"))
                .endsWith("2025 again");
        club.after(LEDGER, "result Anna +20 Bruno -20 again date:2025-03-01; edit 1 result Anna +5 Bruno -5 game:3");
        assertThat(club.enter("/standings poker 2025").at("/poker/Anna")).hasToString("{\"nights\":2,\"net\":25}");
    }

    @Test
    void aBuyInEighteenHoursLaterAsksWhetherItIsTheSameNight() {
        club.later(Duration.ofHours(17))
                .after(LEDGER, "cashout Anna 6000 chips")
                .later(Duration.ofHours(18));

        assertThat(club.enter("/ledger buyin Dario 20").get("choices"))
                .extracting(JsonNode::asText)
                .containsExactly("/ledger buyin Dario 20 game:1", "/ledger end game:1");
        club.after(LEDGER, "buyin Dario 20 game:1; rebuy Dario");
    }

    @Test
    void anEntryIsReplacedByTaps() {
        club.after(LEDGER, "rebuy Anna; rebuy Bruno")
                .tap("/ledger history", "2, Replace, Cash out, Carla, 5, 0, 0, ✓ 500 chips");

        assertThat(accounts(club)).isEqualTo("Anna 20/0, Bruno 40/0, Carla 20/5");
    }

    @Test
    void deletingTheOpeningKeepsTheLock() {
        club.after(LEDGER, "cancel; buyin Anna 20 locked; buyin Bruno 20; delete 1");

        assertThat(club.reads(LEDGER)).contains("Locked");
    }

    /** The texts are as that release stored them. In it a second cash-out added to the first. */
    @Test
    void aNightOfAnEarlierReleaseIsMendableAndCountsAsPaid() {
        List<String> stored = List.of(
                "buyin directions=buyin,buyin,buyin ids=anna,bruno,carla names=Anna,Bruno,Carla cents=2000,2000,2000 currency=%E2%82%AC locks=0",
                "buyin directions=buyin ids=bruno names=Bruno cents=2000 currency=%E2%82%AC locks=0",
                "cashout directions=cashout ids=anna names=Anna cents=5000 currency=%E2%82%AC locks=0",
                "cashout directions=cashout,cashout ids=anna,bruno names=Anna,Bruno cents=500,2000 currency=%E2%82%AC locks=0",
                "end nets=3500,-1750,-1750 difference=-500 from=1,2 to=0,0 cents=1750,1750 fewest=1");
        Club old = new Club().storing(request -> new Recorder<>(LEDGERS, request).begin(stored.get(0)));
        stored.stream()
                .skip(1)
                .forEach(entry -> old.storing(request -> {
                    Recorder<Ledger> recorder = new Recorder<>(LEDGERS, request);
                    return recorder.add(recorder.finder().require(1), entry);
                }));

        assertThat(old.enter("/ledger debts").get("transfers")).isEmpty();
        old.enter(old.preview().fix("/ledger cancel Bruno's rebuy"));
        old.after(LEDGER, "edit 2 cashout Anna 35 game:1");
        assertThat(LedgerCashTest.transfers(old.enter(LEDGER))).isEqualTo("Carla>Anna 20");
        assertThat(old.enter("/standings poker").at("/poker/Anna/net").asInt()).isEqualTo(20);
        assertThat(old.enter("/ledger debts").get("transfers")).isEmpty();
    }

    /** A mend is accepted just when the night could have been entered so, and then gives that very night. */
    @Test
    void aMendedNightEqualsTheNightEnteredRightly() {
        Random random = new Random(23);
        int accepted = 0;
        for (int round = 0; round < Effort.of(12, 60); round++) {
            Club mended = new Club();
            List<String> entries = new ArrayList<>();
            for (int tries = 0; tries < 9; tries++) {
                String entry = tries == 8 && random.nextBoolean() ? "end spread" : anyEntry(random, entries.isEmpty());
                if (isAccepted(mended, entry)) {
                    entries.add(entry);
                }
            }
            int index = random.nextInt(entries.size());
            String verb = List.of("edit", "delete", "insert").get(random.nextInt(3));
            String entry = verb.equals("delete") ? "" : anyEntry(random, index == 0);
            String mend = verb + " " + (index + 1) + " " + entry;
            if (!verb.equals("insert")) {
                entries.remove(index);
            }
            if (!entry.isEmpty()) {
                entries.add(index, entry);
            }
            Club right = new Club();
            boolean isPossible = entries.stream().allMatch(one -> isAccepted(right, one));

            assertThat(isAccepted(mended, mend))
                    .as("%s giving %s", mend, entries)
                    .isEqualTo(isPossible);
            if (isPossible) {
                accepted++;
                for (String view : List.of(LEDGER, "/ledger debts", "/standings poker")) {
                    assertThat(mended.enter(view))
                            .as("%s giving %s", mend, entries)
                            .isEqualTo(right.enter(view));
                }
            }
        }
        assertThat(accepted).isBetween(Effort.of(5, 25), Effort.of(11, 59));
    }

    private static String anyEntry(Random random, boolean opens) {
        String name = NAMES.get(random.nextInt(NAMES.size()));
        String other = NAMES.get(random.nextInt(NAMES.size()));
        int amount = 10 * (1 + random.nextInt(5));
        if (opens) {
            return "buyin Anna Bruno Carla €" + amount + " chips:" + 1000 * (1 + random.nextInt(3));
        }
        List<String> entries = List.of(
                "buyin " + name + " " + amount,
                "buyin " + name + " " + amount + " paid",
                "rebuy " + name,
                name + " mezza posta",
                name + " is in for " + 2 * amount + " total",
                "everyone but Anna rebuys",
                "cashout " + name + " €" + amount,
                "cashout " + name + " " + 33 * amount + " chips",
                "cashout " + name + " €5 more",
                "bank \"" + name + "\"",
                "expense \"" + name + "\" " + amount + " pizza",
                "\"" + name + "\" lent \"" + other + "\" " + amount);
        return entries.get(random.nextInt(entries.size()));
    }

    private static boolean isAccepted(Club club, String entry) {
        return club.enter("/ledger " + entry).get("ok").asBoolean();
    }

    private static String accounts(Club club) {
        return club.enter(LEDGER).get("players").properties().stream()
                .map(player -> player.getKey() + " " + player.getValue().get("in") + "/"
                        + player.getValue().get("out"))
                .collect(Collectors.joining(", "));
    }
}
