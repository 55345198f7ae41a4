package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Knit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way to see a complete hand: its shape, its sets and its pair. */
public final class Arrangement {
    private final WinFacts facts;
    private final WinningShape shape;
    private final Group[] sets;
    private final long pair;

    // Each is a set of kinds. A kong is also a pung.
    private final long pungs;
    private final long kongs;
    private final long concealedPungs;
    private final long concealedKongs;

    private final int melded;

    Arrangement(WinFacts facts, WinningShape shape, List<Group> concealedSets, long pair) {
        this.facts = facts;
        this.shape = shape;
        this.pair = pair;
        sets = new Group[concealedSets.size() + facts.melds.length];
        for (int index = 0; index < sets.length; index++) {
            sets[index] =
                    index < concealedSets.size() ? concealedSets.get(index) : facts.melds[index - concealedSets.size()];
        }
        long pungKinds = 0;
        long kongKinds = 0;
        long unmelded = 0;
        long inConcealedChows = 0;
        int open = 0;
        for (Group set : sets) {
            open += set.open() ? 1 : 0;
            if (set.isRun()) {
                inConcealedChows |= set.open() ? 0 : set.kinds();
            } else {
                pungKinds |= set.kinds();
                kongKinds |= set.shape() == Group.Shape.KAN ? set.kinds() : 0;
                unmelded |= set.open() ? 0 : set.kinds();
            }
        }
        // A pung that a discard completes is not concealed, unless that tile can stand in a chow instead.
        long claimed = situation().isSelfDrawn() ? 0 : facts.win.tile().bit() & ~inConcealedChows;
        pungs = pungKinds;
        kongs = kongKinds;
        concealedPungs = unmelded & ~claimed;
        concealedKongs = unmelded & kongKinds;
        melded = open;
    }

    public Win win() {
        return facts.win;
    }

    public Situation situation() {
        return facts.win.situation();
    }

    public WinningShape shape() {
        return shape;
    }

    /** The concealed sets and then the melds. The knitted nine are not among them. */
    public List<Group> sets() {
        return List.of(sets);
    }

    /** As the size of {@link #sets()} and its items, for the scorer, which cannot spare a list. */
    public int setCount() {
        return sets.length;
    }

    public Group set(int index) {
        return sets[index];
    }

    /** The kind of the pair, as a set of {@link Kinds}: empty in a shape without sets. */
    public long pair() {
        return pair;
    }

    /** The concealed tiles, the winning one included, group by group as a player would lay them down. */
    public List<List<Tile>> concealedGroups() {
        List<List<Tile>> groups = new ArrayList<>(strands());
        switch (shape) {
            case SETS, KNITTED_SETS -> {
                concealedSets().forEach(set -> groups.add(set.tiles()));
                groups.add(pairTiles());
            }
            case SEVEN_PAIRS, ANY_SEVEN_PAIRS -> {
                List<Tile> tiles = facts.concealed.tiles();
                IntStream.range(0, 7).forEach(index -> groups.add(tiles.subList(2 * index, 2 * index + 2)));
            }
            case HONOURS_AND_KNITTED -> groups.add(tilesIn(Kinds.HONOURS));
            case THIRTEEN_ORPHANS ->
                Stream.of(Kinds.TERMINALS, Kinds.WINDS, Kinds.DRAGONS).forEach(part -> groups.add(tilesIn(part)));
        }
        return groups;
    }

    /** Where the winning tile is best seen among the {@link #concealedGroups()}: in a chow or the pair before a pung. */
    public int completedGroup(Optional<Wait> wait) {
        List<List<Tile>> groups = concealedGroups();
        Tile tile = facts.win.tile();
        Optional<List<Tile>> waited = wait.flatMap(this::completedBy);
        return IntStream.range(0, groups.size())
                .boxed()
                .filter(index -> groups.get(index).contains(tile))
                .min(Comparator.<Integer, Boolean>comparing(index -> !waited.equals(Optional.of(groups.get(index))))
                        .thenComparing(index -> Collections.frequency(groups.get(index), tile)))
                .orElseThrow();
    }

    long kinds() {
        return facts.kinds;
    }

    TileCounts concealed() {
        return facts.concealed;
    }

    TileCounts all() {
        return facts.all;
    }

    long pungs() {
        return pungs;
    }

    long kongs() {
        return kongs;
    }

    long concealedPungs() {
        return concealedPungs;
    }

    long concealedKongs() {
        return concealedKongs;
    }

    int meldedSets() {
        return melded;
    }

    /** The knitted nine count as three. */
    int chows() {
        return shape.hasSets() ? 4 - Long.bitCount(pungs) : 0;
    }

    long otherWaits() {
        return facts.otherWaits();
    }

    /** Whether the winning tile can have taken this place. */
    boolean fits(Wait wait) {
        return wait == Wait.TANKI ? facts.win.tile().isIn(pair) : setCompletedBy(wait) != null;
    }

    /** The pair or the concealed chow in which the winning tile can have taken this place. */
    Optional<List<Tile>> completedBy(Wait wait) {
        return wait == Wait.TANKI && fits(wait)
                ? Optional.of(pairTiles())
                : Optional.ofNullable(setCompletedBy(wait)).map(Group::tiles);
    }

    private @Nullable Group setCompletedBy(Wait wait) {
        Tile tile = facts.win.tile();
        for (int index = 0; index < sets.length - facts.melds.length; index++) {
            if (sets[index].contains(tile) && Wait.of(sets[index], tile) == wait) {
                return sets[index];
            }
        }
        return null;
    }

    int knittedTiles() {
        return switch (shape) {
            case KNITTED_SETS -> 9;
            case HONOURS_AND_KNITTED -> Long.bitCount(facts.kinds & Kinds.NUMBERS);
            default -> 0;
        };
    }

    /** What it has of 147, 258 and 369, in a knitted shape. */
    List<List<Tile>> strands() {
        Optional<Knit> knit = switch (shape) {
            case KNITTED_SETS -> Knit.within(facts.concealed);
            case HONOURS_AND_KNITTED -> Knit.around(facts.concealed);
            default -> Optional.empty();
        };
        return knit.stream()
                .flatMap(found -> found.strands().stream())
                .map(strand ->
                        strand.stream().filter(tile -> tile.isIn(facts.kinds)).toList())
                .toList();
    }

    List<List<Tile>> setsThat(Predicate<Group> fit) {
        return Stream.of(sets).filter(fit).map(Group::tiles).toList();
    }

    List<Tile> tilesIn(long kinds) {
        return facts.all.tiles().stream().filter(tile -> tile.isIn(kinds)).toList();
    }

    List<Tile> pairTiles() {
        Tile tile = Tile.KINDS.get(Long.numberOfTrailingZeros(pair));
        return List.of(tile, tile);
    }

    private List<Group> concealedSets() {
        return sets().subList(0, sets.length - facts.melds.length);
    }
}
