package dev.arbitro.core.tournament.format;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.text.Ids;

/** What is done in a tournament. Each is a constant of an enum, and the ids are stored in entries. */
public interface Verb extends Meaning {

    /** What follows the verb. */
    enum Takes {
        NOTHING,
        /** Some who have entered. */
        PLAYERS,
        /** The same, with amounts. */
        AMOUNTS,
        /** Some who may be new. */
        ANYBODY
    }

    enum Access {
        READS,
        RECORDS,
        /** Only the opener and the admins may. */
        ORGANISES
    }

    /** The key is that of its button. Buttons outlive releases, so a key must never change its meaning. */
    record Traits(char key, Takes takes, Access access) {}

    String name();

    Traits traits();

    default char key() {
        return traits().key();
    }

    default Takes takes() {
        return traits().takes();
    }

    default Access access() {
        return traits().access();
    }

    default String id() {
        return Ids.fromName(name());
    }

    /** A text that uses it. */
    default String example() {
        return id()
                + switch (takes()) {
                    case NOTHING -> "";
                    case PLAYERS, ANYBODY -> " Anna";
                    case AMOUNTS -> " Anna 20";
                };
    }
}
