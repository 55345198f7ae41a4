package dev.arbitro.game.mahjong.rules.table;

/** What a chombo costs: points off the final result or, where that is 0, a mangan paid to the others. */
public record ChomboPenalty(int offResult) {
    public static final ChomboPenalty REVERSE_MANGAN = new ChomboPenalty(0);

    public boolean isReverseMangan() {
        return offResult == 0;
    }
}
