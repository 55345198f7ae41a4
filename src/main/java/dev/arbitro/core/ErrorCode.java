package dev.arbitro.core;

import dev.arbitro.core.text.Ids;

/** Why a request was refused. A game lists its own codes in an enum that implements this. */
public interface ErrorCode {

    String name();

    /** The value of JSON's {@code error}. */
    default String id() {
        return Ids.fromName(name());
    }
}
