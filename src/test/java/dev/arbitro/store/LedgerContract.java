package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.Autocomplete.Suggestion;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.testing.Player;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Money counts exactly once, and only from those who may enter it, on either database. */
abstract class LedgerContract extends ChatFixture {
    private static final String REBUY = "/ledger rebuy Bruno";

    @BeforeEach
    void openLedger() {
        say(member("1"), "/ledger buyin Anna Bruno €20");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void entriesCountOnceThroughCrashesAndRedeliveries(int seed) {
        Random random = new Random(seed);
        Storage real = SqlStorage.on(open(), Clock.systemUTC());
        ChatService crashing = copyWith(real, (place, source, effect) -> {
            if (random.nextBoolean()) {
                real.effects().commit(place, source, effect);
            }
            throw new StoreException("crashed", null, true);
        });
        List<Runnable> redeliveries = new ArrayList<>();
        List<Integer> standing = new ArrayList<>(List.of(40));
        for (int step = 0; step < 25; step++) {
            boolean undoes = standing.size() > 1 && random.nextInt(4) == 0;
            int amount = 1 + random.nextInt(50);
            String line = undoes ? "/ledger undo" : "/ledger buyin P" + random.nextInt(5) + " " + amount;
            Sender sender = member("2");
            IntStream.range(0, random.nextInt(3)).forEach(crash -> crashing.respond(sender, typed(line)));
            redeliveries.add(() -> say(sender, line));
            say(sender, line);
            redeliveries.get(random.nextInt(redeliveries.size())).run();

            if (undoes) {
                standing.remove(standing.size() - 1);
            } else {
                standing.add(amount);
            }
            assertThat(board())
                    .startsWith(
                            "€" + standing.stream().mapToInt(Integer::intValue).sum() + " on the table");
        }
    }

    @Test
    void twoCopiesThatGetOneUpdateAtOnceRecordItOnce() {
        Sender sender = member("2");

        assertThat(atOnce(4, copy -> copy.respond(sender, typed(REBUY))))
                .allSatisfy(answer -> assertThat(read(answer)).startsWith("Bruno rebuys for €20\n€60"));
        assertThat(board()).startsWith("€60");
    }

    @ParameterizedTest
    @CsvSource({"'Rebuy, Bruno +€20', €60", "'Cash out, Anna, 5, ✓ €5', €35", "'Join, Me: €20', €60"})
    void playersWhoPressOneButtonAtOnceRecordOnce(String taps, String onTable) {
        ChatAction.Press press = lastOf("/ledger", taps);
        List<Response> answers = atOnce(4, copy -> copy.respond(member("2"), press));

        assertThat(answers)
                .filteredOn(answer -> read(answer).contains("recorded nothing"))
                .hasSize(3);
        assertThat(board()).startsWith(onTable + " on the table");
    }

    @Test
    void firstBuyInsAtOnceShareOneLedger() {
        say(member("1"), "/ledger cancel");
        atOnce(4, copy -> copy.respond(member("2"), typed("/ledger buyin Carla 10")));

        assertThat(say(member("1"), "/ledger history")).startsWith("Night 2: 4 entries");
    }

    @Test
    void aRedeliveredBuyInOpensNoNewLedgerEvenAfterTheChatIsForgotten() {
        Sender sender = member("2");
        say(sender, "/ledger buyin Carla 20");
        say(member("1"), "/ledger cashout Anna 60");
        say(member("1"), "/ledger end");

        say(sender, "/ledger buyin Carla 20");
        assertThat(board()).startsWith("2 transfers");
        say(admin(), "/standings forget confirm");
        assertThat(say(sender, "/ledger buyin Carla 20")).startsWith("That was already done");
        assertThat(board()).startsWith("No ledger is open");
        assertThat(say(admin(), "/standings poker")).startsWith("No finished games");
    }

    @Test
    void theSpreadButtonHoldsOnlyForTheDifferenceThatItShowed() {
        String line = "/ledger end spread 40 game:1";
        ChatAction repair = new ChatAction.Press(line, "try:" + Checksum.of(line), Optional.empty());
        ChatAction tap = lastOf("/ledger", "Settle up, Spread it");
        Envelope refusal = member("1").envelope();
        say(member("2"), "/ledger cashout Anna 35");

        assertThat(read(chat.respond(member("1").with(refusal), repair))).startsWith("More has been recorded");
        assertThat(read(chat.respond(member("1"), repair))).contains("€5 less came out");
        assertThat(read(chat.respond(member("1"), tap))).contains("recorded nothing");
        assertThat(board()).startsWith("€5 on the table");
    }

    @Test
    void anEditReplacesItsEntryHoweverOld() {
        say(member("1"), "/ledger cancel");
        Sender sender = member("2");
        say(sender, "/ledger buyin Crala 200");

        assertThat(say(editOf(sender), "/ledger buyin Carla 20")).contains("20 on the table");
        assertThat(board()).doesNotContain("Crala");
        assertThat(say(editOf(sender), "/ledger cashout Carla 20")).contains("The entry stands");
        say(member("2"), "/ledger rebuy Carla");
        assertThat(say(editOf(sender), "/ledger buyin Carla 50")).startsWith("Entry 1 is now");
        assertThat(board()).startsWith("100 on the table");
    }

    @Test
    void autocompleteAndPreviewsRecordNothing() {
        assertThat(chat.suggest(member("1"), "ledger", "cashout B"))
                .extracting(Suggestion::text)
                .contains("cashout Bruno");
        chat.suggest(member("1"), "ledger", "rebuy Bruno");
        chat.respond(member("1"), new ChatAction.Preview(REBUY));

        assertThat(board()).startsWith("€40");
    }

    @Test
    void withTheStoreDownAnEntryIsRefusedAndSettlingIsNot() {
        opened.forEach(Database::close);

        assertThat(List.of(REBUY, "/ledger", "/ledger end"))
                .allSatisfy(line -> assertThat(say(member("1"), line)).contains("can't reach my database"));
        assertThat(say(member("1"), "/settle Anna +5 Bruno -5")).startsWith("Bruno pays 5 to Anna");
    }

    @Test
    void aLockedOrSettledNightIsForItsOpenerAndTheAdmins() {
        say(member("2"), "/ledger end spread");
        assertThat(say(member("2"), "/ledger undo")).startsWith("This night is settled");

        say(member("1"), "/ledger buyin Anna Bruno 20 locked");
        assertThat(say(member("2"), REBUY)).startsWith("This ledger is locked");
        assertThat(say(member("1"), REBUY)).contains("60 on the table");
        assertThat(say(admin(), REBUY)).contains("80 on the table");
    }

    @Test
    void aLedgerBelongsToItsPlaceAndTheStandingsToTheChat() {
        Place topic = new Place(Player.PLACE.chat(), "7");
        assertThat(say(member("1", topic), REBUY + " game:1")).startsWith("There is no night 1 here");

        say(member("1"), "/ledger cashout Anna 32.50 Bruno 7.50");
        say(member("1"), "/ledger end");
        assertThat(say(member("1", topic), "/standings")).startsWith("Anna leads with +€12.50 after 1 night");
        assertThat(say(member("1", Place.wholeChat(new ChatId("test", "2"))), "/standings"))
                .startsWith("No finished games");
    }

    @Test
    void meIsTheSendersAccountOrTheirTypedName() {
        Sender bruno = member("8");
        Sender zoe = member("9");

        assertThat(say(bruno.with(new Envelope("bruno", 0, false, "")), "/ledger rebuy me"))
                .contains("Bruno: in €40");
        assertThat(say(zoe.with(new Envelope("Zoe", 0, false, "")), "/ledger I buy in for 30"))
                .contains("Zoe: in €30");
        assertThat(say(member("1"), "/ledger cashout <@9> 5")).startsWith("Zoe cashes out €5");
    }

    @Test
    void theFirstFormatOfAnEntryIsReadWithoutSearchingAgain() {
        List<String> entries = List.of(
                "buyin directions=buyin,cashout ids=zo%C3%AB,anna names=Zo%C3%AB,Anna cents=2000,6000 currency=%E2%82%AC locks=0",
                "end nets=4000,-2000,-2000 difference=0 from=1,2,1 to=2,0,0 cents=500,2500,1500 fewest=0");
        for (String entry : entries) {
            open().run(sql -> sql.update(
                    "INSERT INTO game_entry VALUES (?, 1, ?, ?, 2, 'old', 0, '1', 'Anna', 0)",
                    Player.PLACE.chat().key(),
                    2 + entries.indexOf(entry),
                    entry));
        }

        assertThat(board()).contains("Bruno pays €5 to Zoë", "Anna +€40");
    }

    @Test
    void aFullLedgerCanStillBeSettled() {
        open().run(sql -> sql.update("""
                WITH RECURSIVE run(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM run WHERE n < ?)
                INSERT INTO game_entry SELECT chat, game, n, entry, revision, 'copy', 0, user_id, user_name, 0 FROM game_entry, run
                """, GameLog.MAX_ENTRIES));

        assertThat(say(member("1"), REBUY)).contains("the most that I keep");
        assertThat(say(member("1"), "/ledger end spread")).startsWith("Nobody owes anything");
    }

    private String board() {
        return say(member("1"), "/ledger");
    }
}
