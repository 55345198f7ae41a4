package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.ErrorCode;

/** The error codes of the mahjong commands. */
public enum MahjongError implements ErrorCode {
    BAD_TILE,
    BAD_MELD,
    TILE_COUNT,
    TOO_MANY_COPIES,
    INCOMPLETE_HAND,
    NO_YAKU,
    BELOW_MINIMUM,
    FURITEN
}
