package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.reading.scan.Meaning;

/** The order of the day, the month and the year in a file's dates. Its id is its word. */
public enum DayOrder implements Meaning {
    DMY,
    MDY,
    YMD
}
