package dev.arbitro.game.poker.ledger.tournament;

import dev.arbitro.core.tournament.format.Verb;

/** The verbs of a poker tournament. */
enum FieldVerb implements Verb {
    OUT('o', Takes.PLAYERS, Access.RECORDS),
    REBUY('y', Takes.AMOUNTS, Access.RECORDS),
    ADDON('t', Takes.AMOUNTS, Access.RECORDS),
    CHOP('p', Takes.AMOUNTS, Access.RECORDS),
    BLINDS('i', Takes.NOTHING, Access.READS);

    @SuppressWarnings("ImmutableEnumChecker") // A record of constants.
    private final Traits traits;

    FieldVerb(char key, Takes takes, Access access) {
        this.traits = new Traits(key, takes, access);
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public String example() {
        return this == CHOP ? "chop Anna 5000 Bruno 3000" : Verb.super.example();
    }
}
