package dev.arbitro.core.tournament.format;

import dev.arbitro.core.reading.scan.Vocabulary;

/** The verbs of every tournament. */
public enum CommonVerb implements Verb {
    START('b', Takes.ANYBODY, Access.ORGANISES),
    SHOW('s', Takes.PLAYERS, Access.READS),
    ADD('a', Takes.ANYBODY, Access.RECORDS),
    /** Adds the sender. */
    JOIN('j', Takes.NOTHING, Access.RECORDS),
    DROP('d', Takes.PLAYERS, Access.ORGANISES),
    CLOCK('k', Takes.NOTHING, Access.ORGANISES),
    UNDO('u', Takes.NOTHING, Access.RECORDS),
    HISTORY('h', Takes.NOTHING, Access.READS),
    END('e', Takes.NOTHING, Access.ORGANISES),
    CANCEL('c', Takes.NOTHING, Access.ORGANISES);

    public static final Vocabulary VOCABULARY = Vocabulary.load(CommonVerb.class);

    @SuppressWarnings("ImmutableEnumChecker") // A record of constants.
    private final Traits traits;

    CommonVerb(char key, Takes takes, Access access) {
        this.traits = new Traits(key, takes, access);
    }

    @Override
    public Traits traits() {
        return traits;
    }
}
