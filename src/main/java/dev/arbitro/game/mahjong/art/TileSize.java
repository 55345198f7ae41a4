package dev.arbitro.game.mahjong.art;

/** The hand itself is large; tiles that comment on it are small. */
enum TileSize {
    LARGE(72, 98, 9),
    SMALL(60, 82, 10);

    private final int width;
    private final int height;
    private final int mostInRow;

    TileSize(int width, int height, int mostInRow) {
        this.width = width;
        this.height = height;
        this.mostInRow = mostInRow;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int mostInRow() {
        return mostInRow;
    }
}
