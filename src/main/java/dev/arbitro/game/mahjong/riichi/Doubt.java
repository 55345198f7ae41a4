package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * An assumption that decides whether a hand wins, or what it pays. The reply says it first, and offers the others.
 *
 * @param assumed completes "If won …"
 * @param otherwise a sentence on what the others would pay
 */
record Doubt(Text assumed, Text otherwise, List<Action> offers) {

    static List<Doubt> allIn(ScoredQuery scored) {
        return Stream.of(tenhou(scored), winningTile(scored), seat(scored), round(scored))
                .flatMap(Optional::stream)
                .toList();
    }

    static Text assumedIn(List<Doubt> doubts) {
        return Text.and(doubts.stream().map(Doubt::assumed).toList());
    }

    private static Optional<Doubt> tenhou(ScoredQuery scored) {
        if (!scored.query().presentation().hasBareTenhou()) {
            return Optional.empty();
        }
        int total = scored.totalAfter(ButtonChanges.TENHOU_AS_RULES);
        return Optional.of(new Doubt(
                WORDS.say("doubt.tenhou.assumed"),
                WORDS.say(total == 0 ? "doubt.tenhou.no-yaku" : "doubt.tenhou", total),
                List.of(TableButtons.of(ButtonChanges.TENHOU_AS_RULES))));
    }

    private static Optional<Doubt> winningTile(ScoredQuery scored) {
        RiichiQuery query = scored.query();
        List<Tile> kinds = query.isTileAssumed() ? query.concealedKinds() : List.of();
        return new Choice<Tile>("tile", Names::of, RiichiButtons::of).doubt(scored, query.tile(), kinds);
    }

    /** That the dealer is paid more goes without saying, so only the other seats are compared. */
    private static Optional<Doubt> seat(ScoredQuery scored) {
        List<Wind> seats = scored.query().typedSituation().isSeatAssumed()
                ? scored.rules().players().seats().stream()
                        .filter(wind -> wind != Wind.EAST)
                        .toList()
                : List.of();
        return new Choice<Wind>("seat", Names::of, RiichiButtons::seat)
                .doubt(scored, scored.situation().seat(), seats);
    }

    private static Optional<Doubt> round(ScoredQuery scored) {
        List<Wind> rounds = scored.query().typedSituation().round().isEmpty()
                ? scored.rules().players().seats()
                : List.of();
        return new Choice<Wind>("round", Names::of, RiichiButtons::round)
                .doubt(scored, scored.situation().round(), rounds);
    }

    /** One thing that can be assumed: the key of its wording, and how to name and to offer each of its values. */
    private record Choice<T>(String key, Function<T, Text> name, Function<T, Action> button) {

        Optional<Doubt> doubt(ScoredQuery scored, T assumed, List<T> options) {
            ToIntFunction<T> totalOf =
                    option -> scored.totalAfter(button.apply(option).change());
            List<T> others = options.stream()
                    .filter(option -> totalOf.applyAsInt(option) != scored.total())
                    .toList();
            return Alternatives.differences(scored.total(), others, totalOf, this::phrase)
                    .map(totals -> new Doubt(
                            phrase(List.of(assumed)),
                            WORDS.say("doubt." + key, totals),
                            others.stream().map(button).toList()));
        }

        private Text phrase(List<T> values) {
            return WORDS.say("with." + key, Text.or(values.stream().map(name).toList()));
        }
    }
}
