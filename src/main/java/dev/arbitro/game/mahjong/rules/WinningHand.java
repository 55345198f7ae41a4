package dev.arbitro.game.mahjong.rules;

import java.util.Optional;

/** A hand of thirteen and the tile that is said to complete it, which the player may not have named. */
public record WinningHand(Hand hand, Tile tile, boolean isTileAssumed) {

    /** A win on the named tile, or else on the last concealed tile of the hand. */
    public static WinningHand of(Hand hand, Optional<Tile> named) {
        if (named.isPresent()) {
            return new WinningHand(hand, named.get(), false);
        }
        Tile last = hand.concealed().get(hand.concealed().size() - 1);
        return new WinningHand(hand.minus(last), last, true);
    }

    public Hand full() {
        return hand.plus(tile);
    }
}
