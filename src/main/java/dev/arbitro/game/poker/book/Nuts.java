package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Evaluator;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Ranking;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The entry on the nuts, which works out the best hold'em hand on the question's board. */
final class Nuts {

    private static final List<Card> EXAMPLE = Example.cards("Kh9h4c2s7h");

    private Nuts() {}

    static Topic.Page page(Input input, Request request) {
        LooseCards typed = LooseCards.of(input, request);
        List<Card> board = typed.isBoard() ? typed.cards() : EXAMPLE;
        List<Card> held = Range.anyHand().dealtFrom(Deck.FULL.without(board)).hands().stream()
                .max(Comparator.comparingInt(cards -> handOf(cards, board).strength()))
                .orElseThrow();
        Hand nuts = handOf(held, board);
        Text name = new HandNames(Ranking.STANDARD).name(nuts);
        ExamplePicture.Row row = new ExamplePicture.Row(name.capitalized(), held, nuts.cards(), true);
        return Topic.Page.of(name.capitalized(), new ExamplePicture(board, List.of(row)))
                .withFacts(List.of(WORDS.say("nuts.on", CardNames.of(board), name, CardNames.of(nuts.cards()))));
    }

    private static Hand handOf(List<Card> held, List<Card> board) {
        return Evaluator.STANDARD.bestOf(
                Stream.concat(held.stream(), board.stream()).toList());
    }
}
