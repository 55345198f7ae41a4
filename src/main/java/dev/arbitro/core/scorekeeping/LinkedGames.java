package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.core.log.Timeline;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The games that another game opens, as a tournament opens its tables. They are ordinary games, but for the source of
 * the entries that were made for them. Each is read once in a turn.
 */
public final class LinkedGames {

    private static final String SOURCE = "linked/";

    private final Request request;
    private final Request.Caller caller;
    private final LogHead head;
    private final Map<Integer, Optional<LoggedGame>> read = new HashMap<>();

    public LinkedGames(Request request) {
        this.request = request;
        this.caller = request.requireCaller();
        this.head = caller.log().head();
    }

    /** Whether another game opened this one. */
    public static boolean isLinked(KeptGame<?> game) {
        return isLinked(game.log().get(0));
    }

    private static boolean isLinked(LogEntry row) {
        return row.source().contains(SOURCE);
    }

    /** What another game entered is taken back only there, so that the two agree. */
    static void requireOwn(KeptGame<?> game) {
        if (game.timeline().latestMend().isEmpty() && isLinked(game.latestLine().logged())) {
            throw Refusal.of(CommonError.CONTRADICTION, 0, ScoreWords.WORDS.say("undo.linked"))
                    .withExample("/tournament undo")
                    .toException();
        }
    }

    public LocalDate today() {
        return request.today();
    }

    public int nextNumber() {
        return head.lastGame() + 1;
    }

    /** Empty if it is not yet stored, or has been removed. */
    public <G extends KeptGame<G>> Optional<G> stored(GameKind<G> kind, int number) {
        return read.computeIfAbsent(number, caller.log()::game)
                .filter(game -> game.kind().equals(kind.command()))
                .map(game -> kind.read(number, game.entries()));
    }

    /** As its players left it, even if the other game has cancelled it since. */
    public <G extends KeptGame<G>> Optional<G> played(GameKind<G> kind, int number) {
        return stored(kind, number)
                .map(game -> isPutAside(game) ? game.asOf(game.log().size() - 1) : game);
    }

    private static boolean isPutAside(KeptGame<?> game) {
        return game.isDiscarded() && isLinked(game.lastLogged());
    }

    public <G extends KeptGame<G>> G opened(GameKind<G> kind, int number, List<String> entries) {
        return kind.read(number, Entries.of(entries.stream().map(this::row).toList()));
    }

    public <G extends KeptGame<G>> Effect.Append open(GameKind<G> kind, int number, List<String> entries) {
        return Appends.of(kind, Optional.empty(), opened(kind, number, entries), head, request);
    }

    public <G extends KeptGame<G>> Optional<Effect.Append> putAside(GameKind<G> kind, G game) {
        return game.isDiscarded() ? Optional.empty() : Optional.of(add(kind, game, kind.cancelEntry(game)));
    }

    /** A game that its own players cancelled stays so. */
    public <G extends KeptGame<G>> Optional<Effect.Append> bringBack(GameKind<G> kind, G game) {
        return isPutAside(game) ? Optional.of(add(kind, game, Timeline.UNDO)) : Optional.empty();
    }

    public <G extends KeptGame<G>> Optional<Effect.Append> moveTo(LocalDate day, GameKind<G> kind, G game) {
        return game.isDiscarded()
                ? Optional.empty()
                : Optional.of(add(kind, game, Replay.onDay(game, day).text()));
    }

    public <G extends KeptGame<G>> Effect.Append add(GameKind<G> kind, G game, String entry) {
        return Appends.of(kind, Optional.of(game), game.plus(row(entry)), head, request);
    }

    private LogEntry row(String text) {
        return caller.entry(text, head).unsaid(SOURCE);
    }
}
