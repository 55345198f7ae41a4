package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;

/**
 * One player's win.
 *
 * @param han 0 for a hand that is known only by its limit or its payment. In the other families, its points or faan
 * @param notation the tiles or yaku that it was scored from, without what its table knew. Empty if its size was given
 */
public record WonHand(int seat, Value value, int han, int fu, String notation, Optional<Liability> liability) {

    /** The player who fed a yakuman, and what that yakuman alone is worth. */
    public record Liability(int seat, Value fed) {}

    public static WonHand of(int seat, Value value) {
        return of(seat, value, 0, 0);
    }

    public static WonHand of(int seat, Value value, int han, int fu) {
        return new WonHand(seat, value, han, fu, "", Optional.empty());
    }

    /** In a family where one count says what a hand is worth. */
    public static WonHand counting(int seat, int points) {
        return of(seat, new Value(0), points, 0);
    }

    public WonHand by(int winner) {
        return new WonHand(winner, value, han, fu, notation, liability);
    }

    public WonHand writtenAs(String text) {
        return new WonHand(seat, value, han, fu, text, liability);
    }

    public WonHand withLiable(int liable, Value fed) {
        return new WonHand(seat, value, han, fu, notation, Optional.of(new Liability(liable, fed)));
    }
}
