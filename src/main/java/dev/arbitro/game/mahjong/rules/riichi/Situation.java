package dev.arbitro.game.mahjong.rules.riichi;

/**
 * Everything about a win but its tiles.
 *
 * @param kita the North tiles that the winner set aside, in a game of three
 */
public record Situation(Claims claims, Wind seat, Wind round, Dora dora, Dora ura, int kita) {

    public Situation(Claims claims, Wind seat, Wind round, Dora dora, Dora ura) {
        this(claims, seat, round, dora, ura, 0);
    }

    public boolean isTsumo() {
        return claims.hasAny(Claims.SELF_DRAWN);
    }

    public boolean isDealer() {
        return seat == Wind.EAST;
    }

    /** The tiles that can be dora: the hand's, and the North tiles set aside. */
    public TileCounts withKita(TileCounts hand) {
        return kita == 0 ? hand : hand.plus(Collections.nCopies(kita, Tile.NORTH));
    }
}
