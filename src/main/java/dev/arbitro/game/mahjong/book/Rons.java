package dev.arbitro.game.mahjong.book;

import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Value;

/** What a win off a discard pays at a table of four. */
final class Rons {
    private Rons() {}

    static int pay(Value value, boolean dealer) {
        return pay(value, dealer, 0);
    }

    static int pay(Value value, boolean dealer, int honba) {
        return Payment.of(value, dealer, false, honba, Players.FOUR).sum();
    }
}
