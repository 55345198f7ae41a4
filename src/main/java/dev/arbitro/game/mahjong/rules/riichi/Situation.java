package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Collections;
import java.util.stream.Stream;

/**
 * Everything about a win but its tiles.
 *
 * @param kita the North tiles that the winner set aside, in a game of three
 */
public record Situation(Claims claims, Wind seat, Wind round, Dora dora, Dora ura, int kita) {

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

    /** The {@link Kinds} that the indicators make dora or ura dora. */
    public long doraKinds(Players players) {
        return Kinds.of(Stream.concat(dora.indicators().stream(), ura.indicators().stream())
                .map(players::doraAfter)
                .toList());
    }
}
