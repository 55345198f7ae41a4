package dev.arbitro.game.mahjong.fourteen;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.keypad.FilledKeypad;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningHand;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Refuses a hand of the wrong size, and offers the hands that one tile more or less would make. */
record TileCountRefusals(Input input, Family family, Function<WinningHand, Candidate> win) {

    /** The arguments are those of {@link FourteenTiles#of}. */
    Refusal of(Hand typed, Optional<Tile> named) {
        Hand all = named.map(typed::plus).orElse(typed);
        Refusal refusal = TextFaults.wrongCount(input, "count.riichi", all);

        if (all.size() == Hand.WAITING) {
            Fix waits = Fix.choice(
                    WORDS.say("button.waits"),
                    win.apply(new WinningHand(all, Tile.EAST, false)).waitsLine(all));
            return refusal.withAdvice(TextFaults.WORDS.say(named.isPresent() ? "count.one-missing" : "count.no-plus"))
                    .withRepairs(() -> Stream.concat(Stream.of(waits), withOneMore(typed, named))
                            .toList());
        }
        if (typed.size() == Hand.FULL / 2 && typed.melds().isEmpty()) {
            refusal = refusal.withRepairs(() -> asSevenPairs(typed, named).toList());
        }
        return refusal.withRepairs(() -> (all.size() == Hand.FULL + 1
                        ? withOneLess(typed, named)
                        : FilledKeypad.offer(family.id(), all).stream())
                .toList());
    }

    /** Players name each of seven pairs once. */
    private Stream<Fix> asSevenPairs(Hand typed, Optional<Tile> named) {
        Hand doubled = new Hand(
                typed.concealed().stream()
                        .flatMap(tile -> Stream.of(tile.kind(), tile))
                        .toList(),
                List.of());
        Optional<Hand> held = named.isPresent() ? doubled.minusCopyOf(named.get()) : Optional.of(doubled);
        return held.stream().flatMap(hand -> choiceIfComplete(Text.of("×2"), WinningHand.of(hand, named)));
    }

    private Stream<Fix> withOneMore(Hand typed, Optional<Tile> named) {
        return Tile.KINDS.stream().flatMap(tile -> {
            WinningHand tiles = named.isPresent()
                    ? WinningHand.of(typed.plus(tile), named)
                    : WinningHand.of(typed, Optional.of(tile));
            return choiceIfComplete(Text.of("+" + tile), tiles);
        });
    }

    private Stream<Fix> withOneLess(Hand typed, Optional<Tile> named) {
        return typed.concealed().stream()
                .distinct()
                .filter(tile -> named.isPresent() || typed.concealed().size() > 1)
                .flatMap(tile -> choiceIfComplete(
                        TextFaults.WORDS.say("button.without", tile.toString()),
                        WinningHand.of(typed.minus(tile), named)));
    }

    private Stream<Fix> choiceIfComplete(Text label, WinningHand tiles) {
        List<Tile> all = tiles.full().tiles();
        boolean canBeHeld = all.stream().allMatch(tile -> TileCounts.of(all).count(tile) <= Tile.COPIES);
        return canBeHeld && win.apply(tiles).isComplete()
                ? Stream.of(Fix.choice(label, win.apply(tiles).line()))
                : Stream.empty();
    }
}
