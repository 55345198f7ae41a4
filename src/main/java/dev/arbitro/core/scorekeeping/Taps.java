package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.KeptGame;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Follows a press through a game's menus. It counts only against the state that its board showed.
 *
 * @param root the first menu of a game
 * @param enter records the entry that a path ends in
 */
public record Taps<G extends KeptGame<G>, E>(
        Recorder<G> recorder, Function<G, Step<E>> root, BiFunction<G, E, GameRuling<G>> enter) {
    public GameRuling<G> follow(Tap tap) {
        GameKind<G> kind = recorder.kind();
        G game = recorder.finder()
                .numbered(tap.game())
                .filter(found -> tap.isFrom(found, recorder.head()))
                .orElseThrow(() -> outOfDate("tap.gone"));
        if (tap.path().isEmpty()) {
            return GameRuling.of(kind, game, Board::show);
        }
        Step<E> step = root.apply(game.asOf(tap.seen())).follow(tap.path()).orElseThrow(() -> outOfDate("tap.stale"));
        if (runs(step, Step.Task.HISTORY)) {
            return GameRuling.history(kind, game, 1);
        }
        if (tap.seen() < game.log().size()) {
            return overtaken(tap, step, game);
        }
        if (step instanceof Step.Menu<E> menu) {
            return GameRuling.of(kind, game, board -> board.ask(menu, tap.path()))
                    .restrictedBy(recorder.restriction(game));
        }
        if (step instanceof Step.Enter<E> last) {
            return enter.apply(game, last.entry());
        }
        return runs(step, Step.Task.UNDO) ? recorder.undo(game) : recorder.cancel(game, game);
    }

    private boolean runs(Step<E> step, Step.Task task) {
        return step instanceof Step.Run<E> run && run.task() == task;
    }

    /** A first tap that only asks begins afresh on the present state. Choices that were made for an earlier one are dropped. */
    private GameRuling<G> overtaken(Tap tap, Step<E> step, G game) {
        if (!(step instanceof Step.Menu)) {
            throw outOfDate("tap.stale");
        }
        boolean beginsAfresh =
                tap.path().length() == 1 && root.apply(game).follow(tap.path()).orElse(null) instanceof Step.Menu;
        return follow(Tap.on(game, beginsAfresh ? tap.path() : ""))
                .with(reply -> reply.note(recorder.kind().words().say("tap.moved-on")));
    }

    private RefusalException outOfDate(String key) {
        return recorder.kind()
                .refusal(ScoreError.OUT_OF_DATE, key)
                .withExample("/" + recorder.kind().command())
                .toException();
    }
}
