package dev.arbitro.game.mahjong.rules.chinese;

/** How the winning tile came. */
public enum Circumstance {
    DISCARD,
    SELF_DRAWN,
    /** The wall's last tile. */
    LAST_DRAW,
    LAST_DISCARD,
    /** Drawn after a kong. */
    REPLACEMENT,
    /** Added by another player to a pung. */
    ROBBED_KONG,
    /** The other three of its kind were in sight. */
    LAST_COPY,
    /** The dealer's first fourteen tiles. */
    FIRST_DRAW,
    /** The dealer's first discard. */
    FIRST_DISCARD;

    public boolean isDraw() {
        return this == SELF_DRAWN || this == LAST_DRAW || this == REPLACEMENT || this == FIRST_DRAW;
    }

    public boolean isDiscard() {
        return !isDraw() && this != LAST_COPY;
    }

    boolean isFirstTurn() {
        return this == FIRST_DRAW || this == FIRST_DISCARD;
    }

    /** Whether one win cannot have come both ways. */
    public boolean contradicts(Circumstance other) {
        return rulesOut(other) || other.rulesOut(this);
    }

    private boolean rulesOut(Circumstance other) {
        return (isDraw() && other.isDiscard())
                || (this == LAST_DISCARD && other == ROBBED_KONG)
                || (isFirstTurn() && other != this && other != DISCARD && other != SELF_DRAWN);
    }
}
