package dev.arbitro.core.reading.scan;

/** A word after a number that makes it money, or thousands. */
record Unit(String currency, int factor) implements Meaning {}
