package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.scan.CardVocabulary;
import dev.arbitro.game.poker.reading.scan.CardWord;
import java.util.List;
import java.util.stream.IntStream;

/** The entries on betting and showing, which Arbitro explains but cannot watch, and on the games that it does not judge. */
final class TableTopics {

    private TableTopics() {}

    static List<Topic> all() {
        return List.of(
                topic("blinds"),
                topic("straddle"),
                topic("betting-order"),
                topic("minimum-raise"),
                topic("string-bet"),
                topic("showing-order"),
                topic("mucking"),
                topic("wild-cards"),
                topic("other-games").withSynonyms(CardVocabulary.ALL.wordsFor(CardWord.OTHER_GAME)));
    }

    /** Its picture is the lines of {@code ID.steps}, with the last one marked. */
    private static Topic topic(String id) {
        return Topic.of(id, WORDS, () -> {
                    List<Text> steps = WORDS.lines(id + ".steps");
                    List<ExamplePicture.Row> rows = IntStream.range(0, steps.size())
                            .mapToObj(step -> new ExamplePicture.Row(
                                    steps.get(step), List.of(), List.of(), step == steps.size() - 1))
                            .toList();
                    return Topic.Page.of(new Picture(Text.join(". ", steps), new ExamplePicture(List.of(), rows)));
                })
                .withFocus(Topic.Focus.DISPUTE);
    }
}
