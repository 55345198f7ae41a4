package dev.arbitro.game.mahjong.art;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Tiles that lie together, perhaps with a caption beneath them. */
public final class Cluster {
    private final List<Laid> tiles;
    private final Optional<Text> caption;

    private Cluster(List<Laid> tiles, Optional<Text> caption) {
        this.tiles = tiles;
        this.caption = caption;
    }

    public static Cluster of(List<Tile> tiles) {
        return posed(tiles, place -> Laid.Pose.UPRIGHT);
    }

    /** With the tile at one place marked as the winning one. */
    public static Cluster winning(List<Tile> tiles, int winner) {
        return posed(tiles, place -> place == winner ? Laid.Pose.MARKED : Laid.Pose.UPRIGHT);
    }

    public static Cluster of(Meld meld) {
        if (meld.isOpen()) {
            return posed(meld.tiles(), place -> place == 0 ? Laid.Pose.SIDEWAYS : Laid.Pose.UPRIGHT);
        }
        // A red five sorts first, and must not be one of the two that are turned over.
        List<Tile> tiles = new ArrayList<>(meld.tiles());
        Collections.swap(tiles, 0, 1);
        return posed(tiles, place -> place == 0 || place == 3 ? Laid.Pose.FACE_DOWN : Laid.Pose.UPRIGHT);
    }

    /** A cluster for each stretch of one suit. */
    public static List<Cluster> bySuit(List<Tile> tiles) {
        List<Cluster> clusters = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= tiles.size(); end++) {
            if (end == tiles.size() || tiles.get(end).suit() != tiles.get(start).suit()) {
                clusters.add(of(tiles.subList(start, end)));
                start = end;
            }
        }
        return clusters;
    }

    /** A hand as its player would arrange it: sorted, with the melds last. */
    public static List<Cluster> of(Hand hand) {
        List<Cluster> clusters = bySuit(hand.sorted().concealed());
        hand.melds().forEach(meld -> clusters.add(of(meld)));
        return clusters;
    }

    private static Cluster posed(List<Tile> tiles, IntFunction<Laid.Pose> poseAt) {
        List<Laid> laid = IntStream.range(0, tiles.size())
                .mapToObj(place -> new Laid(tiles.get(place), poseAt.apply(place)))
                .toList();
        return new Cluster(laid, Optional.empty());
    }

    public Cluster captioned(Text text) {
        return new Cluster(tiles, Optional.of(text));
    }

    List<Laid> tiles() {
        return tiles;
    }

    Optional<Text> caption() {
        return caption;
    }

    /** In nearly equal parts of at most so many tiles. */
    List<Cluster> split(int most) {
        int parts = (tiles.size() + most - 1) / most;
        return IntStream.range(0, parts)
                .mapToObj(part -> tiles.subList(ceiling(part, parts), ceiling(part + 1, parts)))
                .map(part -> new Cluster(part, caption))
                .toList();
    }

    private int ceiling(int part, int parts) {
        return (tiles.size() * part + parts - 1) / parts;
    }
}
