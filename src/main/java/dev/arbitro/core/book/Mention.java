package dev.arbitro.core.book;

import static dev.arbitro.core.book.BookWords.WORDS;

import dev.arbitro.core.Topic;
import dev.arbitro.core.reading.scan.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Words of a question, and every topic that they name: {@code flush} is a poker hand and a yaku.
 *
 * @param isCue whether the words describe the topic rather than name it
 * @param focus the least specific of its meanings, so that "poker" is not taken for four of a kind in a question about kickers
 * @param isEveryday whether it is a topic's name and also a word of any table's talk
 */
record Mention(List<Term> words, List<Topic> topics, boolean isCue, Topic.Focus focus, boolean isEveryday) {
    /** The most specific comes first: a dispute, a description, then a name by its focus. More words describe better. */
    static final Comparator<Mention> MAIN_FIRST = Comparator.comparing((Mention mention) -> !mention.isDispute())
            .thenComparing(mention -> mention.isDispute() || mention.isCue ? -mention.words.size() : 0)
            .thenComparing(Mention::focus);

    static Mention of(List<Term> words, List<Topic> topics, boolean isCue) {
        Topic.Focus focus =
                topics.stream().map(Topic::focus).max(Comparator.naturalOrder()).orElseThrow();
        boolean isEveryday = WORDS.wordsInAnyLanguage("everyday-names")
                .contains(textOf(words).replace(' ', '-'));
        return new Mention(words, topics, isCue, focus, isEveryday);
    }

    /** In lower case. */
    String text() {
        return textOf(words);
    }

    private static String textOf(List<Term> words) {
        return words.get(0).word().through(words.get(words.size() - 1).word()).lower();
    }

    boolean isDispute() {
        return focus() == Topic.Focus.DISPUTE;
    }

    /** Whether it tells what happened at a table, so that more of the story may stand around it. */
    boolean describes() {
        return isCue || (isDispute() && !isEveryday());
    }

    boolean namesAGame() {
        return !isCue && (focus() == Topic.Focus.VARIANT || focus() == Topic.Focus.GAME);
    }

    /** Whether a question about something else may well have it, as it may "dealer", "raise" or "in Omaha". */
    boolean mayBeInPassing() {
        return !isCue && (namesAGame() || isEveryday());
    }

    /** Whether it says which game the rest of the question is about. */
    boolean tellsTheGame() {
        return !isCue && (namesAGame() || !isEveryday());
    }

    /** Empty if it has no such topic. */
    Optional<Mention> only(Predicate<Topic> kept) {
        List<Topic> left = topics.stream().filter(kept).toList();
        return left.isEmpty() ? Optional.empty() : Optional.of(of(words, left, isCue));
    }
}
