package dev.arbitro.game.poker.art;

import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;

/** A range as the 13 by 13 grid: pairs on the diagonal, suited hands above it and offsuit hands below. */
public final class RangeGrid {
    private static final int STEP = 24;
    private static final int CELL = STEP - 1;
    private static final int RIM = 2;
    private static final int BASELINE = 15;
    private static final SizedFont LABEL = new SizedFont(10);

    public static final int SIZE = Rank.ALL.size() * STEP - 1;

    private RangeGrid() {}

    /** The grid alone, under a caption. */
    public static byte[] png(Range range, String caption) {
        Canvas canvas = new Canvas(TableArt.CARDS_TOP + SIZE + 3 * TableArt.MARGIN);
        TableArt.drawPanel(canvas, TableArt.MARGIN, TableArt.CARDS_TOP + SIZE + TableArt.MARGIN, false);
        canvas.writeCentered(caption, TableArt.NAME, Canvas.WIDTH / 2, TableArt.MARGIN + TableArt.BASELINE, Ink.IVORY);
        draw(canvas, range, Range.anyHand(), (Canvas.WIDTH - SIZE) / 2, TableArt.MARGIN + TableArt.CARDS_TOP);
        return canvas.png();
    }

    public static void draw(Canvas canvas, Range range, Range possible, int left, int top) {
        for (Rank row : Rank.ALL) {
            for (Rank column : Rank.ALL) {
                drawCell(canvas, range, possible, row, column, left + offsetOf(column), top + offsetOf(row));
            }
        }
    }

    /** A cell is filled if the range has all of its hands that are still possible, and outlined if it has some. */
    private static void drawCell(Canvas canvas, Range range, Range possible, Rank row, Rank column, int x, int y) {
        boolean isSuited = row.compareTo(column) > 0;
        Range cell = Range.of(row, column, isSuited ? Range.Suits.SUITED : Range.Suits.OFFSUIT)
                .intersection(possible);
        int missing = cell.minus(range).size();
        Ink label = Ink.DIM;
        if (missing == cell.size()) {
            canvas.fill(x, y, CELL, CELL, Ink.FELT);
        } else {
            canvas.fill(x, y, CELL, CELL, row == column ? Ink.LIME : isSuited ? Ink.SKY : Ink.CORAL);
            label = missing == 0 ? Ink.BLACK : Ink.IVORY;
            if (missing > 0) {
                canvas.fill(x + RIM, y + RIM, CELL - 2 * RIM, CELL - 2 * RIM, Ink.PANEL);
            }
        }
        String ranks = isSuited ? "" + row.letter() + column.letter() : "" + column.letter() + row.letter();
        String suits = row == column ? "" : isSuited ? "s" : "o";
        canvas.writeCentered(ranks + suits, LABEL, x + STEP / 2, y + BASELINE, label);
    }

    private static int offsetOf(Rank rank) {
        return (Rank.ACE.ordinal() - rank.ordinal()) * STEP;
    }
}
