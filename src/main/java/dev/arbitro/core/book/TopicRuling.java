package dev.arbitro.core.book;

import static dev.arbitro.core.book.BookWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One entry: what it is, what it is worth, the usual mistake and an example.
 *
 * @param seeAlso the other meanings of the word, and the question's other terms
 */
public record TopicRuling(Topic topic, Topic.Page page, List<Topic> seeAlso) implements Ruling {

    private static final String BUTTON = "topic:";

    /** The id that a button's change word asks for. */
    public static Optional<String> idOfButton(String change) {
        return change.startsWith(BUTTON) ? Optional.of(change.substring(BUTTON.length())) : Optional.empty();
    }

    static String lineOf(Topic topic) {
        return "/rules " + topic.id();
    }

    @Override
    public Reply reply() {
        List<Text> entry = topic.words().lines(topic.id(), page.figures().toArray());
        int last = entry.size() - 1;
        Reply.Builder reply = Reply.titled(WORDS.say("topic.title", topic.name().capitalized(), entry.get(0)))
                .paragraph(Stream.concat(entry.subList(1, last).stream(), page.facts().stream())
                        .toList())
                .paragraph(WORDS.say("topic.mistake", entry.get(last)))
                .picture(page.picture().altText(), page.picture().drawing());
        page.example().ifPresent(line -> reply.note(WORDS.say("topic.example", line)));
        if (!seeAlso.isEmpty()) {
            reply.note(WORDS.say(
                            "topic.see-also",
                            Text.join(", ", seeAlso.stream().map(Topic::name).toList())))
                    .actions(seeAlso.stream()
                            .map(other -> new Action(other.name().capitalized(), BUTTON + other.id()))
                            .toList())
                    .commandLine(lineOf(topic));
        }
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("topic", topic.id());
    }
}
