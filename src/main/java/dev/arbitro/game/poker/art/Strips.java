package dev.arbitro.game.poker.art;

import static dev.arbitro.game.poker.art.TableArt.BOARD_HEIGHT;
import static dev.arbitro.game.poker.art.TableArt.GAP;
import static dev.arbitro.game.poker.art.TableArt.MARGIN;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.picture.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;

/** A picture of strips from top to bottom, which are drawn once the height of the whole is known. */
public final class Strips {

    private final List<Consumer<Canvas>> drawings = new ArrayList<>();
    private int bottom = MARGIN;

    /** Begins with the board so far, if there is one. */
    public static Strips under(List<Card> board) {
        Strips strips = new Strips();
        if (!board.isEmpty()) {
            strips.add(BOARD_HEIGHT, (canvas, top) -> TableArt.drawBoard(canvas, board, card -> true, top));
        }
        return strips;
    }

    /** The drawing is given the strip's top. */
    public void add(int height, ObjIntConsumer<Canvas> drawing) {
        int top = bottom;
        drawings.add(canvas -> drawing.accept(canvas, top));
        bottom += height;
    }

    public void addPanel(int height, boolean rimmed, ObjIntConsumer<Canvas> content) {
        add(height + GAP, (canvas, top) -> {
            TableArt.drawPanel(canvas, top, height, rimmed);
            content.accept(canvas, top);
        });
    }

    public byte[] png() {
        Canvas canvas = new Canvas(bottom - GAP + MARGIN);
        drawings.forEach(drawing -> drawing.accept(canvas));
        return canvas.png();
    }
}
