package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Optional;

/** Joins a hand with everything else that a {@code /riichi} text says. */
@FunctionalInterface
interface QueryMaker {

    RiichiQuery make(Hand hand, Tile winningTile, boolean isTileAssumed);

    /** A win on the named tile, or else on the last concealed tile of the hand. */
    default RiichiQuery wonOn(Hand hand, Optional<Tile> named) {
        if (named.isPresent()) {
            return make(hand, named.get(), false);
        }
        Tile last = hand.concealed().get(hand.concealed().size() - 1);
        return make(hand.minus(last), last, true);
    }
}
