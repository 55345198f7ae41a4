package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.ErrorCode;

public enum CardError implements ErrorCode {
    BAD_CARD,
    DUPLICATE_CARD,
    CARD_COUNT,
    MIXED_NOTATION,
    PLAYER_COUNT,
    BAD_PLAYER
}
