package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit;
import java.util.List;
import java.util.stream.Stream;

/** The rule book's entries on the single-suit game. */
public final class SingleSuitChapter implements Chapter {

    @Override
    public List<Section> sections() {
        Topic game =
                Topic.of("single-suit", WORDS, () -> page("111 123 456 789 99")).withFocus(Topic.Focus.GAME);
        Stream<Topic> conditions = Stream.of(Condition.values()).map(SingleSuitChapter::topic);
        return List.of(new Section(
                WORDS.say("section.single-suit"),
                Stream.concat(Stream.of(game), conditions).toList()));
    }

    private static Topic topic(Condition condition) {
        // Poker has the ids flush and straight.
        boolean isPokerHand = condition == Condition.FLUSH || condition == Condition.STRAIGHT;
        String id = (isPokerHand ? "single-suit-" : "") + Ids.of(condition);
        return Topic.of(
                id,
                WORDS,
                () -> page(example(condition)).withFacts(List.of(WORDS.say("worth.points", condition.points()))));
    }

    private static Topic.Page page(String sets) {
        String tiles = sets.replaceAll("\\d+", "$0" + SingleSuit.SUIT.letter());
        return Topic.Page.of(new Example(tiles).picture()).withExample("/mahjong " + sets);
    }

    private static String example(Condition condition) {
        return switch (condition) {
            case FLUSH -> "111 234 567 789 99";
            case STRAIGHT -> "123 456 789 222 88";
            case IDENTICAL_SEQUENCES -> "123 123 567 999 88";
            case ALL_SIMPLES -> "222 345 456 678 88";
            case ALL_SEQUENCES -> "123 234 567 789 55";
            case ALL_TRIPLETS -> "111 333 666 888 99";
        };
    }
}
