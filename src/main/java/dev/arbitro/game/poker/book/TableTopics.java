package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.scan.CardVocabulary;
import dev.arbitro.game.poker.reading.scan.CardWord;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The entries on dealing, betting and showing, which Arbitro explains but cannot watch, and on the games that it does not judge. */
final class TableTopics {

    private TableTopics() {}

    static List<Topic> onTheDeal() {
        return sourced("misdeal", "exposed-card", "early-card", "burn-card", "dead-button", "wild-cards");
    }

    static List<Topic> onBetting() {
        return sourced(
                "blinds",
                "straddle",
                "betting-order",
                "out-of-turn",
                "verbal-action",
                "minimum-raise",
                "short-all-in",
                "check-raise",
                "one-chip-rule",
                "string-bet",
                "table-stakes");
    }

    static List<Topic> onTheShowdown() {
        return sourced(
                "showing-order", "uncalled-win", "rabbit-hunting", "cards-speak", "mucking", "dead-hand", "odd-chip");
    }

    static Topic otherGames() {
        return Topic.of("other-games", WORDS, () -> steps("other-games"))
                .withSynonyms(CardVocabulary.ALL.wordsFor(CardWord.OTHER_GAME))
                .withFocus(Topic.Focus.DISPUTE);
    }

    /** Each names the book that it comes from, in {@code ID.source}. */
    private static List<Topic> sourced(String... ids) {
        return Stream.of(ids)
                .map(id -> Topic.of(
                                id,
                                WORDS,
                                () -> steps(id).withFacts(List.of(WORDS.say("source", WORDS.say(id + ".source")))))
                        .withFocus(Topic.Focus.DISPUTE))
                .toList();
    }

    /** Its picture is the lines of {@code ID.steps}, with the last one marked. */
    static Topic.Page steps(String id) {
        List<Text> steps = WORDS.lines(id + ".steps");
        return lines(steps, steps.size() - 1);
    }

    /** A page whose picture is only words. */
    static Topic.Page lines(List<Text> lines, int marked) {
        List<ExamplePicture.Row> rows = IntStream.range(0, lines.size())
                .mapToObj(line -> new ExamplePicture.Row(lines.get(line), List.of(), List.of(), line == marked))
                .toList();
        return Topic.Page.of(Text.join(". ", lines), new ExamplePicture(List.of(), rows));
    }
}
