package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.core.tournament.format.Verb;

/** The verbs of a mahjong tournament. */
enum RoundVerb implements Verb {
    NEXT('n', Takes.NOTHING, Access.ORGANISES),
    SCHEDULE('l', Takes.NOTHING, Access.READS),
    REPLACE('r', Takes.ANYBODY, Access.ORGANISES);

    @SuppressWarnings("ImmutableEnumChecker") // A record of constants.
    private final Traits traits;

    RoundVerb(char key, Takes takes, Access access) {
        this.traits = new Traits(key, takes, access);
    }

    @Override
    public Traits traits() {
        return traits;
    }

    @Override
    public String example() {
        return this == REPLACE ? "replace Anna Elena" : Verb.super.example();
    }
}
