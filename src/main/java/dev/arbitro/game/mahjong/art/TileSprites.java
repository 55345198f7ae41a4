package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.Sprite;
import java.awt.geom.RoundRectangle2D;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Draws each tile once for each way that it can lie. */
final class TileSprites {
    private static final Bundle INDEXES = Bundle.of(TileSprites.class, "indexes");
    private static final double CORNER = 14;

    /** How much of the tile's side shows below its face. */
    private static final double DEPTH = 6;

    private record Key(Face face, PosedTile.Pose pose, TileSize size, String index) {}

    private static final Map<Key, Sprite> SPRITES = new ConcurrentHashMap<>();

    private TileSprites() {}

    static Sprite of(PosedTile posed, TileSize size, Language language) {
        String index = posed.face() instanceof Face.Playing playing ? indexOf(playing.tile(), language) : "";
        return SPRITES.computeIfAbsent(new Key(posed.face(), posed.pose(), size, index), TileSprites::draw);
    }

    private static String indexOf(Tile tile, Language language) {
        return tile.suit().makesRuns()
                ? Integer.toString(tile.rank())
                : INDEXES.say(Ids.of(tile)).plain(language);
    }

    private static Sprite draw(Key key) {
        boolean sideways = key.pose() == PosedTile.Pose.SIDEWAYS;
        int width = sideways ? key.size().height() : key.size().width();
        int height = sideways ? key.size().width() : key.size().height();
        return Sprite.draw(width, height, pen -> {
            double scale = (double) key.size().width() / TileSize.LARGE.width();
            pen.scale(scale, scale);
            boolean faceDown = key.pose() == PosedTile.Pose.FACE_DOWN;
            double across = width / scale - 2;
            double down = height / scale - DEPTH;
            pen.setColor((faceDown ? Ink.SHADE : Ink.AMBER).color());
            pen.fill(new RoundRectangle2D.Double(1, DEPTH, across, down, CORNER, CORNER));
            pen.setColor((faceDown ? Ink.IVORY : Ink.SHADE).color());
            pen.fill(new RoundRectangle2D.Double(1, DEPTH / 2, across, down, CORNER, CORNER));
            pen.setColor((faceDown ? Ink.AMBER : Ink.IVORY).color());
            pen.fill(new RoundRectangle2D.Double(1, 0, across, down, CORNER, CORNER));
            if (sideways) {
                pen.translate(DEPTH, down);
                pen.rotate(-Math.PI / 2);
                pen.scale(down / TileFace.WIDTH, down / TileFace.WIDTH);
            }
            if (key.face() instanceof Face.Bonus bonus) {
                FlowerFace.draw(new Brush(pen), bonus.flower());
            } else if (key.face() instanceof Face.Playing playing && !faceDown) {
                TileFace.draw(new Brush(pen), playing.tile(), key.index());
            }
        });
    }
}
