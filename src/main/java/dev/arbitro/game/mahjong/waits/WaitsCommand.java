package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.hints.TileHints;
import dev.arbitro.game.mahjong.keypad.WaitsKeypad;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.reading.HandReader;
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
    static final Usage USAGE = Usage.of(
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
        WaitsQuery query = WaitsReader.read(input, request);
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
                ? new ReadyRuling(query, RuleChoice.of(query.table(), request), acceptance)
                : new WaitsRuling(new WaitsNotes(query), acceptance);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        Request request = Request.outsideChat(Language.EN);
        WaitsQuery query = WaitsReader.read(input, request);
        return query.isWhole()
                ? WaitValue.lineOfButton(
                        query, RuleChoice.of(query.table(), request).set(), change)
                : Optional.empty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return WaitsReader.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return WaitsReader.reader(request).corrected(input, correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        return new TileHints(Hand.WAITING, text -> HandReader.tilesOf(text, request), whole -> List.of()).on(input);
    }
}
