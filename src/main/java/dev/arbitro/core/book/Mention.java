package dev.arbitro.core.book;

import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Words of a question, and every topic that they name: {@code flush} is a poker hand and a yaku.
 *
 * @param isCue whether the words describe the topic rather than name it
 */
record Mention(List<Word> words, List<Topic> topics, boolean isCue) {

    /** The most specific comes first: a dispute, a description, then a name by its focus. More words describe better. */
    static final Comparator<Mention> MAIN_FIRST = Comparator.comparing((Mention mention) -> !mention.isDispute())
            .thenComparing(mention -> mention.isDispute() || mention.isCue ? -mention.words.size() : 0)
            .thenComparing(Mention::focus);

    boolean isDispute() {
        return focus() == Topic.Focus.DISPUTE;
    }

    /** Whether a question about something else may well have it, as it may "dealer", "raise" or "in Omaha". */
    boolean mayBeInPassing() {
        return !isCue && (namesAGame() || isEveryday());
    }

    boolean isEveryday() {
        return Phrases.isEveryday(text());
    }

    /** The least specific of its meanings, so that "poker" is not taken for four of a kind in a question about kickers. */
    Topic.Focus focus() {
        return topics.stream().map(Topic::focus).max(Comparator.naturalOrder()).orElseThrow();
    }

    /** Whether it says which game the rest of the question is about. */
    boolean tellsTheGame() {
        return !isCue && (namesAGame() || !isEveryday());
    }

    boolean namesAGame() {
        return !isCue && (focus() == Topic.Focus.VARIANT || focus() == Topic.Focus.GAME);
    }

    /** Only its games, if it names any. That is what a word means after "in". */
    Mention asGameIfAny() {
        return only(topic -> topic.focus() == Topic.Focus.GAME).orElse(this);
    }

    /** Empty if it has no such topic. */
    Optional<Mention> only(Predicate<Topic> kept) {
        List<Topic> left = topics.stream().filter(kept).toList();
        return left.isEmpty() ? Optional.empty() : Optional.of(new Mention(words, left, isCue));
    }

    /** Its topics, the likeliest first. Equally likely ones stay in the book's order. */
    List<Topic> likeliestFirst(Predicate<Topic> isInContext, Predicate<Topic> isPlayed, Language language) {
        List<Predicate<Topic>> signs = List.of(
                isInContext,
                isPlayed,
                topic -> topic.id().equals(text().toLowerCase(Locale.ROOT)),
                topic -> isNameOf(topic, language),
                topic -> topic.focus() == Topic.Focus.GAME,
                topic -> Stream.of(Language.values()).anyMatch(any -> isNameOf(topic, any)),
                topic -> topic.synonyms().stream().anyMatch(this::spells));
        Comparator<Topic> order = signs.stream()
                .map(sign -> Comparator.comparing((Topic topic) -> !sign.test(topic)))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return topics.stream().sorted(order).toList();
    }

    private boolean isNameOf(Topic topic, Language language) {
        return spells(topic.name().plain(language));
    }

    private boolean spells(String name) {
        return Phrases.key(name).equals(Phrases.key(text()));
    }

    private String text() {
        return words.get(0).through(words.get(words.size() - 1)).text();
    }
}
