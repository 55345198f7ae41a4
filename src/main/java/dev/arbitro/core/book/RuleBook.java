package dev.arbitro.core.book;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers questions from the games' chapters. It reads none of them until it is first asked. */
public final class RuleBook {

    private static final int MAX_SEE_ALSO = 4;
    private static final Pattern NAME_LIKE = Pattern.compile("\\p{L}{3,}");

    private final List<Chapter> chapters;
    private @Nullable TopicIndex index;

    public RuleBook(List<Chapter> chapters) {
        this.chapters = chapters;
    }

    /** Whether a text is worded as a question. Finding out loads nothing of the book. */
    public static boolean isQuestion(Input input) {
        return Phrases.wordsOf(input).stream().map(Word::text).anyMatch(Phrases::asks);
    }

    /** The comparison that a text asks for, or else the topic that it is about. */
    public Optional<Ruling> answer(Input input, Request request) {
        List<Mention> mentions = mentionsIn(input);
        return compare(mentions, input, request).or(() -> explain(mentions, input, request));
    }

    /** The comparison in a text that another command has refused. Most such texts are mistyped hands, and load nothing. */
    public Optional<Ruling> compare(Input input, Request request) {
        long words = Phrases.wordsOf(input).stream()
                .filter(word -> NAME_LIKE.matcher(word.text()).matches())
                .count();
        return words < 2 ? Optional.empty() : compare(mentionsIn(input), input, request);
    }

    /** The entry with this id, if that is what the text is about. */
    public Optional<Ruling> explainIfAbout(String id, Input input, Request request) {
        return explain(mentionsIn(input), input, request)
                .filter(ruling -> ruling instanceof TopicRuling entry
                        && entry.topic().id().equals(id));
    }

    public List<String> ids() {
        return index().ids();
    }

    /** A choice for each topic that an unknown text may have meant. */
    public List<Fix> nearest(Input input) {
        return index().nearest(input).stream()
                .map(topic -> Fix.choice(topic.name().capitalized(), TopicRuling.lineOf(topic)))
                .toList();
    }

    private List<Mention> mentionsIn(Input input) {
        return index().mentionsIn(input).stream()
                .sorted(Comparator.comparing(Mention::focus))
                .toList();
    }

    /** "Poker" is a hand in Italian, but only the game where two other hands are named. */
    private Optional<Ruling> compare(List<Mention> mentions, Input input, Request request) {
        List<Mention> exceptGames = mentions.stream()
                .filter(mention -> mention.focus() != Topic.Focus.GAME)
                .toList();
        return askChapters(exceptGames, input, request).or(() -> askChapters(mentions, input, request));
    }

    private Optional<Ruling> askChapters(List<Mention> mentions, Input input, Request request) {
        return chapters.stream()
                .flatMap(chapter -> chapter.compare(topicsOf(chapter, mentions), input, request).stream())
                .findFirst();
    }

    private List<Topic> topicsOf(Chapter chapter, List<Mention> mentions) {
        return mentions.stream()
                .flatMap(mention -> mention.topics().stream())
                .filter(topic -> index().isIn(topic, chapter))
                .distinct()
                .toList();
    }

    private Optional<Ruling> explain(List<Mention> mentions, Input input, Request request) {
        if (mentions.isEmpty()) {
            return Optional.empty();
        }
        List<Mention> others = mentions.subList(1, mentions.size());
        List<Topic> context = others.stream()
                .filter(Mention::setsContext)
                .flatMap(mention -> mention.topics().stream())
                .toList();
        Predicate<Topic> isInContext = topic -> context.stream().anyMatch(game -> index().shareChapter(topic, game));
        List<Topic> meanings = mentions.get(0).likeliestFirst(isInContext, request.language());
        Topic topic = meanings.get(0);
        List<Topic> seeAlso = Stream.concat(
                        meanings.stream(),
                        others.stream()
                                .filter(mention -> mention.focus().compareTo(Topic.Focus.TERM) <= 0)
                                .map(mention -> mention.likeliestFirst(isInContext, request.language())
                                        .get(0)))
                .distinct()
                .skip(1)
                .limit(MAX_SEE_ALSO)
                .toList();
        return Optional.of(new TopicRuling(topic, topic.page().apply(input, request), seeAlso));
    }

    private synchronized TopicIndex index() {
        if (index == null) {
            index = new TopicIndex(chapters);
        }
        return index;
    }
}
