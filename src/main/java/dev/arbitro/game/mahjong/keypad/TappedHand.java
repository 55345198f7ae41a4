package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hand that is entered set by set: the part that the keypads of a win and of {@code /waits} share.
 *
 * @param chosen the shape whose keys were last asked for or used
 */
record TappedHand(List<TappedSet> sets, Shape chosen, boolean hasRedFives) {
    static final TappedHand EMPTY = new TappedHand(List.of(), Shape.RUN, true);
    static final TappedHand NO_RED_FIVES = new TappedHand(List.of(), Shape.RUN, false);

    static final String CALLED = "called";
    static final String RED = "red";

    Optional<TappedHand> after(String key) {
        Optional<TappedHand> next = switch (key) {
            case CALLED -> withLast(TappedSet::called);
            case RED -> hasRedFives ? withLast(TappedSet::withRedFive) : Optional.empty();
            default ->
                TappedSet.withKey(key)
                        .map(this::plus)
                        .or(() -> Ids.find(Shape.class, key)
                                .filter(this::hasRoomFor)
                                .map(shape -> new TappedHand(sets, shape, hasRedFives)));
        };
        return next.filter(TappedHand::canBeHeld);
    }

    int size() {
        return sets.stream().mapToInt(set -> set.shape().size()).sum();
    }

    List<Tile> concealed() {
        return sets.stream()
                .filter(set -> set.meld().isEmpty())
                .flatMap(set -> set.tiles().stream())
                .toList();
    }

    boolean isClosed() {
        return sets.stream().noneMatch(TappedSet::isCalled);
    }

    String text() {
        return sets.stream().map(TappedSet::text).collect(Collectors.joining(" "));
    }

    TilePicture picture(Text headline) {
        return new TilePicture(headline, sets.stream().map(TappedSet::picture).toList(), List.of());
    }

    /** The page on which sets are entered. */
    Reply.Builder page(Keypad keypad, Text hint) {
        Text count = WORDS.say("tiles.count", size(), Hand.FULL);
        Reply.Builder page = Reply.titled(
                        sets.isEmpty() ? WORDS.say("tiles.first") : WORDS.say("tiles.so-far", Text.code(text()), count))
                .paragraph(hint, WORDS.say(hasRedFives ? "tiles.legend" : "tiles.legend.plain"))
                .picture(count, picture(count));
        Shape shown = Stream.of(chosen, Shape.PAIR, Shape.SINGLE)
                .filter(this::hasRoomFor)
                .findFirst()
                .orElse(chosen);
        for (Suit suit : Suit.values()) {
            page.actions(TappedSet.ALL.stream()
                    .filter(set -> set.shape() == shown && set.tiles().get(0).suit() == suit)
                    .map(set ->
                            Keys.on(keypad, labelOf(set.tiles()), set.key()).inMenu(WORDS.say("suit." + Ids.of(suit))))
                    .toList());
        }
        return page.actions(Stream.of(Shape.values())
                        .map(shape -> Keys.on(
                                keypad,
                                Keys.marked(WORDS.say("shape." + Ids.of(shape)), shape == shown),
                                Ids.of(shape)))
                        .toList())
                .actions(lastSetKeys(keypad));
    }

    /** The keys that say more about the set that was just entered. */
    List<Action> lastSetKeys(Keypad keypad) {
        Action called = Keys.on(keypad, WORDS.say("key.called"), CALLED);
        return hasRedFives ? List.of(called, Keys.on(keypad, WORDS.say("key.red"), RED)) : List.of(called);
    }

    /** Honours go by name, since nobody who needs a keypad knows {@code 5z}. */
    static Text labelOf(List<Tile> tiles) {
        Tile first = tiles.get(0);
        if (first.isRed()) {
            return WORDS.say("tile.red-five", first.kind().toString());
        }
        return first.suit().makesRuns() ? Text.of(Notation.of(tiles)) : WORDS.say("honour." + first.rank());
    }

    private TappedHand plus(TappedSet set) {
        return new TappedHand(Stream.concat(sets.stream(), Stream.of(set)).toList(), set.shape(), hasRedFives);
    }

    private Optional<TappedHand> withLast(Function<TappedSet, Optional<TappedSet>> change) {
        if (sets.isEmpty()) {
            return Optional.empty();
        }
        TappedHand before = new TappedHand(sets.subList(0, sets.size() - 1), chosen, hasRedFives);
        return change.apply(sets.get(sets.size() - 1)).map(before::plus);
    }

    private boolean hasRoomFor(Shape shape) {
        return size() + shape.size() <= Hand.FULL;
    }

    private boolean canBeHeld() {
        List<Tile> tiles = sets.stream().flatMap(set -> set.tiles().stream()).toList();
        List<Tile> kinds = tiles.stream().map(Tile::kind).toList();
        return size() <= Hand.FULL
                && kinds.stream().allMatch(kind -> Collections.frequency(kinds, kind) <= Tile.COPIES)
                && tiles.stream().filter(Tile::isRed).allMatch(red -> Collections.frequency(tiles, red) == 1);
    }
}
