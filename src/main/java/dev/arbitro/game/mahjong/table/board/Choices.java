package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The pieces of every menu. */
final class Choices {

    private Choices() {}

    static List<Step.Choice<ReadPlay>> players(
            TableSetup setup, List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return numbered(seats.stream().mapToInt(seat -> seat), setup::name, next);
    }

    /** Each number is its own key. */
    static List<Step.Choice<ReadPlay>> numbered(
            IntStream numbers, IntFunction<Text> label, IntFunction<Step<ReadPlay>> next) {
        return numbers.mapToObj(
                        number -> new Step.Choice<>(Step.keyOf(number), label.apply(number), () -> next.apply(number)))
                .toList();
    }

    /** Each figure's key is its place in the list. */
    static List<Step.Choice<ReadPlay>> listed(
            List<Integer> figures, IntFunction<Text> label, IntFunction<Step<ReadPlay>> next) {
        return numbered(
                IntStream.range(0, figures.size()),
                index -> label.apply(figures.get(index)),
                index -> next.apply(figures.get(index)));
    }

    static Step.Choice<ReadPlay> choice(char key, String label, Supplier<Step<ReadPlay>> next) {
        return new Step.Choice<>(key, WORDS.say("button." + label), next);
    }

    static Step<ReadPlay> enter(Play play) {
        return new Step.Enter<>(ReadPlay.of(play));
    }

    static List<Integer> without(TableSetup setup, int seat) {
        return setup.seats().stream().filter(other -> other != seat).toList();
    }
}
