package dev.arbitro.game.mahjong.rules.riichi;

/** Who pays the winner what, honba included. */
public sealed interface Payment {
    /** What a honba adds to each of three shares. */
    int HONBA = 100;

    /** A riichi deposit. */
    int STICK = 1000;

    static Payment of(Value value, boolean dealer, boolean tsumo, int honba) {
        if (!tsumo) {
            return new Ron(share(value, dealer ? 6 : 4) + 3 * HONBA * honba);
        }
        int doubled = share(value, 2) + HONBA * honba;
        return dealer ? new DealerTsumo(doubled) : new Tsumo(doubled, share(value, 1) + HONBA * honba);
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
    record Tsumo(int dealer, int nonDealer) implements Payment {
        @Override
        public int sum() {
            return dealer + 2 * nonDealer;
        }
    }

    /** Everyone pays the dealer double. */
    record DealerTsumo(int nonDealer) implements Payment {
        @Override
        public int sum() {
            return 3 * nonDealer;
        }
    }
}
