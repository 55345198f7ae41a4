package dev.arbitro.game.mahjong.art;

import static dev.arbitro.picture.Ink.BLUE;
import static dev.arbitro.picture.Ink.GREEN;
import static dev.arbitro.picture.Ink.IVORY;
import static dev.arbitro.picture.Ink.RED;

import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.picture.Ink;

/** The patterns of the circles. Places are measured from the middle of the face. */
record Circles(Brush brush, boolean allRed) {
    static void draw(Brush brush, Tile tile) {
        new Circles(brush, tile.isRed()).pattern(tile.rank());
    }

    private void pattern(int rank) {
        switch (rank) {
            case 1 -> wheel();
            case 2 -> {
                row(-18, 15, 0, GREEN);
                row(15, 15, 0, BLUE);
            }
            case 3 -> diagonal(-1, 17, 20, 11.5, BLUE, RED, GREEN);
            case 4 -> {
                row(-16, 13, 29, BLUE, GREEN);
                row(16, 13, 29, GREEN, BLUE);
            }
            case 5 -> {
                row(-20, 11, 35, BLUE, GREEN);
                row(0, 11, 0, RED);
                row(20, 11, 35, GREEN, BLUE);
            }
            case 6 -> {
                row(-24, 10, 24, GREEN, GREEN);
                row(2, 10, 24, RED, RED);
                row(23, 10, 24, RED, RED);
            }
            case 7 -> {
                diagonal(-20, 19, 5, 8.5, GREEN, GREEN, GREEN);
                row(6, 8.5, 22, RED, RED);
                row(25, 8.5, 22, RED, RED);
            }
            case 8 -> {
                for (int y = -29; y <= 25; y += 18) {
                    row(y, 8.5, 21, BLUE, BLUE);
                }
            }
            default -> {
                row(-22, 9.5, 20.5, BLUE, BLUE, BLUE);
                row(0, 9.5, 20.5, RED, RED, RED);
                row(22, 9.5, 20.5, GREEN, GREEN, GREEN);
            }
        }
    }

    private void row(double y, double radius, double spacing, Ink... inks) {
        diagonal(y, spacing, 0, radius, inks);
    }

    private void diagonal(double y, double across, double down, double radius, Ink... inks) {
        for (int i = 0; i < inks.length; i++) {
            double step = i - (inks.length - 1) / 2.0;
            coin(Brush.X + step * across, Brush.Y + y + step * down, radius, allRed ? RED : inks[i]);
        }
    }

    private void coin(double x, double y, double radius, Ink ink) {
        brush.disc(ink, x, y, radius);
        brush.disc(IVORY, x, y, radius * 0.6);
        brush.disc(ink, x, y, radius * 0.42);
    }

    private void wheel() {
        double y = Brush.Y - 2;
        brush.disc(GREEN, Brush.X, y, 29);
        for (int spoke = 0; spoke < 12; spoke++) {
            double angle = spoke * Math.PI / 6;
            brush.disc(IVORY, Brush.X + 23 * Math.cos(angle), y + 23 * Math.sin(angle), 2.8);
        }
        brush.disc(IVORY, Brush.X, y, 17);
        coin(Brush.X, y, 14, RED);
    }
}
