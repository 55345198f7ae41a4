package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.LooseCards;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.rules.Category;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule book's entries on poker, and the question of which hand beats which. */
public final class PokerChapter implements Chapter {

    @Override
    public List<Section> sections() {
        return List.of(
                new Section(WORDS.say("section.hands"), CategoryTopics.all()),
                new Section(WORDS.say("section.games"), VariantTopics.all()),
                new Section(WORDS.say("section.terms"), TermTopics.all()),
                new Section(WORDS.say("section.deal"), TableTopics.onTheDeal()),
                new Section(WORDS.say("section.betting"), TableTopics.onBetting()),
                new Section(WORDS.say("section.showdown"), TableTopics.onTheShowdown()));
    }

    @Override
    public Optional<Ruling> compare(List<Topic> mentioned, Input input, Request request) {
        List<Category> named = mentioned.stream()
                .flatMap(topic -> Ids.find(Category.class, topic.id()).stream())
                .toList();
        List<Category> categories = named.size() == 1
                ? Stream.concat(named.stream(), countedIn(input, request).stream())
                        .distinct()
                        .toList()
                : named;
        if (categories.size() < 2) {
            return Optional.empty();
        }
        AskedGame game = AskedGame.of(input, request);
        return Optional.of(
                game.isWonByLow()
                        ? new LowComparison(categories, game)
                        : new Comparison(categories, game.thatCanMake(categories)));
    }

    /** "Three queens" names a hand too, if no other card is spoken of that could make it a better one. */
    private static Optional<Category> countedIn(Input input, Request request) {
        List<Cards> pieces = LooseCards.of(input, request).parts().pieces();
        if (pieces.size() != 1 || !pieces.get(0).isCounted()) {
            return Optional.empty();
        }
        return switch (pieces.get(0).cards().size()) {
            case 3 -> Optional.of(Category.THREE_OF_A_KIND);
            case 4 -> Optional.of(Category.FOUR_OF_A_KIND);
            default -> Optional.empty();
        };
    }
}
