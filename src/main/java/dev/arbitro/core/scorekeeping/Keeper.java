package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import java.util.List;
import java.util.Optional;

/** One kind of game's side of a message or a press. {@link Mends} does all the mending with it. */
public interface Keeper<G extends KeptGame<G>> {
    Ruling tapped(Tap tap);

    /** Rules on a text that mends nothing. */
    Ruling typed(Input input);

    /** Whether the text only asks, and so leaves an entry that its message once made as it is. */
    boolean onlyReads(Input input);

    /** The game that a mend is about, which may be over: the one with this number, or else the likeliest for this text. */
    G find(Optional<Integer> number, Input text);

    /** Records the entry that the text says, in this game. It may be a {@linkplain KeptGame#draft draft}, with no entry yet. */
    Ruling enter(G game, Input entry);

    /** The entries that a word other than a number names, as {@code E2} names a hand. */
    default List<Line> entriesCalled(G game, Word label) {
        return List.of();
    }

    /** The entries that ended a hand, where a game has hands. */
    default List<Line> hands(G game) {
        return List.of();
    }

    /** Whether the text, if it is no entry, adds something to an earlier one in the open game: "Bruno has paid". */
    default boolean isAfterthought(Input input) {
        return false;
    }

    /**
     * Texts for {@link #enter} that say this entry with a part changed, the likeliest first. Those that get no ruling are
     * dropped. None if the correction cannot be about such an entry.
     */
    List<String> restated(G game, Line line, Correction correction);
}
