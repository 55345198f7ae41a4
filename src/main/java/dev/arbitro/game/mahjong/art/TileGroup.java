package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tiles that lie together, perhaps with a caption beneath them. */
public final class TileGroup {
    private final List<PosedTile> tiles;
    private final Optional<Text> caption;

    private TileGroup(List<PosedTile> tiles, Optional<Text> caption) {
        this.tiles = tiles;
        this.caption = caption;
    }

    public static TileGroup of(List<Tile> tiles) {
        return posed(tiles, place -> PosedTile.Pose.UPRIGHT);
    }

    /** With the tile at one place marked as the winning one. */
    public static TileGroup winning(List<Tile> tiles, int winner) {
        return posed(tiles, place -> place == winner ? PosedTile.Pose.MARKED : PosedTile.Pose.UPRIGHT);
    }

    /** With every tile of these kinds marked. */
    public static TileGroup marking(List<Tile> tiles, long kinds) {
        return posed(tiles, place -> tiles.get(place).isIn(kinds) ? PosedTile.Pose.MARKED : PosedTile.Pose.UPRIGHT);
    }

    public static TileGroup of(Meld meld) {
        if (meld.isOpen()) {
            return posed(meld.tiles(), place -> place == 0 ? PosedTile.Pose.SIDEWAYS : PosedTile.Pose.UPRIGHT);
        }
        // A red five sorts first, and must not be one of the two that are turned over.
        List<Tile> tiles = new ArrayList<>(meld.tiles());
        Collections.swap(tiles, 0, 1);
        return posed(tiles, place -> place == 0 || place == 3 ? PosedTile.Pose.FACE_DOWN : PosedTile.Pose.UPRIGHT);
    }

    /** So many flowers and seasons, of which these are known. */
    public static TileGroup ofFlowers(int count, Collection<Flower> named) {
        List<PosedTile> posed = Stream.concat(
                        named.stream().map(Optional::of), Stream.generate(Optional::<Flower>empty))
                .limit(count)
                .map(flower -> new PosedTile(new Face.Bonus(flower), PosedTile.Pose.UPRIGHT, false))
                .toList();
        return new TileGroup(posed, Optional.empty());
    }

    /** A group for each stretch of one suit. */
    public static List<TileGroup> bySuit(List<Tile> tiles) {
        List<TileGroup> tileGroups = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= tiles.size(); end++) {
            if (end == tiles.size() || tiles.get(end).suit() != tiles.get(start).suit()) {
                tileGroups.add(of(tiles.subList(start, end)));
                start = end;
            }
        }
        return tileGroups;
    }

    /** A hand as its player would arrange it: sorted, with the melds last. */
    public static List<TileGroup> of(Hand hand) {
        List<TileGroup> tileGroups = bySuit(hand.sorted().concealed());
        hand.melds().forEach(meld -> tileGroups.add(of(meld)));
        return tileGroups;
    }

    private static TileGroup posed(List<Tile> tiles, IntFunction<PosedTile.Pose> poseAt) {
        List<PosedTile> posed = IntStream.range(0, tiles.size())
                .mapToObj(place -> new PosedTile(new Face.Playing(tiles.get(place)), poseAt.apply(place), false))
                .toList();
        return new TileGroup(posed, Optional.empty());
    }

    /** With a badge on each tile of these kinds. */
    public TileGroup withDora(long kinds) {
        return new TileGroup(
                tiles.stream()
                        .map(posed -> new PosedTile(
                                posed.face(), posed.pose(), posed.face().isIn(kinds)))
                        .toList(),
                caption);
    }

    public TileGroup captioned(Text text) {
        return new TileGroup(tiles, Optional.of(text));
    }

    List<PosedTile> tiles() {
        return tiles;
    }

    Optional<Text> caption() {
        return caption;
    }

    /** In nearly equal parts of at most so many tiles. */
    List<TileGroup> split(int max) {
        int parts = (tiles.size() + max - 1) / max;
        return IntStream.range(0, parts)
                .mapToObj(part -> tiles.subList(startOf(part, parts), startOf(part + 1, parts)))
                .map(part -> new TileGroup(part, caption))
                .toList();
    }

    private int startOf(int part, int parts) {
        return (tiles.size() * part + parts - 1) / parts;
    }
}
