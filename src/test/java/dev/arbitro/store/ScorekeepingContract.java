package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.Response;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.store.EffectStore;
import dev.arbitro.core.store.GameStore;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.testing.Player;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An entry counts exactly once, and only for those who may make it, on either database. */
abstract class ScorekeepingContract extends ChatFixture {
    static final String START = "/table start Anna Bruno Carla Dario";
    static final String RON = "/table ron Carla 3 30 from Bruno";
    static final String PAID = "Bruno pays 3900 to Carla";

    private static final Place TOPIC = new Place(Player.PLACE.chat(), "7");
    private static final Place ELSEWHERE = Place.wholeChat(new ChatId("test", "2"));

    @BeforeEach
    void startGame() {

        say(member("opener"), START);
    }

    @Test
    void aRedeliveryGetsItsFirstAnswerFromAnyCopyAndAddsNothing() {
        Sender sender = member("1");
        String first = say(sender, RON);
        say(member("2"), "/table draw");

        assertThat(read(anotherCopy().respond(sender, typed(RON)))).isEqualTo(first);
        assertThat(entries()).isEqualTo(3);
    }

    @Test
    void aRedeliveredUndoOrEndIsNotDoneAgain() {
        say(member("1"), RON);
        Sender undoer = member("1");
        Sender ender = member("1");

        assertThat(say(undoer, "/table undo")).isEqualTo(say(undoer, "/table undo"));
        assertThat(say(ender, "/table end")).isEqualTo(say(ender, "/table end"));
        assertThat(entries()).isEqualTo(2);
    }

    @Test
    void aCommitWhoseAnswerNeverCameIsFoundByTheRedelivery() {
        Storage real = SqlStorage.on(open(), Clock.systemUTC());
        EffectStore unanswered = (place, source, effect) -> {
            real.effects().commit(place, source, effect);
            throw new StoreException("no answer", null, true);
        };
        Sender sender = member("1");

        assertThat(read(copyWith(real, unanswered).respond(sender, typed(RON)))).contains("whether that was saved");
        assertThat(say(sender, RON)).startsWith(PAID);
        assertThat(entries()).isEqualTo(2);
    }

    @Test
    void twoCopiesThatGetOneUpdateAtOnceRecordItOnce() {
        Sender sender = member("1");

        List<Response> answers = atOnce(4, copy -> copy.respond(sender, typed(RON)));

        assertThat(answers).allSatisfy(answer -> assertThat(read(answer)).startsWith(PAID));
        assertThat(entries()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"'Draw, Nobody', 4", "Undo, 2"})
    void playersWhoPressOneButtonAtOnceRecordOnce(String taps, int entries) {
        say(member("1"), RON);
        say(member("1"), RON);
        ChatAction.Press press = lastOf(taps);

        List<Response> answers =
                atOnce(4, copy -> copy.respond(member(UUID.randomUUID().toString()), press));

        assertThat(answers)
                .filteredOn(answer -> answer.kind() == Response.Kind.RULING)
                .hasSize(1);
        assertThat(answers)
                .filteredOn(answer -> read(answer).contains("recorded nothing"))
                .hasSize(3);
        assertThat(entries()).isEqualTo(entries);
    }

    @Test
    void differentEntriesAtOnceAreAllRecordedEachOnTheOneBefore() {
        atOnce(4, copy -> copy.respond(member("1"), typed("/table abort")));

        assertThat(say(member("1"), "/table")).startsWith("East 1 · 4 honba");
    }

    @Test
    void aNameThatSitsDownTwiceAtOnceGetsOneTable() {
        List<Response> answers = atOnce(4, copy -> copy.respond(member("1"), typed("/table start Elena Fabio Gina")));

        assertThat(answers)
                .filteredOn(answer -> answer.kind() == Response.Kind.RULING)
                .hasSize(1);
    }

    @Test
    void aRepairsButtonRecordsOnceAndOnlyWhileNothingHasFollowedIt() {
        ChatAction press = new ChatAction.Press(RON, "try:" + Checksum.of(RON), Optional.empty());
        Envelope overtaken = member("1").envelope();
        Envelope refusal = member("1").envelope();

        assertThat(read(chat.respond(member("1").with(refusal), press))).startsWith(PAID);
        assertThat(read(chat.respond(member("2").with(refusal), press))).startsWith(PAID);
        assertThat(read(chat.respond(member("1").with(overtaken), press))).startsWith("More has been recorded");
        assertThat(entries()).isEqualTo(2);
    }

    @Test
    void autocompleteAndPreviewsRecordNothing() {
        chat.suggest(member("1"), "table", "ron Carla 3 30 from Bruno");
        chat.respond(member("1"), new ChatAction.Preview(RON));

        assertThat(entries()).isOne();
    }

    @Test
    void anEditReplacesItsEntryForAsLongAsThatStands() {
        Sender sender = member("1");
        say(sender, RON);

        assertThat(say(editOf(sender), "/table ron Carla 2 30 from Dario"))
                .contains("Bruno 25000 · Carla 27000 · Dario 23000");
        assertThat(say(editOf(sender), "/table ron Carla 2 30 from Zed")).contains("The entry stands");
        assertThat(say(editOf(sender), "/table tsumo Anna mangan")).contains("Anna 37000 · Bruno 21000");
        say(member("2"), "/table draw");
        assertThat(say(editOf(sender), RON)).startsWith("Entry 2 is now").contains("East 3 · 1 honba");
        assertThat(entries()).isEqualTo(3);
        say(member("2"), "/table delete 2");
        assertThat(say(editOf(sender), RON)).startsWith("I can't apply that edit");
    }

    @Test
    void anEditOfARefusedCommandCountsUnlessMoreWasEnteredSince() {
        Sender first = member("1");
        Sender second = member("1");

        assertThat(say(editOf(second), RON)).startsWith(PAID);
        assertThat(say(editOf(first), RON)).startsWith("More has been recorded");
    }

    @Test
    void anEditedStartMendsItsNames() {
        Sender sender = member("1");
        say(sender, "/table start Elena Fabio Gna");

        assertThat(say(editOf(sender), "/table start Elena Fabio Gina"))
                .startsWith("Entry 1 is now: New game: Elena, Fabio and Gina");
        assertThat(say(member("1"), "/table history Gina")).startsWith("Game 2: 1 entry");
    }

    @Test
    void withTheStoreDownAnEntryIsRefusedAndARulingIsNot() {
        opened.forEach(Database::close);

        assertThat(List.of(RON, START, "/table", "/standings"))
                .allSatisfy(line -> assertThat(say(member("1"), line)).contains("can't reach my database"));
        assertThat(say(member("1"), "/riichi 123m456p789s23s55p +1s")).contains("1000");
    }

    @Test
    void aLockedOrFinishedGameIsForItsOpenerAndTheAdmins() {
        say(member("1"), "/table end");
        say(member("opener"), "/table start Elena Fabio Gina locked");

        assertThat(say(member("1"), "/table undo Anna")).startsWith("This game is over");
        assertThat(say(member("1"), "/table draw Elena")).startsWith("This game is locked");
        assertThat(chat.respond(member("1").withRole(Sender.Role.UNKNOWN), typed("/table draw Elena"))
                        .kind())
                .isEqualTo(Response.Kind.ROLE_NEEDED);
        assertThat(say(member("opener"), "/table draw Elena")).startsWith("Draw");
        assertThat(say(admin(), "/table undo Anna")).startsWith("Undone");
        assertThat(List.of("forget", "forget confirm", "remove 1"))
                .allSatisfy(task ->
                        assertThat(say(member("1"), "/standings " + task)).startsWith("Only this chat's admins"));
    }

    @Test
    void aCommandWithNoNameFindsItsTableOrAsks() {
        say(member("2"), "/table start Elena Fabio Gina");
        String board = chat.respond(member("2"), typed("/table show game:1"))
                .rendered()
                .commandLine()
                .orElseThrow();
        Sender replier = member("2").with(new Envelope("2", 0, false, board));

        assertThat(say(member("3"), "/table draw"))
                .startsWith("Several tables are open")
                .contains("/table draw game:2");
        assertThat(say(member("2"), "/table abort")).contains("Elena");
        assertThat(say(replier, "/table abort")).contains("Anna");
        assertThat(say(member("2"), "/table history")).contains("(by opener)", "(by 2)");
    }

    @Test
    void aGameBelongsToItsPlaceAndTheStandingsToTheChat() {
        assertThat(say(member("1", TOPIC), RON + " game:1")).startsWith("There is no game 1 here");
        say(member("1"), "/table end");

        assertThat(say(member("1", TOPIC), "/standings")).startsWith("Anna leads");
        assertThat(say(member("1", ELSEWHERE), "/standings")).startsWith("No finished games");
        assertThat(say(member("1", ELSEWHERE), "/table")).startsWith("No game is open");
    }

    @Test
    void aChatThatMovesKeepsItsGamesBesideAnyThatTheNewOneHas() {
        say(member("1"), "/table result Elena 50000 Fabio 35000 Gina 20000");
        say(member("1", ELSEWHERE), "/table result Elena 50000 Fabio 35000 Gina 20000");
        GameStore games = new SqlGames(open());

        games.move(Player.PLACE.chat(), ELSEWHERE.chat());
        games.move(Player.PLACE.chat(), ELSEWHERE.chat());

        assertThat(say(member("1", ELSEWHERE), RON)).startsWith(PAID);
        assertThat(say(member("1", ELSEWHERE), "/standings")).startsWith("Elena leads with +90.0 after 2 games");
        assertThat(games.seenFrom(ELSEWHERE).head().games()).isEqualTo(3);
        assertThat(games.seenFrom(Player.PLACE).head()).isEqualTo(LogHead.EMPTY);
    }

    @Test
    void mergeRemoveAndUndoChangeTheStandings() {
        say(member("1"), "/table end");
        say(member("1"), "/table result Ana 50000 Fabio 30000 Gina 15000 Ivo 5000");
        say(admin(), "/standings merge Ana Anna");
        assertThat(say(admin(), "/standings")).startsWith("Anna leads with +95.0 after 2 games");

        say(admin(), "/standings remove 2");
        assertThat(say(admin(), "/standings")).startsWith("Anna leads with +35.0 after 1 game");

        say(admin(), "/table undo");
        assertThat(say(admin(), "/standings")).startsWith("No finished games");
    }

    @Test
    void forgettingErasesTheChatAndNoOldMessageOrButtonBringsItBack() {
        Sender sender = member("1");
        say(sender, "/table result Elena 50000 Fabio 35000 Gina 20000");
        say(admin(), "/settings rules:ema");
        say(member("1", ELSEWHERE), START);
        ChatAction.Press draw = lastOf("Draw, Nobody");

        say(admin(), "/standings forget confirm");

        assertThat(say(sender, "/table result Elena 50000 Fabio 35000 Gina 20000"))
                .startsWith("That was already done");
        assertThat(say(admin(), "/standings")).startsWith("No finished games");
        assertThat(say(admin(), START)).contains("Tenhou");
        assertThat(read(chat.respond(member("1"), draw))).startsWith("That game is no longer stored");
        assertThat(say(member("1", ELSEWHERE), RON)).startsWith(PAID);
    }

    @Test
    void aChatHasALimitOfGames() {
        open().run(sql -> sql.update("UPDATE game_log SET games = ?", GameLog.MAX_GAMES));

        assertThat(say(member("1"), "/table start Elena Fabio Gina")).contains("the most that I keep");
        assertThat(say(member("1"), RON)).startsWith(PAID);
    }

    @Test
    void theStandingsReadEveryPageOfScores() {
        Participant anna = new Participant("anna", "Anna");
        List<FinalScore> scores = IntStream.range(0, 10_001)
                .mapToObj(row -> new FinalScore("riichi", LocalDate.of(2026, 1, 1 + row % 3), 1, anna, 1000, 1, 0))
                .toList();
        LogEntry entry = new LogEntry("", 1, "", 0, "1", "", Instant.EPOCH);
        new SqlEffects(open(), Clock.systemUTC())
                .commit(
                        ELSEWHERE,
                        "1",
                        new Effect.Append(0, "other", 1, 0, List.of(entry), 1, false, List.of(), scores));

        assertThat(say(member("1", ELSEWHERE), "/standings")).contains("+10001.0");
    }

    @Test
    void theFirstFormatOfAnEntryIsReadWithoutAskingTheRules() {
        open().run(sql -> sql.update(
                "INSERT INTO game_entry VALUES (?, 1, 2, ?, 2, 'old', 0, '1', 'Anna', 0)",
                Player.PLACE.chat().key(),
                "ron subjects=1 winners=2 values=960 han=3 fu=30 liable=-1 fed=0 penalty=0 paid=0,-4000,4000,0 taken=0,0,0,0"
                        + " deal=1 honba=0 sticks=0 scores=25000,21000,29000,25000 penalties=0,0,0,0"));

        assertThat(say(member("1"), "/table history")).contains("Bruno pays 4000 to Carla (by Anna)", "Carla 29000");
    }

    private ChatAction.Press lastOf(String taps) {
        return lastOf("/table show Anna", taps);
    }

    int entries() {
        return Integer.parseInt(say(member("1"), "/table history Anna").replaceAll("(?s)Game \\d+: (\\d+) .*", "$1"));
    }
}
