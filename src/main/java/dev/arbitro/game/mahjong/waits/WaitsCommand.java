package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.hints.TileHints;
import dev.arbitro.game.mahjong.keypad.WaitsKeypad;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.unfinished.DiscardsRuling;
import dev.arbitro.game.mahjong.unfinished.WaitsRuling;
import java.util.List;
import java.util.Optional;

/** {@code /waits}: how far a hand is from a win. */
public final class WaitsCommand implements Command {
    private static final HandReader<WaitsQuery> READER =
            new HandReader<>(WinGrammar.Subject.WAITING_HAND, WaitsQuery::of, WaitsQuery::text);

    private static final Usage USAGE = Usage.of(
            "waits",
            "tiles",
            WORDS,
            List.of(
                    "123m456p789s1122z",
                    "23468m3467p55s pon:777z",
                    "3456667p",
                    "123m456p789s23s55p riichi discards:9m4s"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Optional<Keypad> keypad() {
        return Optional.of(WaitsKeypad.EMPTY);
    }

    @Override
    public Outcome rule(Input input, Request request) {
        WaitsQuery query = READER.read(input, request);
        Hand hand = query.hand();
        List<Tile> onTable = query.said().tilesOnTable();
        if (hand.size() % 3 == 2) {
            return new DiscardsRuling(
                    new WaitsNotes(query),
                    Shanten.of(hand, query.players()),
                    Discard.allOf(hand, query.players(), onTable));
        }
        TileAcceptance acceptance = TileAcceptance.of(hand, query.players(), onTable);
        return query.isWhole() && acceptance.shanten() == Shanten.READY
                ? new ReadyRuling(query, acceptance)
                : new WaitsRuling(new WaitsNotes(query), acceptance);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        WaitsQuery query = READER.read(input);
        return query.isWhole() ? WaitValue.lineOfButton(query, change) : Optional.empty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        // Bare digits belong to the single-suit game.
        WinGrammar hand = HandReader.of(WinGrammar.Subject.HAND, request.language())
                .sketch(input)
                .parts();
        return hand.tiles().size() >= Hand.WAITING - 3;
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return READER.corrected(input, correction, request);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return new TileHints(Hand.WAITING, text -> HandReader.tilesOf(text, request), whole -> List.of()).on(input);
    }
}
