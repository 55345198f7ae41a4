package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Effect;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.board.Scoreboard;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.PlayReader;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.StartReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns an entry into the effect that stores it, once the limits, the seats and the sender's rights allow it. */
final class Recorder {
    static final League FOUR_PLAYERS = new League("riichi", WORDS);
    static final League THREE_PLAYERS = new League("sanma", WORDS);

    private final Request.Caller caller;
    private final LogHead head;

    /** The head must be read before the tables are. */
    Recorder(Request.Caller caller, LogHead head) {
        this.caller = caller;
        this.head = head;
    }

    TableRuling begin(StartReader.Opening opening) {
        if (head.games() >= GameLog.MAX_GAMES) {
            throw refusal(ScoreError.LIMIT_REACHED, "limit.games", GameLog.MAX_GAMES)
                    .withExample("/standings export")
                    .toException();
        }
        return store(Optional.empty(), new Table(head.lastGame() + 1, List.of(logged(opening))), List.of());
    }

    /** Replaces a game's first entry, which is also its only one. */
    TableRuling beginAgain(Table stored, StartReader.Opening opening) {
        return store(Optional.of(stored), withoutLatest(stored).plus(logged(opening)), List.of());
    }

    /**
     * Records a play.
     *
     * @param before the stored table or, for a correction, what is left of it {@link #withoutLatest}
     */
    TableRuling play(Table stored, Table before, ReadPlay read) {
        requireOpen(before);
        TableState state = before.state();
        for (int seat : read.play().riichi()) {
            if (!state.canDeclareRiichi(seat, before.rules())) {
                throw PlayReader.noStick(before, seat).toException();
            }
        }
        if (read.play() instanceof Play.Riichi riichi
                && stored.equals(before)
                && state.inRiichi().containsAll(riichi.riichi())) {
            return TableRuling.of(stored, Scoreboard::show).with(reply -> reply.note(WORDS.say("riichi.again")));
        }
        TableEntry entry = TableEntry.of(read.play(), before.rules(), state);
        return store(Optional.of(stored), before.plus(logged(EntryFormat.write(entry))), read.hands());
    }

    TableRuling cancel(Table stored, Table before) {
        requireOpen(before);
        TableEntry entry = TableEntry.of(Verb.CANCEL, Resolution.of(before.state()));
        return store(Optional.of(stored), before.plus(logged(EntryFormat.write(entry))), List.of());
    }

    TableRuling undo(Table stored) {
        if (stored.standing().isEmpty()) {
            throw refusal(ScoreError.NOTHING_OPEN, "undo.nothing").toException();
        }
        return store(Optional.of(stored), withoutLatest(stored), List.of());
    }

    Table withoutLatest(Table table) {
        return table.plus(logged(EntryFormat.UNDO));
    }

    /** What to tell a sender who may change this table only as an admin. */
    Optional<Text> restriction(Table table) {
        if (table.opener().equals(caller.user())) {
            return Optional.empty();
        }
        if (table.isFinished()) {
            return Optional.of(WORDS.say("rights.finished"));
        }
        return table.setup().isLocked() ? Optional.of(WORDS.say("rights.locked")) : Optional.empty();
    }

    static void requireOpen(Table table) {
        if (!table.isOpen()) {
            throw refusal(ScoreError.NOTHING_OPEN, "game.closed", table.number())
                    .toException();
        }
    }

    private TableRuling store(Optional<Table> stored, Table after, List<Ruling> hands) {
        int kept = stored.map(table -> table.log().size()).orElse(0);
        // A full game can still be closed.
        boolean closes = stored.filter(Table::isOpen).isPresent() && !after.isOpen();
        if (after.log().size() > GameLog.MAX_ENTRIES && !closes) {
            throw refusal(ScoreError.LIMIT_REACHED, "limit.entries", GameLog.MAX_ENTRIES)
                    .withExample("/table end " + after.reference())
                    .toException();
        }
        boolean keepsItsSeats = stored.filter(
                        table -> table.isOpen() && table.setup().equals(after.setup()))
                .isPresent();
        if (after.isOpen() && !keepsItsSeats) {
            requireRoomFor(after);
        }
        List<LogEntry> added = after.log().subList(kept, after.log().size());
        return TableRuling.of(after, board -> board.confirm(hands))
                .storing(new Effect.Append(
                        head.revision(), Table.KIND, after.number(), kept, added, after.isOpen(), scoresOf(after)))
                .restrictedBy(stored.flatMap(this::restriction));
    }

    private void requireRoomFor(Table table) {
        List<Table> others = new TableFinder(caller)
                .open().stream()
                        .filter(other -> other.number() != table.number())
                        .toList();
        for (Participant player : table.setup().players()) {
            for (Table other : others) {
                if (other.setup().players().stream().anyMatch(seated -> isSameOrNamesake(player, seated))) {
                    throw refusal(ScoreError.BAD_PLAYER, "game.seated", player.shown(), other.number())
                            .withExample("/table show " + other.reference())
                            .toException();
                }
            }
        }
        if (others.size() >= GameLog.MAX_OPEN_GAMES) {
            throw refusal(ScoreError.LIMIT_REACHED, "limit.tables", GameLog.MAX_OPEN_GAMES)
                    .withExample("/table show " + others.get(0).reference())
                    .toException();
        }
    }

    /** Two accounts are told apart by their mentions, but a plain name could mean either player. */
    private static boolean isSameOrNamesake(Participant one, Participant other) {
        boolean areAccounts = one.isAccount() && other.isAccount();
        return one.id().equals(other.id()) || (!areAccounts && one.name().equalsIgnoreCase(other.name()));
    }

    private static List<FinalScore> scoresOf(Table table) {
        TableSetup setup = table.setup();
        League league = setup.players().size() == 3 ? THREE_PLAYERS : FOUR_PLAYERS;
        List<FinalScore> scores = new ArrayList<>();
        for (Placing placing : table.placings()) {
            scores.add(new FinalScore(
                    league.id(),
                    setup.day(),
                    table.number(),
                    setup.player(scores.size()),
                    placing.result(),
                    placing.place(),
                    placing.score()));
        }
        return scores;
    }

    private LogEntry logged(StartReader.Opening opening) {
        return logged(EntryFormat.write(opening.entry(), opening.setup()));
    }

    private LogEntry logged(String text) {
        return caller.entry(text, head);
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
