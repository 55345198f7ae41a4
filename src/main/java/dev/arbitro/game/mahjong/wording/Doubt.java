package dev.arbitro.game.mahjong.wording;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * An assumption that decides whether a hand wins, or what it is worth. The reply says it first, and offers the others.
 *
 * @param assumed completes "If won …"
 * @param otherwise a sentence on what the others would be worth
 */
public record Doubt(Text assumed, Text otherwise, List<Action> offers) {

    /**
     * How one family finds the doubts about a win.
     *
     * @param totalAfter what the win is worth after a button's change
     * @param outcome words the values that give one total
     */
    public record Finder(
            Bundle words, int total, ToIntFunction<String> totalAfter, BiFunction<Integer, Choice, Text> outcome) {

        /** A doubt, if any of the other values would change the total. */
        public <T> Stream<Doubt> about(Function<List<T>, Choice> thing, T assumed, List<T> values) {
            Choice others = thing.apply(values).where(change -> totalAfter.applyAsInt(change) != total);
            List<Text> outcomes = new ArrayList<>();
            others.byTotal(totalAfter).forEach((other, alike) -> outcomes.add(outcome.apply(other, alike)));
            Text otherwise = words.say(others.key().replace("with.", "doubt."), Text.join("; ", outcomes));
            return outcomes.isEmpty()
                    ? Stream.empty()
                    : Stream.of(new Doubt(thing.apply(List.of(assumed)).phrase(), otherwise, others.buttons()));
        }
    }

    public static Text assumedIn(List<Doubt> doubts) {
        return Text.and(doubts.stream().map(Doubt::assumed).toList());
    }
}
