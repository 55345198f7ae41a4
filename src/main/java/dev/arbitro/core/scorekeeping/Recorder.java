package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Envelope;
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
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Timeline;
import dev.arbitro.core.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Turns an entry into the effect that stores it, once the limits and the sender's rights allow it. */
public final class Recorder<G extends KeptGame<G>> {
    /** A game with no entry for so long may have been forgotten. */
    private static final Duration STALE = Duration.ofHours(18);

    /** Each mend stores the later entries anew. This bounds what a game takes to read. */
    private static final int MAX_CHARACTERS = 6_000_000;

    private final GameKind<G> kind;
    private final Request request;
    private final Request.Caller caller;
    private final LogHead head;
    private final GameFinder<G> finder;

    /** It reads the log's head, and so must be made before any game is read. */
    public Recorder(GameKind<G> kind, Request request) {
        this.kind = kind;
        this.request = request;
        this.caller = request.requireCaller();
        this.head = caller.log().head();
        this.finder = new GameFinder<>(kind, caller);
    }

    GameKind<G> kind() {
        return kind;
    }

    Request request() {
        return request;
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
                    return new Confirmation<>(kind, game.asOf(seen)).ruling();
                })
                .or(() -> caller.log().hasApplied(caller.source())
                        ? Optional.of(Notice.alreadyDone())
                        : Optional.empty());
    }

    /** Records a new game's first entry. */
    public GameRuling<G> begin(String entry) {

        return store(Optional.empty(), kind.read(head.lastGame() + 1, Entries.of(List.of(caller.entry(entry, head)))));
    }

    /** Records a later entry. In a draft, that mends the game. */
    public GameRuling<G> add(G game, String entry) {
        return game.gap().isPresent()
                ? mend(new Replay<>(kind, game).with(List.of(entry)), game.whole())
                : append(game, entry);
    }

    GameRuling<G> delete(G game, int number) {
        return mend(new Replay<>(kind, game.draft(new Entries.Gap(Mend.Kind.DELETE, number))).with(List.of()), game);
    }

    /** Half of a full game's spare room is kept for winding it up. */
    GameRuling<G> mend(Mend mend, G game) {
        String text = mend.text();
        long characters = text.length()
                + game.log().stream().mapToLong(row -> row.text().length()).sum();
        if (characters > MAX_CHARACTERS || game.log().size() >= GameLog.MAX_ENTRIES + GameLog.SPARE_ENTRIES / 2) {
            throw Refusal.of(ScoreError.LIMIT_REACHED, 0, WORDS.say("limit.mends"))
                    .withExample(kind.line("undo " + game.reference()))
                    .toException();
        }
        return append(game, text);
    }

    private GameRuling<G> append(G game, String row) {
        return store(Optional.of(game), game.plus(caller.entry(row, head)));
    }

    public GameRuling<G> cancel(G game) {
        requireOpen(game);
        return add(game, kind.cancelEntry(game));
    }

    public GameRuling<G> undo(G stored) {
        if (stored.gap().isPresent()) {
            throw Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say("mend.no-entry"))
                    .toException();
        }
        if (stored.standing().isEmpty()) {
            throw Refusal.of(ScoreError.NOTHING_OPEN, 0, WORDS.say("undo.nothing"))
                    .toException();
        }
        LinkedGames.requireOwn(stored);
        return append(stored, Timeline.UNDO);
    }

    /** Page 1 has the latest entries. */
    public GameRuling<G> history(G game, int page) {
        return history(game.whole()).page(page);
    }

    History<G> history(G game) {
        return new History<>(kind, game, request.now().getZone());
    }

    /** Whether its last entry is so old that a new one may belong to another evening. */
    public boolean isStale(G game) {
        return !caller.time().isBefore(game.lastLogged().time().plus(STALE));
    }

    /** Refuses an edit of a message that made no entry, if the players may have typed it again since. */
    public void requireNothingSince(G game) {
        Envelope envelope = caller.envelope();
        if (envelope.isEdit() && game.log().stream().anyMatch(entry -> entry.message() > envelope.message())) {
            throw Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("edit.overtaken"))
                    .withExample(kind.line("history"))
                    .toException();
        }
    }

    /** A draft that stops before the opening has room for one. */
    public void requireOpen(G game) {
        if (!game.isOpen() && !(game.gap().isPresent() && game.standing().isEmpty())) {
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

        if (!fits(after)) {
            throw kind.refusal(ScoreError.LIMIT_REACHED, "limit.entries", GameLog.MAX_ENTRIES)
                    .withExample(kind.line("end " + after.reference()))
                    .toException();
        }
        Effect.Append append = Appends.of(kind, stored, after, head, request);
        return Newcomers.to(after, stored, caller.log())
                .announcedIn(new Confirmation<>(kind, after).ruling(), kind)
                .storing(append)
                .restrictedBy(stored.flatMap(this::restriction).or(() -> discardRestriction(after)));
    }

    /** A full game can always be ended. It has spare room for winding up, and a cancel leaves some for its undo. */
    private static boolean fits(KeptGame<?> after) {
        int excess = after.log().size() - GameLog.MAX_ENTRIES;
        if (excess <= 0 || after.isFinished() || Mend.isIn(after.lastLogged())) {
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
