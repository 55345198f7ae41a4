package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.keypad.FilledKeypad;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Refuses a hand of the wrong size, and offers the hands that one tile more or less would make. */
final class TileCountRefusals {

    private final Input input;
    private final QueryMaker queries;

    TileCountRefusals(Input input, QueryMaker queries) {
        this.input = input;
        this.queries = queries;
    }

    /** The arguments are those of {@link HandShapes#queryOf}. */
    Refusal of(Hand typed, Optional<Tile> named, boolean claimsWin) {
        Hand all = named.map(typed::plus).orElse(typed);
        Refusal refusal = TextFaults.wrongCount(input, "count.riichi", all);
        if (all.size() == 0 && claimsWin) {
            // In "riichi tsumo pinfu", the command's name may be the first yaku of an announced win.
            return refusal.withRepairs(() -> List.of(
                    Fix.choice(WORDS.say("button.riichi.on"), "/points riichi " + input.text()),
                    Fix.choice(WORDS.say("button.riichi.off"), "/points " + input.text())));
        }

        if (all.size() == Hand.WAITING) {
            Fix waits = Fix.choice(
                    WORDS.say("button.waits"),
                    queries.make(all, Tile.EAST, false).waitsLine(all));
            return refusal.withAdvice(TextFaults.WORDS.say(named.isPresent() ? "count.one-missing" : "count.no-plus"))
                    .withRepairs(() -> Stream.concat(Stream.of(waits), withOneMore(typed, named))
                            .toList());
        }
        if (typed.size() == Hand.FULL / 2 && typed.melds().isEmpty()) {
            refusal = refusal.withRepairs(() -> asSevenPairs(typed, named).toList());
        }
        return refusal.withRepairs(() -> (all.size() == Hand.FULL + 1
                        ? withOneLess(typed, named)
                        : FilledKeypad.offer("riichi", all).stream())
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
        return held.stream().flatMap(hand -> choiceIfComplete(Text.of("×2"), queries.wonOn(hand, named)));
    }

    private Stream<Fix> withOneMore(Hand typed, Optional<Tile> named) {
        return Tile.KINDS.stream().flatMap(tile -> {
            RiichiQuery query = named.isPresent()
                    ? queries.wonOn(typed.plus(tile), named)
                    : queries.wonOn(typed, Optional.of(tile));
            return choiceIfComplete(Text.of("+" + tile), query);
        });
    }

    private Stream<Fix> withOneLess(Hand typed, Optional<Tile> named) {
        return typed.concealed().stream()
                .distinct()
                .filter(tile -> named.isPresent() || typed.concealed().size() > 1)
                .flatMap(tile -> choiceIfComplete(
                        TextFaults.WORDS.say("button.without", tile.toString()),
                        queries.wonOn(typed.minus(tile), named)));
    }

    private static Stream<Fix> choiceIfComplete(Text label, RiichiQuery query) {
        return query.isComplete() ? Stream.of(Fix.choice(label, query.text())) : Stream.empty();
    }
}
