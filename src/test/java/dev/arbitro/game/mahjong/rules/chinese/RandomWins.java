package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Knit;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals seeded wins of every shape. Each is drawn from a few kinds, so that the rare patterns turn up too. */
public final class RandomWins {
    private static final List<Long> POOLS = List.of(
            Kinds.ALL,
            Kinds.ALL,
            Kinds.NUMBERS,
            Kinds.ORPHANS,
            Kinds.TERMINALS,
            Kinds.HONOURS | Tile.M1.bit(),
            Kinds.GREENS,
            Kinds.of(Suit.CIRCLES, 1, 2, 3, 4, 5, 6, 7, 8, 9),
            Kinds.of(Suit.CIRCLES, 1, 2, 3, 4, 5, 8, 9) | Kinds.DRAGONS,
            Kinds.ofRanks(1, 2, 3),
            Kinds.ofRanks(3, 4, 5, 6),
            Kinds.ofRanks(6, 7, 8, 9),
            Kinds.ofRanks(2, 4, 6, 8));

    private final Random random;

    public RandomWins(long seed) {
        random = new Random(seed);
    }

    /** Wins that hold no contradiction. They are complete in Chinese Official, and may be under its minimum. */
    public Stream<Win> stream() {
        return Stream.generate(this::hand)
                .filter(hand -> hand.tiles().stream()
                        .allMatch(tile -> Collections.frequency(hand.tiles(), tile) <= Tile.COPIES))
                .map(this::win)
                .filter(win -> Contradiction.in(win).isEmpty());
    }

    private Win win(Hand hand) {
        Tile winning = pick(hand.concealed());
        Set<Circumstance> circumstances = EnumSet.of(pick(List.of(Circumstance.DISCARD, Circumstance.SELF_DRAWN)));
        if (random.nextInt(3) == 0) {
            circumstances.add(pick(List.of(Circumstance.values())));
        }
        Flowers flowers = random.nextBoolean()
                ? Flowers.NOT_IN_PLAY
                : Flowers.of(shuffled(Flower.ALL).subList(0, random.nextInt(8)));
        return new Win(
                hand.minus(winning), winning, new Situation(circumstances, pick(Wind.ALL), pick(Wind.ALL), flowers));
    }

    private Hand hand() {
        List<Tile> pool = Kinds.tilesOf(pick(POOLS));
        List<Tile> concealed = new ArrayList<>();
        List<Meld> melds = new ArrayList<>();
        switch (random.nextInt(40)) {
            case 0, 1 -> IntStream.range(0, 7).forEach(unused -> concealed.addAll(Collections.nCopies(2, pick(pool))));
            case 2 ->
                concealed.addAll(shuffled(pick(Knit.ALL).withHonours().tiles()).subList(0, Hand.FULL));
            case 3 -> {
                concealed.addAll(Kinds.tilesOf(Kinds.ORPHANS));
                concealed.add(pick(concealed));
            }
            case 4, 5 -> {
                concealed.addAll(pick(Knit.ALL).nine().tiles());
                addSets(1, pool, concealed, melds);
            }
            default -> addSets(4, pool, concealed, melds);
        }
        return new Hand(shuffled(concealed), melds);
    }

    private void addSets(int count, List<Tile> pool, List<Tile> concealed, List<Meld> melds) {
        int chowsInTen = pick(List.of(0, 7, 9, 10));
        int calledInTen = pick(List.of(0, 3, 8));
        int kongsInTen = pick(List.of(0, 1, 1, 7));
        for (int made = 0; made < count; made++) {
            Tile first = pick(pool);
            boolean isChow = first.startsRun() && pool.contains(first.next()) && random.nextInt(10) < chowsInTen;
            List<Tile> tiles = new Group(isChow ? Group.Shape.RUN : Group.Shape.TRIPLET, first, false).tiles();
            if (!isChow && random.nextInt(10) < kongsInTen) {
                Meld.Call call = pick(List.of(Meld.Call.KAN, Meld.Call.ANKAN));
                melds.add(Meld.of(call, Collections.nCopies(4, first)).orElseThrow());
            } else if (random.nextInt(10) < calledInTen) {
                melds.add(Meld.called(tiles).orElseThrow());
            } else {
                concealed.addAll(tiles);
            }
        }
        concealed.addAll(Collections.nCopies(2, pick(pool)));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
