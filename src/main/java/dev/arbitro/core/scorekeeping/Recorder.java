package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/** Turns an entry into the effect that stores it, once the limits and the sender's rights allow it. */
public final class Recorder<G extends KeptGame<G>> {
    private final GameKind<G> kind;
    private final Request.Caller caller;
    private final LogHead head;
    private final GameFinder<G> finder;

    /** It reads the log's head, and so must be made before any game is read. */
    public Recorder(GameKind<G> kind, Request.Caller caller) {
        this.kind = kind;
        this.caller = caller;
        this.head = caller.log().head();
        this.finder = new GameFinder<>(kind, caller);
    }

    GameKind<G> kind() {
        return kind;
    }

    Request.Caller caller() {
        return caller;
    }

    LogHead head() {
        return head;
    }

    public GameFinder<G> finder() {
        return finder;
    }

    /** For a message or press that is delivered again: the confirmation that it got, or should have got, the first time. */
    public Optional<Ruling> repeated() {
        return finder.ifHere(caller.log().withEntryFromSource(caller.source()))
                .<Ruling>map(game -> {
                    int seen =
                            game.log().stream().map(LogEntry::source).toList().lastIndexOf(caller.source()) + 1;
                    return GameRuling.of(kind, game.asOf(seen), Board::confirm);
                })
                .or(() -> caller.log().hasApplied(caller.source())
                        ? Optional.of(Notice.alreadyDone())
                        : Optional.empty());
    }

    /** Records a new game's first entry. */
    public GameRuling<G> begin(String entry) {
        if (head.games() >= GameLog.MAX_GAMES) {
            throw Refusal.of(ScoreError.LIMIT_REACHED, 0, WORDS.say("limit.games", GameLog.MAX_GAMES))
                    .withExample("/standings export")
                    .toException();
        }
        return store(Optional.empty(), kind.read(head.lastGame() + 1, Entries.of(List.of(caller.entry(entry, head)))));
    }

    /**
     * Records a later entry.
     *
     * @param before the stored game or, for a correction, what is left of it {@link #withoutLatest}
     */
    public GameRuling<G> add(G stored, G before, String entry) {
        return store(Optional.of(stored), before.plus(caller.entry(entry, head)));
    }

    public GameRuling<G> cancel(G stored, G before) {
        requireOpen(before);
        return add(stored, before, kind.cancelEntry(before));
    }

    public GameRuling<G> undo(G stored) {
        if (stored.standing().isEmpty()) {
            throw Refusal.of(ScoreError.NOTHING_OPEN, 0, WORDS.say("undo.nothing"))
                    .toException();
        }
        return store(Optional.of(stored), withoutLatest(stored));
    }

    G withoutLatest(G game) {
        return game.plus(caller.entry(KeptGame.UNDO, head));
    }

    public void requireOpen(G game) {
        if (!game.isOpen()) {
            throw kind.refusal(ScoreError.NOTHING_OPEN, "game.closed", game.number())
                    .toException();
        }
    }

    /** What to tell a sender who may change this game only as an admin. */
    Optional<Text> restriction(G game) {
        if (game.opener().equals(caller.user())) {
            return Optional.empty();
        }
        if (game.isFinished()) {
            return Optional.of(kind.words().say("rights.finished"));
        }
        return game.isLocked() ? Optional.of(kind.words().say("rights.locked")) : Optional.empty();
    }

    private GameRuling<G> store(Optional<G> stored, G after) {
        int kept = stored.map(game -> game.log().size()).orElse(0);
        if (!fits(after)) {
            throw kind.refusal(ScoreError.LIMIT_REACHED, "limit.entries", GameLog.MAX_ENTRIES)
                    .withExample(kind.line("end " + after.reference()))
                    .toException();
        }
        if (after.isOpen()) {
            kind.requireRoom(stored, after, finder);
        }
        List<LogEntry> added = after.log().subList(kept, after.log().size());
        return Newcomers.to(after, stored, caller.log())
                .announcedIn(GameRuling.of(kind, after, Board::confirm))
                .storing(new Effect.Append(
                        head.revision(),
                        kind.command(),
                        after.number(),
                        kept,
                        added,
                        after.openingNumber(),
                        after.isOpen(),
                        after.isOpen() ? after.participants() : List.of(),
                        after.finalScores()))
                .restrictedBy(stored.flatMap(this::restriction).or(() -> discardRestriction(after)));
    }

    /** A full game can always be ended. It has spare room for winding up, and a cancel leaves some for its undo. */
    private static boolean fits(KeptGame<?> after) {
        int excess = after.log().size() - GameLog.MAX_ENTRIES;
        if (excess <= 0 || after.isFinished()) {
            return true;
        }
        return after.isDiscarded()
                ? excess < GameLog.SPARE_ENTRIES
                : excess <= GameLog.SPARE_ENTRIES && (after.endsInUndo() || after.isWindingUp());
    }

    private Optional<Text> discardRestriction(G after) {
        return after.isDiscarded()
                        && !caller.place().hasAdmins()
                        && !after.opener().equals(caller.user())
                ? Optional.of(WORDS.say("rights.discard"))
                : Optional.empty();
    }
}
