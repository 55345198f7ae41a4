package dev.arbitro.game.poker.ledger.tournament;

import dev.arbitro.core.tournament.format.Verb;

/** The verbs of a poker tournament. */
enum FieldVerb implements Verb {
    OUT('o', Takes.PLAYERS, Access.RECORDS),
    REBUY('y', Takes.AMOUNTS, Access.RECORDS),
    ADDON('t', Takes.AMOUNTS, Access.RECORDS),
    CHOP('p', Takes.AMOUNTS, Access.RECORDS),
    BLINDS('i', Takes.NOTHING, Access.READS);

    private final char key;
    private final Takes takes;
    private final Access access;

    FieldVerb(char key, Takes takes, Access access) {
        this.key = key;
        this.takes = takes;
        this.access = access;
    }

    @Override
    public char key() {
        return key;
    }

    @Override
    public Takes takes() {
        return takes;
    }

    @Override
    public Access access() {
        return access;
    }

    @Override
    public String example() {
        return this == CHOP ? "chop Anna 5000 Bruno 3000" : Verb.super.example();
    }
}
