package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Players;

/** Who pays the winner what, honba included. With three players, the absent player's share of a tsumo is lost. */
public sealed interface Payment {
    /** What a honba adds to each opponent's share. */
    int HONBA = 100;

    /** A riichi deposit. */
    int STICK = 1000;

    static Payment of(Value value, boolean dealer, boolean tsumo, int honba, Players players) {
        if (!tsumo) {
            return new Ron(share(value, dealer ? 6 : 4) + forHonba(honba, players));
        }
        int doubled = share(value, 2) + HONBA * honba;
        return dealer
                ? new DealerTsumo(doubled, players)
                : new Tsumo(doubled, share(value, 1) + HONBA * honba, players);
    }

    /** What the honba add to a win in all. */
    static int forHonba(int honba, Players players) {
        return players.opponents() * HONBA * honba;
    }

    /** Each share is rounded up to a hundred by itself. */
    private static int share(Value value, int times) {
        return (value.basicPoints() * times + 99) / 100 * 100;
    }

    int sum();

    /** All that the winner collects, with the deposits on the table. */
    default int total(int sticks) {
        return sum() + STICK * sticks;
    }

    /** The discarder pays for everyone. */
    record Ron(int discarder) implements Payment {
        @Override
        public int sum() {
            return discarder;
        }
    }

    /** The dealer pays double. */
    record Tsumo(int dealer, int nonDealer, Players players) implements Payment {
        /** How many pay the smaller share. */
        public int nonDealers() {
            return players.opponents() - 1;
        }

        @Override
        public int sum() {
            return dealer + nonDealers() * nonDealer;
        }
    }

    /** Everyone pays the dealer double. */
    record DealerTsumo(int nonDealer, Players players) implements Payment {
        @Override
        public int sum() {
            return players.opponents() * nonDealer;
        }
    }
}
