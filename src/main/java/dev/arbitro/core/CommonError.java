package dev.arbitro.core;

/** The error codes that belong to no one game. */
public enum CommonError implements ErrorCode {
    UNKNOWN_COMMAND,
    UNKNOWN_TOPIC,
    BAD_OPTION,
    TOO_LONG,
    CONTRADICTION,
    AMBIGUOUS,
    NOT_ALLOWED,
    UNAVAILABLE,
    INTERNAL_ERROR
}
