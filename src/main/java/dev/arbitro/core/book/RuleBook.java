package dev.arbitro.core.book;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Answers questions from the games' chapters. It reads none of them until it is first asked. */
public final class RuleBook {
    private static final Pattern NAME_LIKE = Pattern.compile("\\b\\p{L}{3,}\\b");

    private final List<Chapter> chapters;
    private final Function<Settings, Shelf> shelves;
    private @Nullable TopicIndex index;

    /** For one game's own commands, whatever the chat plays. */
    public RuleBook(List<Chapter> chapters) {
        this(chapters, any -> new Shelf(chapters, chapters));
    }

    public RuleBook(List<Chapter> chapters, Function<Settings, Shelf> shelves) {
        this.chapters = chapters;
        this.shelves = shelves;
    }

    /** The comparison that a text asks for, or else the topic that it is about. */
    public Optional<Ruling> answer(Input input, Request request) {
        return ask(input, request).answer();
    }

    /** Whether it has an answer, or is worth the offer of the nearest. Only a text that is worded as a question opens the book. */
    public boolean recognizes(Input input, Request request) {
        if (QuestionWord.scan(input).stream().noneMatch(QuestionWord::asks)) {
            return false;
        }
        Enquiry enquiry = ask(input, request);
        return enquiry.touchesATopic() || enquiry.answer().isPresent();
    }

    /** The comparison in a text that another command has refused. Most such texts are mistyped hands, and load nothing. */
    public Optional<Ruling> compare(Input input, Request request) {
        return NAME_LIKE.matcher(input.text()).results().count() < 2
                ? Optional.empty()
                : ask(input, request).comparison();
    }

    /** The entry with this id, if that is what the text is about and it has no figures for anything else. */
    public Optional<Ruling> explainIfAbout(String id, Input input, Request request) {
        return ask(input, request)
                .mainEntry()
                .filter(entry -> entry.topic().id().equals(id))
                .map(entry -> entry);
    }

    /** A choice for each of the few topics that an unanswered text may have meant. */
    public List<Fix> nearest(Input input, Request request) {
        return ask(input, request).nearest().stream()
                .map(topic -> Fix.choice(topic.name().capitalized(), TopicRuling.lineOf(topic)))
                .toList();
    }

    /** The index of the chapters that a chat is shown. */
    public Ruling contents(Settings settings) {
        return new TopicList(shelves.apply(settings).shown().stream()
                .flatMap(chapter -> chapter.listed().stream())
                .toList());
    }

    /** The ids of all their topics. */
    public List<String> ids(Settings settings) {
        return index().idsIn(shelves.apply(settings).shown());
    }

    private Enquiry ask(Input input, Request request) {
        return new Enquiry(index(), shelves.apply(request.settings()), input, request);
    }

    private synchronized TopicIndex index() {
        if (index == null) {
            index = new TopicIndex(chapters);
        }
        return index;
    }
}
