package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.text.Ids;
import java.util.Optional;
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
        Optional<Integer> page = MendPath.pageIn(tap.path());
        if (page.isPresent()) {
            return recorder.history(game, page.get());
        }
        if (tap.path().charAt(0) == MendPath.RESPELL) {
            return Newcomers.likenessAt(tap.path(), game, recorder.request().players())
                    .filter(unused -> tap.seen() == game.log().size())
                    .orElseThrow(() -> outOfDate("tap.stale"))
                    .mend(game, kind, recorder::add);
        }
        Optional<MendPath> mend = MendPath.in(tap.path());
        if (mend.isPresent()) {
            return tap.seen() < game.log().size() ? overtaken(tap, mend.get(), game) : mend(game, mend.get());
        }
        Step<E> step = root.apply(game.asOf(tap.seen())).follow(tap.path()).orElseThrow(() -> outOfDate("tap.stale"));
        if (runs(step, Step.Task.HISTORY)) {
            return recorder.history(game, 1);
        }
        return tap.seen() < game.log().size() ? overtaken(tap, step, game) : take(step, tap.path(), game);
    }

    private GameRuling<G> mend(G game, MendPath path) {
        if (path.number() < 1 || path.number() > game.standing().size()) {
            throw outOfDate("tap.stale");
        }
        if (path.kind().isEmpty()) {
            return recorder.history(game).entry(path.number()).restrictedBy(recorder.restriction(game));
        }
        if (path.kind().get() == Mend.Kind.DELETE) {
            return recorder.delete(game, path.number());
        }
        G draft = game.draft(new Entries.Gap(path.kind().get(), path.number()));
        recorder.requireOpen(draft);
        return take(
                root.apply(draft).follow(path.rest()).orElseThrow(() -> outOfDate("tap.stale")), path.rest(), draft);
    }

    private GameRuling<G> take(Step<E> step, String path, G game) {
        if (step instanceof Step.Menu<E> menu) {
            GameRuling<G> question = GameRuling.of(
                    recorder.kind(), game, unused -> recorder.kind().board(game).ask(asked(menu, path, game), path));
            return question.restrictedBy(recorder.restriction(question.game()));
        }
        if (step instanceof Step.Enter<E> last) {
            return enter.apply(game, last.entry());
        }
        return runs(step, Step.Task.UNDO) ? recorder.undo(game) : recorder.cancel(game);
    }

    /** Each question of a mend says which entry it is about. */
    private Step.Menu<E> asked(Step.Menu<E> menu, String path, G game) {
        return game.gap()
                .map(gap -> new Step.Menu<>(
                        WORDS.say(
                                "mend.ask." + Ids.of(gap.kind()),
                                path.isEmpty() ? WORDS.say("mend.what") : menu.question(),
                                gap.number()),
                        menu.rows(),
                        menu.gathered()))
                .orElse(menu);
    }

    private GameRuling<G> movedOn(GameRuling<G> afresh) {
        return afresh.with(reply -> reply.note(recorder.kind().words().say("tap.moved-on")));
    }

    private boolean runs(Step<E> step, Step.Task task) {
        return step instanceof Step.Run<E> run && run.task() == task;
    }

    /** An entry's number records nothing, and so leads to that entry wherever it now stands. */
    private GameRuling<G> overtaken(Tap tap, MendPath path, G game) {
        return game.asOf(tap.seen()).standing().stream()
                .filter(shown -> path.kind().isEmpty() && shown.number() == path.number())
                .flatMap(shown -> game.standing().stream().filter(line -> line.row() == shown.row()))
                .findAny()
                .map(line -> mend(game, new MendPath(line.number(), path.kind(), "")))
                .orElseGet(() -> movedOn(recorder.history(game, 1)));
    }

    /** A first tap that only asks begins afresh on the present state. Choices that were made for an earlier one are dropped. */
    private GameRuling<G> overtaken(Tap tap, Step<E> step, G game) {
        if (!(step instanceof Step.Menu)) {
            throw outOfDate("tap.stale");
        }
        boolean beginsAfresh =
                tap.path().length() == 1 && root.apply(game).follow(tap.path()).orElse(null) instanceof Step.Menu;
        return movedOn(follow(Tap.on(game, beginsAfresh ? tap.path() : "")));
    }

    private RefusalException outOfDate(String key) {
        return recorder.kind()
                .refusal(ScoreError.OUT_OF_DATE, key)
                .withExample("/" + recorder.kind().command())
                .toException();
    }
}
