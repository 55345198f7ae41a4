package dev.arbitro.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.chat.ChatAction;
import dev.arbitro.core.chat.ChatService;
import dev.arbitro.core.chat.Sender;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.reply.RenderedReply;
import dev.arbitro.testing.Player;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Nothing is stored, deleted or shown that nobody meant to be, on either database. */
abstract class SafeBooksContract extends ChatFixture {
    private static final String START = "/table start Anna Bruno Carla Dario";
    private static final String RESULT = "/table result Elena 50000 Fabio 35000 Gina 20000";
    private static final String SPENT = "The books have changed since that message";
    private static final ChatId CHAT = Player.PLACE.chat();

    @Test
    void whatClosesATableNeverFallsThroughToAnother() {
        say(member("other"), START);
        for (String closing : List.of("end", "cancel", "chombo Elena")) {
            say(member("1"), "/table start Elena Fabio Gina start:1000");
            say(member("1"), "/table " + closing);

            assertThat(List.of("end", "cancel", closing))
                    .allSatisfy(again ->
                            assertThat(say(member("1"), "/table " + again)).contains("That was your table"));
        }
        assertThat(say(member("1"), "/table history Anna")).startsWith("Game 1: 1 entry");
    }

    @Test
    void aTableThatBeganSinceIsEndedUnnamedOnlyOnceSomeTimeHasPassed() {
        say(member("1"), START);
        say(member("1"), "/table end");
        say(member("other"), START);
        Clock later = Clock.offset(Clock.systemUTC(), Duration.ofHours(2));
        ChatService laterChat = new ChatService(Player.REFEREE, SqlStorage.on(open(), later), later, ZoneOffset.UTC);

        assertThat(say(member("1"), "/table end")).startsWith("Game 1 is no longer open");
        laterChat.respond(member("1"), typed("/table end"));

        assertThat(say(member("1"), "/standings")).contains("after 2 games");
    }

    @Test
    void anEditedRemovalDoesNothingMore() {
        say(member("1"), RESULT);
        say(member("1"), RESULT + " again");
        Sender remover = admin();
        say(remover, "/standings remove 1");

        assertThat(List.of(
                        "/standings remove 2",
                        "/standings forget confirm",
                        "/standings merge Gina Gia",
                        "/table undo",
                        RESULT))
                .allSatisfy(line -> assertThat(say(adminsEditOf(remover), line)).startsWith(SPENT));
        assertThat(games()).isOne();
    }

    @Test
    void anEditBringsBackNothingThatWasRemovedOrForgotten() {
        for (String erasure : List.of("remove 1", "forget confirm")) {
            Sender mistyped = admin();
            Sender scorer = member("1");
            say(scorer, RESULT);
            say(adminsEditOf(mistyped), "/standings " + erasure);

            assertThat(say(editOf(scorer), RESULT + " date:2026-01-01")).startsWith(SPENT);
            assertThat(games()).isZero();
        }
    }

    @Test
    void anEditedEntryChangesOnlyItsOwnGameWhateverWasRemovedSince() {
        say(admin(), RESULT);
        say(admin(), "/ledger buyin Anna 20");
        Sender scorer = admin();
        say(scorer, START);

        assertThat(List.of("/ledger cancel", "/standings remove 1"))
                .allSatisfy(line -> assertThat(say(adminsEditOf(scorer), line)).startsWith(SPENT));
        say(admin(), "/standings remove 1");
        assertThat(say(editOf(scorer), "/table start Anna Bruno Zeno"))
                .startsWith("Entry 1 is now: New game: Anna, Bruno and Zeno");
        assertThat(say(member("2"), "/table start Zeno Ugo Vera")).startsWith("Zeno is already playing");
    }

    @Test
    void aFullLedgerTakesCashOutsAndItsCancelCanBeUndone() {
        say(member("1"), "/ledger buyin Anna Bruno 20");
        repeatFirstEntryUpTo(GameLog.MAX_ENTRIES);

        assertThat(say(member("1"), "/ledger rebuy Anna")).contains("the most that I keep");
        assertThat(say(member("1"), "/ledger cashout Anna 30000")).startsWith("Anna cashes out");
        say(member("1"), "/ledger cancel");
        assertThat(say(member("1"), "/ledger undo")).startsWith("Undone");
        say(member("1"), "/ledger cashout Bruno 10000");
        assertThat(say(member("1"), "/ledger end")).contains("Bruno pays");
    }

    @Test
    void aCancelWithNoRoomForItsUndoIsRefusedAndAnEndNeverIs() {
        say(member("1"), "/ledger buyin Anna Bruno 20");
        repeatFirstEntryUpTo(GameLog.MAX_ENTRIES + GameLog.SPARE_ENTRIES - 1);

        assertThat(say(member("1"), "/ledger cancel")).contains("the most that I keep");
        assertThat(say(member("1"), "/ledger cashout Anna 5")).startsWith("Anna cashes out");
        assertThat(say(member("1"), "/ledger end spread")).startsWith("Nobody owes anything");
    }

    @Test
    void aButtonIsOutOfDateForAnotherGameOfItsNumber() {
        say(member("1"), "/ledger buyin Xena Yuri 50");
        ChatAction.Press rebuy = lastOf("/ledger", "Rebuy, Xena +50");
        restoreEmptyBackup();
        say(member("1"), "/ledger buyin Anna Bruno 20");
        ChatAction unstamped = new ChatAction.Press(rebuy.commandLine(), "tap:1.1/r0", Optional.empty());

        assertThat(List.of(rebuy, unstamped))
                .allSatisfy(press -> assertThat(read(chat.respond(member("1"), press)))
                        .startsWith("That night is no longer stored"));
    }

    @Test
    void aButtonIsOutOfDateForAnotherCourseOfItsGame() {
        say(member("1"), "/ledger buyin Anna 20");
        say(member("1"), "/ledger buyin Xena 50");
        ChatAction.Press rebuy = lastOf("/ledger", "Rebuy, Xena +50");
        open().run(sql -> sql.update("DELETE FROM game_entry WHERE seq = 2"));
        say(member("1"), "/ledger buyin Bruno 20");

        chat.respond(member("1"), rebuy);

        assertThat(say(member("1"), "/ledger")).contains("40 on the table");
    }

    @Test
    void theButtonThatForgetsAsksAgainAboutOtherGames() {
        say(member("1"), START);
        RenderedReply question =
                chat.respond(admin(), typed("/standings forget")).rendered();
        ChatAction press = new ChatAction.Press(
                "/standings forget", question.buttons().get(0).get(0).change(), Optional.empty());
        restoreEmptyBackup();
        say(member("1"), RESULT);

        assertThat(read(chat.respond(admin(), press))).startsWith("Erase this chat's 1 game");
    }

    @Test
    void amongEqualsAGameIsItsOpenersAndTheSettingsAreEverybodys() {
        Place place = Place.amongEquals(CHAT);
        say(member("1", place), RESULT);
        say(member("1", place), START);
        say(member("2", place), "/table result Ugo 50000 Vera 35000 Zeno 20000");

        assertThat(List.of("remove 1", "forget", "forget confirm", "merge Gina Gia"))
                .allSatisfy(task -> assertThat(say(member("2", place), "/standings " + task))
                        .contains("somebody else opened"));
        assertThat(List.of("cancel Anna", "undo Anna"))
                .allSatisfy(verb ->
                        assertThat(say(member("2", place), "/table " + verb)).contains("only whoever opened"));
        assertThat(say(member("2", place), "/table draw Anna")).startsWith("Draw");
        assertThat(say(member("2", place), "/settings rules:ema")).startsWith("Settings saved");
        assertThat(say(member("2", place), "/standings merge Ugo Hugo")).contains("now count for Hugo");
        assertThat(say(member("2", place), "/standings remove 3")).startsWith("Game 3 is removed");
        assertThat(say(member("1", place), "/standings forget confirm")).contains("are erased");
    }

    @Test
    void moneyIsSeenInItsChannelAndItsThreadsUntilAnAdminSharesIt() {
        Place channel = new Place(CHAT, "1", "1", true);
        Place thread = new Place(CHAT, "11", "1", true);
        Place other = new Place(CHAT, "2", "2", true);
        playNight(channel);
        playNight(thread);
        say(member("1", channel), RESULT);

        assertThat(List.of(channel, thread))
                .allSatisfy(place ->
                        assertThat(say(member("2", place), "/standings poker")).contains("after 2 nights"));
        assertThat(List.of("", "poker", "remove"))
                .allSatisfy(text -> assertThat(
                                say(member("2", other).withRole(Sender.Role.ADMIN), "/standings " + text))
                        .doesNotContain("Xena"));
        assertThat(say(member("2", other), "/standings Xena")).contains("has no finished game");
        assertThat(say(member("2", other), "/standings export")).startsWith("3 rows");
        assertThat(say(member("2", other), "/settings money:server")).startsWith("Only this chat's admins");

        say(admin(), "/settings money:server");
        assertThat(say(member("2", other), "/standings export")).startsWith("7 rows");
    }

    @Test
    void aTelegramChatsTopicsShareTheirMoney() {
        playNight(new Place(CHAT, "7"));

        assertThat(say(member("2", new Place(CHAT, "8")), "/standings"))
                .startsWith("Xena leads")
                .doesNotContain("channel");
    }

    @Test
    void findingATableReadsNoOtherTablesEntries() {
        say(member("1"), START);
        // Whoever read this log would fail, since it undoes more than it has.
        open().run(sql -> sql.update("""
                WITH RECURSIVE run(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM run WHERE n < 3)
                INSERT INTO game_entry SELECT chat, game, n, 'undo', revision, 'copy', 0, user_id, user_name, entered_at FROM game_entry, run
                """));

        assertThat(say(member("2"), "/table start Elena Fabio Gina")).startsWith("New game");
        assertThat(say(member("2"), "/table show")).contains("Elena 35000");
        assertThat(say(member("3"), "/table Gina riichi")).contains("Gina 34000");
        assertThat(say(member("4"), "/table show")).startsWith("Several tables are open");
    }

    @Test
    void forgottenGamesAreGoneAtOnceAndHousekeepingFinishesDeletingThem() {
        say(member("1"), "/ledger buyin Anna Bruno 20");
        repeatFirstEntryUpTo(GameLog.MAX_ENTRIES);
        say(member("1"), RESULT);
        say(member("1"), START);
        Database database = open();
        database.transact(sql -> {
            SqlGames.apply(sql, Player.PLACE, new Effect.ForgetChat(3, 0));
            return 0;
        });

        assertThat(say(member("1"), "/standings")).startsWith("No finished games");
        assertThat(say(member("1"), "/table")).startsWith("No game is open");
        assertThat(say(member("1"), "/ledger show game:1")).startsWith("There is no night 1");
        assertThat(say(member("1"), "/table start anna elena zeno")).startsWith("New game: anna, elena and zeno");

        new Housekeeping(database, Clock.systemUTC(), Housekeeping.MAX_ROWS).sweep();

        for (String table : ForgottenGames.GAME_TABLES) {
            List<Integer> left =
                    database.run(sql -> sql.query("SELECT DISTINCT game FROM " + table, row -> row.getInt(1)));
            assertThat(left)
                    .as(table)
                    .isEqualTo(List.of("game_score", "due_post").contains(table) ? List.of() : List.of(4));
        }
    }

    @Test
    void theGamesAndButtonsOfSchemaThreeStillWork() {
        Place thread = new Place(CHAT, "11", "1", true);
        playNight(thread);
        Sender opener = member("1");
        say(opener, "/table start Anna Bruno Crla");
        say(member("1"), "/table undo");
        // Under schema 3 an edited message was an undo and a new entry.
        execute("""
                INSERT INTO game_entry
                SELECT chat, game, 3, REPLACE(REPLACE(entry, 'Crla', 'Carla'), 'crla', 'carla'), revision, 'edit', message_id, user_id, user_name, entered_at
                FROM game_entry WHERE game = 2 AND seq = 1""", "UPDATE game SET is_open = 1 WHERE game = 2");
        say(member("1"), "/table abort game:2");
        returnToSchemaThree();
        chat = anotherCopy();

        ChatAction press = new ChatAction.Press("/table show game:2", "tap:2.4/dk", Optional.empty());
        assertThat(read(chat.respond(member("2"), press))).startsWith("Draw");
        assertThat(say(member("3"), "/table start Carla Ugo Vera")).startsWith("Carla is already playing");
        assertThat(say(member("2", thread), "/standings")).startsWith("Xena leads");
        playNight(thread);
        assertThat(say(member("2", new Place(CHAT, "1", "1", true)), "/standings"))
                .contains("after 2 nights");
    }

    @Test
    void aGameThatWasRemovedUnderSchemaThreeStaysRemovedWhenItsMessageIsEdited() {
        Sender scorer = member("1");
        say(scorer, RESULT);
        say(admin(), "/standings remove 1");
        execute("UPDATE effect SET source = SUBSTR(source, 2) || '/1700000000/ab12'");
        returnToSchemaThree();
        chat = anotherCopy();

        assertThat(say(editOf(scorer), RESULT)).startsWith(SPENT);
        assertThat(say(editOf(member("1")), RESULT)).startsWith("Result recorded");
    }

    @Test
    void aReplyToABoardFromBeforeARestoreIsNotAboutTheGameThatNowHasItsNumber() {
        String board =
                chat.respond(member("1"), typed(START)).rendered().commandLine().orElseThrow();
        restoreEmptyBackup();
        say(member("1"), "/table start Ugo Vera Zeno");

        for (String line : List.of(board, "/table show game:1")) {
            Sender replier = member("1").with(new Envelope("1", 0, false, line));
            assertThat(say(replier, "/table draw")).startsWith("That game is no longer stored");
            assertThat(say(replier, "/table draw game:1")).startsWith("That game is no longer stored");
        }
    }

    private void playNight(Place place) {
        List.of("buyin Xena Yuri 20", "cashout Xena 40", "end")
                .forEach(entry -> say(member("1", place), "/ledger " + entry));
    }

    private void repeatFirstEntryUpTo(int entries) {
        open().run(sql -> sql.update("""
                WITH RECURSIVE run(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM run WHERE n < ?)
                INSERT INTO game_entry SELECT chat, game, n, entry, revision, 'copy', 0, user_id, user_name, 0 FROM game_entry, run
                """, entries));
    }

    private void restoreEmptyBackup() {
        ForgottenGames.GAME_TABLES.forEach(table -> execute("DELETE FROM " + table));
        execute("DELETE FROM game_log");
    }

    private void returnToSchemaThree() {
        execute(
                "DROP TABLE upload",
                "DROP TABLE due_post",
                "DROP TABLE game_player",
                "DROP TABLE player_link",
                "DROP TABLE season",
                "DROP INDEX game_score_totals",
                "ALTER TABLE game DROP COLUMN room",
                "ALTER TABLE game DROP COLUMN opening",
                "ALTER TABLE game_log DROP COLUMN forgotten",
                "ALTER TABLE game_log DROP COLUMN sealed_message",
                "ALTER TABLE game_log DROP COLUMN changed_at",
                "ALTER TABLE game_log DROP COLUMN unstamped_revision",
                "DELETE FROM schema_version WHERE version >= 4");
    }

    private void execute(String... statements) {
        Database database = opened.get(0);
        List.of(statements).forEach(statement -> database.transact(sql -> sql.update(statement)));
    }

    private Sender adminsEditOf(Sender original) {
        return editOf(original).withRole(Sender.Role.ADMIN);
    }

    private int games() {
        return new SqlGames(opened.get(0)).seenFrom(Player.PLACE).head().games();
    }
}
