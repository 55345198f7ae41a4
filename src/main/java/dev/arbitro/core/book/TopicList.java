package dev.arbitro.core.book;

import static dev.arbitro.core.book.BookWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Topic;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** The names of the topics, section by section. */
record TopicList(List<Chapter.Section> sections) implements Ruling {

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say("list.title")).paragraph(WORDS.say("list.how"));
        for (Chapter.Section section : sections) {
            List<Text> names = section.topics().stream().map(Topic::name).toList();
            reply.section(section.heading(), List.of(Text.join(", ", names)));
        }
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.field(
                "topics",
                sections.stream()
                        .flatMap(section -> section.topics().stream())
                        .map(Topic::id)
                        .toList());
    }
}
