package dev.arbitro.game.imports;

/** The change words of an import's buttons. */
final class Buttons {
    /** Before the words to add, with commas between. */
    static final String ADD = "add:";

    static final String STANDINGS = "standings";

    /** Before the number of the import's first game. */
    static final String UNDO = "undo:";

    private Buttons() {}
}
