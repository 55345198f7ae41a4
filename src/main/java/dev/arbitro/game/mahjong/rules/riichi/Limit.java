package dev.arbitro.game.mahjong.rules.riichi;

/** The fixed values that big hands are paid at, each with the han that reach it and its basic points. */
public enum Limit {
    MANGAN(5, 2000),
    HANEMAN(6, 3000),
    BAIMAN(8, 4000),
    SANBAIMAN(11, 6000),
    YAKUMAN(13, 8000);

    private final int han;
    private final int basicPoints;

    Limit(int han, int basicPoints) {
        this.han = han;
        this.basicPoints = basicPoints;
    }

    public int han() {
        return han;
    }

    int basicPoints() {
        return basicPoints;
    }
}
