package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Wind;

/** Everything about a win but its tiles. */
public record Situation(Claims claims, Wind seat, Wind round, Dora dora, Dora ura) {
    public boolean isTsumo() {
        return claims.hasAny(Claims.SELF_DRAWN);
    }

    public boolean isDealer() {
        return seat == Wind.EAST;
    }
}
