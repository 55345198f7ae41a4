package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The cards typed for one hand, the board or the dead cards, in one word or several.
 *
 * @param place such as "on the board", for refusals; empty for a command's only group
 */
public record CardGroup(Optional<Text> place, List<CardRun> runs) {
    public static CardGroup at(Text place, List<CardRun> runs) {
        return new CardGroup(Optional.of(place), runs);
    }

    public static CardGroup of(List<CardRun> runs) {
        return new CardGroup(Optional.empty(), runs);
    }

    public List<TypedCard> cards() {
        if (runs.size() == 1) {
            return runs.get(0).cards();
        }
        List<TypedCard> cards = new ArrayList<>();
        for (CardRun run : runs) {
            cards.addAll(run.cards());
        }
        return cards;
    }

    public int size() {
        int size = 0;
        for (CardRun run : runs) {
            size += run.cards().size();
        }
        return size;
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    public boolean hasSuits() {
        for (CardRun run : runs) {
            if (!run.hasSuits()) {
                return false;
            }
        }
        return true;
    }

    /** Whether it is one range, or two ranks with no suits. */
    public boolean mayBeRange() {
        return size() == 2 && runs.stream().allMatch(run -> run.isReadable() && !run.hasSuits());
    }

    /** The whole hands that its range lists, each as a group. */
    public List<CardGroup> listedHands() {
        return runs.stream()
                .flatMap(run -> run.listedHands().stream())
                .map(hand -> new CardGroup(place, List.of(hand)))
                .toList();
    }

    /** The rest of its range. */
    public Range unlistedHands() {
        return runs.get(0)
                .range()
                .orElseGet(() -> Range.of(cards().get(0).rank(), cards().get(1).rank(), Range.Suits.ANY));
    }

    /** The cards from one index up to another. */
    public List<CardRun> slice(int from, int to) {
        List<CardRun> sliced = new ArrayList<>();
        int start = 0;
        for (CardRun run : runs) {
            int end = start + run.cards().size();
            if (start < to && end > from) {
                sliced.add(run.slice(Math.max(from, start) - start, Math.min(to, end) - start));
            }
            start = end;
        }
        return sliced;
    }

    /** From its first card in the text to its last: a board's streets may be typed in any order. It must not be empty. */
    public Word word() {
        Word first = runs.get(0).word();
        Word last = first;
        for (CardRun run : runs) {
            first = run.word().position() < first.position() ? run.word() : first;
            last = run.end() > last.end() ? run.word() : last;
        }
        return first.through(last);
    }

    /** Where a wrong size shows: on its last character. */
    public int end() {
        return runs.get(runs.size() - 1).end() - 1;
    }

    /** "K♠ on the board" */
    Text locate(Text card) {
        return place.map(where -> Text.join(" ", List.of(card, where))).orElse(card);
    }
}
