package dev.arbitro.core.scorekeeping.reading.mending;

import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Vocabulary;

/** The words that open a mend, or a correction in a player's own words. */
public enum MendWord implements Meaning {
    EDIT,
    DELETE,
    INSERT,
    DATE,
    /** May stand before an entry's number. */
    ENTRY,
    /** "Actually", "it was". */
    RATHER,
    /** Opens a correction only before a comma or another such word: "no riichi" is none. */
    NO,
    FORGOT,
    /** "Sorry", "that": opens a correction only in the past tense. */
    LOOKS_BACK,
    /** "Last hand". */
    EARLIER,
    /** Before a hand's number. */
    HAND,
    /** "Was". */
    PAST,
    /** "Delete this", "entered twice". */
    UNWANTED,
    THIS,
    /** As in "it was Carla who dealt in". */
    WHO,
    INSTEAD_OF,
    BUT;

    public static final Vocabulary VOCABULARY = Vocabulary.load(MendWord.class);

    static final Scanner SCANNER = new Scanner(VOCABULARY, Amounts::at);
}
