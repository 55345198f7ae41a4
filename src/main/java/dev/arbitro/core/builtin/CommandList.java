package dev.arbitro.core.builtin;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** Every command with an example, under a title and an introduction. */
record CommandList(Text title, List<Text> introduction, List<Usage> usages) implements Ruling {

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(title).paragraph(introduction);
        for (Usage usage : usages) {
            reply.paragraph(usage.summary(), usage.shownExamples().get(0));
        }
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.field("commands", usages.stream().map(Usage::name).toList());
    }
}
