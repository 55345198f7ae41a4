package dev.arbitro.game.mahjong.art;

/** The hand itself is large; other tiles, such as indicators and waits, are small. */
enum TileSize {
    LARGE(72, 98, 9),
    SMALL(60, 82, 10);

    private final int width;
    private final int height;
    private final int maxPerRow;

    TileSize(int width, int height, int maxPerRow) {
        this.width = width;
        this.height = height;
        this.maxPerRow = maxPerRow;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int maxPerRow() {
        return maxPerRow;
    }
}
