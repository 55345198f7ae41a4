package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;

/**
 * One player's win.
 *
 * @param han 0 for a hand that is known only by its limit or its payment. In the other families, its points or faan
 */
public record WonHand(int seat, Value value, int han, int fu, Optional<Liability> liability) {
    /** The player who fed a yakuman, and what that yakuman alone is worth. */
    public record Liability(int seat, Value fed) {}

    public static WonHand of(int seat, Value value) {
        return new WonHand(seat, value, 0, 0, Optional.empty());
    }

    /** In a family where one count says what a hand is worth. */
    public static WonHand counting(int seat, int points) {
        return new WonHand(seat, new Value(0), points, 0, Optional.empty());
    }

    public WonHand withLiable(int liable, Value fed) {
        return new WonHand(seat, value, han, fu, Optional.of(new Liability(liable, fed)));
    }
}
