package dev.arbitro.game.poker.reading.group;

import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a text of cards says, whole or not.
 *
 * @param game the one that was named, or else the likeliest for these piles
 * @param piles the seats, boards and dead cards, in the order typed
 * @param fits whether the hands and the board have the game's sizes
 * @param isStakesAlone whether nobody has shown, so that every number is an amount
 * @param firstLeftOver where the first word stands that found no place; beyond the text if none does
 */
public record DealParts(
        DealOptions options, Variant game, List<Pile> piles, boolean fits, boolean isStakesAlone, int firstLeftOver) {

    /** Whether a word that was not read stands in this pile, or before or just after it, and may be what it lacks. */
    public boolean mayLack(Pile pile) {
        return firstLeftOver <= pile.word().end() + ", ".length();
    }

    public List<Pile> seats() {
        return those(pile -> pile.role() == Pile.Role.SEAT);
    }

    public List<Pile> showing() {
        return those(Pile::isShowing);
    }

    /** The first board's streets. */
    public List<Pile> streets() {
        return those(pile -> pile.role().isFirstBoard());
    }

    public List<Pile> reruns() {
        return those(pile -> pile.role().isRerun());
    }

    public int boardSize() {
        int size = 0;
        for (Pile street : streets()) {
            size += street.size();
        }
        return size;
    }

    public List<Cards> pieces() {
        return piles.stream().flatMap(pile -> pile.pieces().stream()).toList();
    }

    private List<Pile> those(Predicate<Pile> wanted) {
        List<Pile> found = new ArrayList<>(piles);
        found.removeIf(wanted.negate());
        return found;
    }
}
