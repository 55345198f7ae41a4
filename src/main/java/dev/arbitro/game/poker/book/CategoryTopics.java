package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.art.HandPicture;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The chart of the hands, and an entry for each. */
final class CategoryTopics {

    private CategoryTopics() {}

    static List<Topic> all() {
        Topic rankings = Topic.of("rankings", WORDS, (input, request) -> rankings(AskedGame.of(input, request)));
        return Stream.concat(Stream.of(rankings), Stream.of(Category.values()).map(CategoryTopics::topic))
                .toList();
    }

    /** The cards that make the hand come first. None is below an eight, so every deck has them. */
    static List<Card> example(Category category) {
        return Example.cards(
                switch (category) {
                    case HIGH_CARD -> "AsQdJc9h8s";
                    case PAIR -> "JhJsAd9c8h";
                    case TWO_PAIR -> "KhKc9d9sQh";
                    case THREE_OF_A_KIND -> "QhQdQsAc8d";
                    case STRAIGHT -> "KdQsJhTc9d";
                    case FLUSH -> "AcQcJc9c8c";
                    case FULL_HOUSE -> "ThTdTs8c8h";
                    case FOUR_OF_A_KIND -> "9h9d9c9sKd";
                    case STRAIGHT_FLUSH -> "KsQsJsTs9s";
                    case ROYAL_FLUSH -> "AhKhQhJhTh";
                    case FIVE_OF_A_KIND -> "KhKdKcKsJk";
                });
    }

    static Topic.Page rankings(AskedGame game) {
        if (game.isWonByLow()) {
            return new LowRankings(game.rules()).page();
        }
        List<Category> ordered = game.inOrder(game.categories());
        Text order = Text.join(" > ", ordered.stream().map(game::nameOf).toList());
        return Topic.Page.of(new Picture(order, new RankingChart(game, ordered)))
                .withFigures(
                        game.name(),
                        order.capitalized(),
                        WORDS.say("rankings.higher"),
                        WORDS.say("rankings.higher.mistake"))
                .withFacts(game.notes());
    }

    private static Topic topic(Category category) {
        return Topic.of(
                        Ids.of(category),
                        WORDS,
                        (input, request) -> page(
                                category,
                                AskedGame.of(input, request).forHighHands().thatCanMake(List.of(category))))
                .named(WORDS.say("category." + Ids.of(category)));
    }

    private static Topic.Page page(Category category, AskedGame game) {
        List<Card> cards = example(category);
        Text name = new HandNames(game.rules().ranking())
                .name(game.exampleOf(category))
                .capitalized();
        List<Text> facts = new ArrayList<>(List.of(place(category, game), WORDS.say("rarity", game.howRare(category))));
        facts.addAll(game.notes());
        return Topic.Page.of(new Picture(
                        name,
                        language -> HandPicture.judged(name.plain(language), game.exampleOf(category), List.of())))
                .withFacts(facts)
                .withExample("/poker " + CardNames.of(cards).plain(Language.EN));
    }

    /** Between which two it stands. */
    private static Text place(Category category, AskedGame game) {
        List<Category> ordered = game.inOrder(game.categories());
        int place = ordered.indexOf(category);
        if (place == 0) {
            return WORDS.say("place.top", game.name(), game.inSentence(ordered.get(1)));
        }
        Text above = game.inSentence(ordered.get(place - 1));
        return place == ordered.size() - 1
                ? WORDS.say("place.bottom", game.name(), above)
                : WORDS.say("place.between", game.name(), above, game.inSentence(ordered.get(place + 1)));
    }
}
