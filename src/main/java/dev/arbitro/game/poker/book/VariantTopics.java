package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.scan.CardVocabulary;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;
import java.util.stream.Stream;

/** An entry for poker as a whole, and for each game. */
final class VariantTopics {

    private VariantTopics() {}

    static List<Topic> all() {
        Topic basics = Topic.of(
                        "poker-basics",
                        WORDS,
                        (input, request) -> CategoryTopics.rankings(AskedGame.of(input, request)))
                .withFocus(Topic.Focus.GAME);
        return Stream.of(
                        Stream.of(basics),
                        Stream.of(Variant.values()).map(VariantTopics::topic),
                        Stream.of(TableTopics.otherGames()))
                .flatMap(topics -> topics)
                .toList();
    }

    private static Topic topic(Variant variant) {
        return Topic.of(Ids.of(variant), WORDS, () -> page(variant))
                .named(PokerWords.game(variant))
                .withSynonyms(CardVocabulary.namesOf(variant))
                .withFocus(Topic.Focus.VARIANT);
    }

    private static Topic.Page page(Variant variant) {
        Example example = example(variant);
        Deck deck = example.rules().deck();
        return example.showdown()
                .withFigures(
                        variant.minCards(),
                        variant.maxCards(),
                        variant.boardCards(),
                        deck.size(),
                        deck.lowest().value());
    }

    private static Example example(Variant variant) {
        return switch (variant) {
            case HOLDEM -> Example.of(variant, "Kh9h4h9s2c", "Ah7h", "KsQd");
            case OMAHA -> Example.of(variant, "Kh9h4h2h7c", "AhQsJdTc", "KsKd8c5d");
            case OMAHA8 -> Example.of(variant, "Kh7d4s3c9h", "As2dQcJc", "KsKdTh9c");
            case SHORTDECK -> Example.of(variant, "Kh9h6h9sJc", "Ah7h", "KsKd");
            case DRAW -> Example.of(variant, "", "8h8d8sKc3d", "AhAsJdJc5s");
            case STUD -> Example.of(variant, "", "9h8d7s6c5dKh2s", "QhQsQd9c4s3h2d");
            case ITALIAN -> Example.of(variant, "", "AhQhJh9h7h", "KsKdKc8s8d");
            case TELESINA -> Example.of(variant, "Ah", "KhKdQsQc7d", "KsKcQhQd8s");
            case PINEAPPLE -> Example.of(variant, "Qh8d5c5s2h", "QsJs", "9h9c");
            case STUD8 -> Example.of(variant, "", "7h5d4s2cAhQdJc", "KsKdKc9h8s3d2h");
            case RAZZ -> Example.of(variant, "", "7h6d4s3c2hKdKc", "7s6c5h2dAsQhJd");
            case LOWBALL -> Example.of(variant, "", "8h6d4s3c2h", "7s6c5h4d3s", "As5d4h3d2c");
            case BADUGI -> Example.of(variant, "", "Kh9d6s4c", "4h3d2sAs");
        };
    }
}
