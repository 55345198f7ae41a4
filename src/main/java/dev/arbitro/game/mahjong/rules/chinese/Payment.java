package dev.arbitro.game.mahjong.rules.chinese;

/**
 * Who pays the winner what. The dealer is like anyone else.
 *
 * @param discarder 0 on a self-drawn win
 * @param others what each of the rest pays
 */
public record Payment(boolean selfDrawn, int discarder, int others) {
    public static Payment byEach(int amount) {
        return new Payment(true, 0, amount);
    }

    public static Payment onDiscard(int discarder, int others) {
        return new Payment(false, discarder, others);
    }

    public int total() {
        return selfDrawn ? 3 * others : discarder + 2 * others;
    }
}
