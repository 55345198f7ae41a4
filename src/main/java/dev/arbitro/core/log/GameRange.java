package dev.arbitro.core.log;

/** The games with the numbers from one to another, both included. Some of them may have been removed. */
public record GameRange(int first, int last) {

    public boolean contains(int game) {
        return game >= first && game <= last;
    }
}
