package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The pieces of every menu. */
final class Choices {

    private Choices() {}

    static List<Step.Choice<ReadPlay>> players(
            TableSetup setup, List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return seats.stream()
                .map(seat -> new Step.Choice<>(Step.keyOf(seat), setup.name(seat), () -> next.apply(seat)))
                .toList();
    }

    static Step.Choice<ReadPlay> choice(char key, String label, Supplier<Step<ReadPlay>> next) {
        return new Step.Choice<>(key, WORDS.say("button." + label), next);
    }

    static Step<ReadPlay> enter(Play play) {
        return new Step.Enter<>(ReadPlay.of(play));
    }

    static List<List<Step.Choice<ReadPlay>>> inRows(List<Step.Choice<ReadPlay>> choices, int width) {
        List<List<Step.Choice<ReadPlay>>> rows = new ArrayList<>();
        for (int from = 0; from < choices.size(); from += width) {
            rows.add(choices.subList(from, Math.min(choices.size(), from + width)));
        }
        return rows;
    }

    static List<Integer> without(TableSetup setup, int seat) {
        return setup.seats().stream().filter(other -> other != seat).toList();
    }
}
