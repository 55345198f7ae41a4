package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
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

    static Topic.Page rankings(AskedGame game) {
        if (game.isWonByLow()) {
            return new LowRankings(game.rules()).page();
        }
        List<Category> ordered = game.inOrder(game.categories());
        Text order = Text.join(" > ", ordered.stream().map(game::nameOf).toList());
        return Topic.Page.of(order, new RankingChart(game, ordered))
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
        List<Card> cards = Example.ofCategory(category);
        Text name = new HandNames(game.rules().ranking())
                .name(game.exampleOf(category))
                .capitalized();
        List<Text> facts = new ArrayList<>(List.of(place(category, game), WORDS.say("rarity", game.howRare(category))));
        facts.addAll(game.notes());
        return Topic.Page.of(
                        name, language -> HandPicture.judged(name.plain(language), game.exampleOf(category), List.of()))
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
