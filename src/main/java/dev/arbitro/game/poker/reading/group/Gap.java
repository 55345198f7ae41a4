package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.reading.scan.Cards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How two pieces of a pile were typed. */
enum Gap {
    /** Single cards: {@code Ah Kh}. */
    TOGETHER,
    /** A single card after a word of several, or words with no space between: {@code 2c7d9h 3s}, {@code AsKs,QhQd}. */
    EITHER,
    /** By a comma, a bracket or a line break, or as words of several cards: {@code AhKh QsQd}. */
    APART;

    /** The gap before each piece. Where every card has a comma after it, the commas part nothing. */
    static List<Gap> of(List<Cards> pieces, Input input) {
        List<Gap> gaps = new ArrayList<>(List.of(APART));
        boolean isListOfSingles = true;
        for (int index = 1; index < pieces.size(); index++) {
            Cards before = pieces.get(index - 1);
            Cards piece = pieces.get(index);
            boolean isWide = isWide(input, before.word().end(), piece.word().position());
            isListOfSingles &= isWide && before.size() == 1 && piece.size() == 1;
            boolean isSpaced = input.text().startsWith(" ", piece.word().position() - 1);
            gaps.add(
                    isWide || (isSpaced && piece.size() > 1)
                            ? APART
                            : before.size() + piece.size() > 2 ? EITHER : TOGETHER);
        }
        if (isListOfSingles) {
            Collections.fill(gaps.subList(1, gaps.size()), TOGETHER);
        }
        return gaps;
    }

    /** A comma, a dash or a slash parts cards only with a space beside it. */
    static boolean isWide(Input input, int from, int to) {
        for (int at = from; at < to; at++) {
            if ((to - from > 1 ? ";|()[]{}\n,.-/" : ";|\n")
                            .indexOf(input.lines().charAt(at))
                    >= 0) {
                return true;
            }
        }
        return false;
    }
}
