package dev.arbitro.game.mahjong.rules.table;

/**
 * The figures of a game, in points.
 *
 * @param returnScore the score from which a result is measured
 * @param target the score that somebody must reach, where the rules play to one
 */
public record Stakes(int start, int returnScore, int target, Uma uma) {
    public int players() {
        return uma.byPlace().size();
    }

    /** What first place takes besides its uma. */
    public int oka() {
        return (returnScore - start) * players();
    }
}
