package dev.arbitro.game.mahjong.keypad;

import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tiles of one tap. */
record TappedSet(Shape shape, List<Tile> tiles, boolean isCalled) {
    /** Every set that has a key, in the order of the tiles. */
    static final List<TappedSet> ALL = Stream.of(Shape.values())
            .flatMap(shape -> Tile.KINDS.stream()
                    .flatMap(first -> shape.from(first).stream())
                    .map(tiles -> new TappedSet(shape, tiles, false)))
            .toList();

    private static final Map<String, TappedSet> BY_KEY =
            ALL.stream().collect(Collectors.toMap(TappedSet::key, set -> set));

    static Optional<TappedSet> withKey(String key) {
        return Optional.ofNullable(BY_KEY.get(key));
    }

    String key() {
        return Notation.of(tiles);
    }

    Optional<TappedSet> called() {
        return !isCalled && shape.size() == 3 ? Optional.of(new TappedSet(shape, tiles, true)) : Optional.empty();
    }

    Optional<TappedSet> withRedFive() {
        Suit suit = tiles.get(0).suit();
        int five = suit.makesRuns() ? tiles.indexOf(Tile.of(suit, 5)) : -1;
        if (five < 0) {
            return Optional.empty();
        }
        List<Tile> reddened = new ArrayList<>(tiles);
        reddened.set(five, Tile.redFive(suit));
        return Optional.of(new TappedSet(shape, List.copyOf(reddened), isCalled));
    }

    /** A kan is a meld even when it was not called. */
    Optional<Meld> meld() {
        return isCalled ? Meld.called(tiles) : Meld.of(Meld.Call.ANKAN, tiles);
    }

    String text() {
        return meld().map(Notation::of).orElseGet(this::key);
    }

    TileGroup picture() {
        return meld().map(TileGroup::of).orElseGet(() -> TileGroup.of(tiles));
    }
}
