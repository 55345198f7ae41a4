package dev.arbitro.game.shout;

import dev.arbitro.core.ErrorCode;

enum ShoutError implements ErrorCode {
    UNKNOWN_SHOUT,
    MIXED_SHOUTS,
    NOT_A_PREFIX
}
