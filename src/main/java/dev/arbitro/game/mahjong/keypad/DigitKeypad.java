package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keypad of {@code /mahjong}: one tap a tile. */
public record DigitKeypad(List<Tile> tiles) implements Keypad {
    public static final Keypad EMPTY = new DigitKeypad(List.of());

    private static final List<Tile> TILES =
            Tile.KINDS.stream().filter(tile -> tile.suit() == SingleSuit.SUIT).toList();
    private static final int PER_ROW = 3;

    @Override
    public Optional<Keypad> after(String key) {
        return TILES.stream()
                .filter(tile -> key.equals(keyOf(tile))
                        && tiles.size() < Hand.FULL
                        && Collections.frequency(tiles, tile) < Tile.COPIES)
                .findAny()
                .map(tile -> new DigitKeypad(
                        Stream.concat(tiles.stream(), Stream.of(tile)).toList()));
    }

    @Override
    public String text() {
        return Notation.digits(tiles);
    }

    @Override
    public Progress progress() {
        return switch (tiles.size()) {
            case Hand.FULL -> Progress.FINISHED;
            case Hand.WAITING -> Progress.MAY_FINISH;
            default -> Progress.UNFINISHED;
        };
    }

    @Override
    public Reply page(Request request) {
        Text count = WORDS.say("tiles.count", tiles.size(), Hand.FULL);
        Reply.Builder page = Reply.titled(
                        tiles.isEmpty()
                                ? WORDS.say("digits.first")
                                : WORDS.say("tiles.so-far", Text.code(text()), count))
                .paragraph(WORDS.say("digits.hint"))
                .picture(
                        count,
                        new TilePicture(count, tiles.isEmpty() ? List.of() : List.of(TileGroup.of(tiles)), List.of()));
        return page.actions(
                        TILES.stream()
                                .map(tile -> Keys.on(this, Text.of(keyOf(tile)), keyOf(tile)))
                                .toList(),
                        PER_ROW)
                .build();
    }

    private static String keyOf(Tile tile) {
        return Integer.toString(tile.rank());
    }
}
