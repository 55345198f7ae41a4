package dev.arbitro.core.book;
import java.util.stream.Stream;
import java.util.Comparator;
import dev.arbitro.core.text.Language;
import java.util.function.Predicate;
import dev.arbitro.core.Topic;
import java.util.List;
import dev.arbitro.core.input.Word;

/** Words of a question, and every topic that they name: {@code flush} is a poker hand and a yaku. */
record Mention(Word word, List<Topic> topics) {

    /** The loosest of its meanings, so that "poker" is not taken for four of a kind in a question about kickers. */
    Topic.Focus focus() {
        return topics.stream().map(Topic::focus).max(Comparator.naturalOrder()).orElseThrow();
    }

    /** Whether it says which game the rest of the question is about. */
    boolean setsContext() {
        return focus() == Topic.Focus.VARIANT || focus() == Topic.Focus.GAME;
    }

    /** After "in", a word that can name a game does. */
    Mention asGameIfAny() {
        List<Topic> games = topics.stream()
                .filter(topic -> topic.focus() == Topic.Focus.GAME)
                .toList();
        return games.isEmpty() ? this : new Mention(word, games);
    }

    /** Its topics, the likeliest first. Equally likely ones stay in the book's order. */
    List<Topic> likeliestFirst(Predicate<Topic> isInContext, Language language) {
        List<Predicate<Topic>> signs = List.of(
                isInContext,
                topic -> topic.id().equals(word.lower()),
                topic -> isNameOf(topic, language),
                topic -> topic.focus() == Topic.Focus.GAME,
                topic -> Stream.of(Language.values()).anyMatch(any -> isNameOf(topic, any)),
                topic -> topic.synonyms().stream().anyMatch(this::spells));
        Comparator<Topic> order = (first, second) -> 0;
        for (Predicate<Topic> sign : signs) {
            order = order.thenComparing(topic -> !sign.test(topic));
        }
        return topics.stream().sorted(order).toList();
    }

    private boolean isNameOf(Topic topic, Language language) {
        return spells(topic.name().plain(language));
    }

    private boolean spells(String name) {
        return Phrases.key(name).equals(Phrases.key(word.text()));
    }
}
