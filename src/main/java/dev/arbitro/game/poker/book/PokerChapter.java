package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Category;
import java.util.List;
import java.util.Optional;

/** The rule book's entries on poker, and the question of which hand beats which. */
public final class PokerChapter implements Chapter {

    @Override
    public List<Section> sections() {
        return List.of(
                new Section(WORDS.say("section.hands"), CategoryTopics.all()),
                new Section(WORDS.say("section.games"), VariantTopics.all()),
                new Section(WORDS.say("section.terms"), TermTopics.all()));
    }

    @Override
    public Optional<Ruling> compare(List<Topic> mentioned, Input input, Request request) {
        List<Category> categories = mentioned.stream()
                .flatMap(topic -> Ids.find(Category.class, topic.id()).stream())
                .toList();
        if (categories.size() < 2) {
            return Optional.empty();
        }
        AskedGame game = AskedGame.of(input, request);
        return Optional.of(game.isWonByLow() ? new LowComparison(categories, game) : new Comparison(categories, game));
    }
}
