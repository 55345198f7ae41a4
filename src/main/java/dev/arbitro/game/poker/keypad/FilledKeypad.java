package dev.arbitro.game.poker.keypad;

import static dev.arbitro.game.poker.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.DealReader;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.query.DealQuery;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keypad of a showdown that lacks only its board, with the hands that were typed. */
public final class FilledKeypad {
    private FilledKeypad() {}

    /** Empty unless the keypad can hold all that the text says. That is tried with any cards for the rest of the board. */
    public static Optional<Fix> offer(Input input, Request request) {
        DealReader reader = new DealReader(CardCommand.SHOWDOWN, request);
        DealParts parts = reader.sketch(input);
        int missing = parts.game().boardCards() - parts.boardSize();
        if (missing <= 0) {
            return Optional.empty();
        }
        List<Card> rest = Deck.FULL.without(LooseCards.of(parts).cards()).stream()
                .limit(missing)
                .toList();
        return reader.tryRead(Input.of(input.text() + " river:" + CardNames.typed(rest)))
                .flatMap(deal -> {
                    List<String> taps = tapsFor(deal, request.settings());
                    Optional<Keypad> keypad = Optional.of(new GameKeypad(CardCommand.SHOWDOWN));
                    for (String tap : taps) {
                        keypad = keypad.flatMap(before -> before.after(tap));
                    }
                    Text label =
                            WORDS.say("key.board", PokerWords.game(deal.rules().variant()));
                    String line = "/pick showdown " + String.join(" ", taps.subList(0, taps.size() - missing));
                    return keypad.flatMap(whole -> reader.tryRead(Input.of(whole.text())))
                            .filter(tapped -> tapped.text().equals(deal.text()))
                            .map(tapped -> Fix.choice(label, line));
                });
    }

    private static List<String> tapsFor(DealQuery deal, Settings chat) {
        List<Player> players = deal.players();
        List<String> taps = new ArrayList<>(List.of(Ids.of(deal.rules().variant())));
        taps.addAll(WildSettings.wordsFor(deal.rules(), chat));
        taps.addAll(Collections.nCopies(players.size() - PokerRules.MIN_PLAYERS, TableKeypad.ONE_MORE_PLAYER));
        if (deal.hasStakes() || !deal.isAnonymous()) {
            for (Player player : players) {
                String chips = deal.money()
                        .map(money -> ":" + money.format().typed(player.stake()))
                        .orElse("");
                taps.add(TableKeypad.SEAT + player.name() + chips);
            }
        }
        Stream.concat(players.stream().flatMap(player -> player.cards().stream()), deal.board().stream())
                .map(CardNames::symbols)
                .forEach(taps::add);
        return taps;
    }
}
