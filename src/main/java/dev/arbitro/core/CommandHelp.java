package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import java.util.List;

/**
 * How to use one command.
 *
 * @param textWasMissing whether it answers the bare command, whose text a platform may go on to ask for
 */
public record CommandHelp(Usage usage, boolean textWasMissing) implements Ruling {

    @Override
    public Reply reply() {
        return Reply.titled(Bundle.CORE.say("help.command", usage.line(""), usage.summary()))
                .paragraph(usage.help())
                .section(Bundle.CORE.say("help.examples"), usage.shownExamples())
                .build();
    }

    /** Without the syntax, for a player who may never need it. */
    public Reply.Builder brief() {
        return Reply.titled(Bundle.CORE.say("help.command", usage.line(""), usage.summary()))
                .paragraph(Bundle.CORE.say("help.brief", usage.firstExample(), "/help " + usage.name()));
    }

    @Override
    public void writeFields(Json json) {
        json.field("command", usage.name()).field("examples", examples());
    }

    private List<String> examples() {
        return usage.examples().stream().map(usage::line).toList();
    }
}
