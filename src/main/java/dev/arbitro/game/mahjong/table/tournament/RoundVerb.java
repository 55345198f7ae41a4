package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.core.tournament.format.Verb;

/** The verbs of a mahjong tournament. */
enum RoundVerb implements Verb {
    NEXT('n', Takes.NOTHING, Access.ORGANISES),
    SCHEDULE('l', Takes.NOTHING, Access.READS),
    REPLACE('r', Takes.ANYBODY, Access.ORGANISES);

    private final char key;
    private final Takes takes;
    private final Access access;

    RoundVerb(char key, Takes takes, Access access) {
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
        return this == REPLACE ? "replace Anna Elena" : Verb.super.example();
    }
}
