package dev.arbitro.core;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.stream.Stream;

/**
 * How to use one command: as much as fits on a phone's screen, and the rest behind a button.
 *
 * @param textWasMissing whether it answers the bare command, whose text a platform may go on to ask for
 */
public record CommandHelp(Usage usage, boolean textWasMissing) implements Ruling {

    /** The change of a button that opens a page of help begins with this, and ends in the text for {@code /help}. */
    public static final String PAGE = "page:";

    public static final Action BACK = new Action(Text.of("‹ /help"), PAGE);

    private static final String ALL = "all";
    private static final Bundle WORDS = Bundle.of(CommandHelp.class, "help");

    /** The characters that a screen has room for, beside a title and the buttons. */
    private static final int ROOM = 440;

    @Override
    public Reply reply() {
        List<Text> help = usage.help();
        List<Text> examples = usage.shownExamples();
        if (lengthOf(help) + lengthOf(examples) <= ROOM) {
            Reply.Builder whole = page(help, examples);
            // Without buttons, a platform is free to ask for the missing text.
            return (textWasMissing ? whole : whole.commandLine(line()).actions(List.of(BACK))).build();
        }
        List<Text> first = examples.subList(0, 1);
        return page(firstThatFit(help, ROOM - lengthOf(first)), first)
                .note(whereTheRestIs())
                .commandLine(line())
                .actions(List.of(BACK, new Action(WORDS.say("more"), PAGE + usage.name() + " " + ALL)))
                .build();
    }

    @Override
    public Reply fullReply() {
        return page(usage.help(), usage.shownExamples())
                .commandLine(line() + " " + ALL)
                .actions(List.of(BACK))
                .build();
    }

    /** Without the syntax, for a player who may never need it. */
    public Reply.Builder brief() {
        return titled().paragraph(
                        Text.join(" ", List.of(WORDS.say("example", usage.firstExample()), whereTheRestIs())));
    }

    @Override
    public void writeFields(Json json) {
        json.field("command", usage.name())
                .field("examples", usage.examples().stream().map(usage::line).toList());
    }

    private String line() {
        return "/help " + usage.name();
    }

    private Text whereTheRestIs() {
        return WORDS.say("whole", line() + " " + ALL);
    }

    private Reply.Builder titled() {
        return Reply.titled(WORDS.say("title", usage.line(""), usage.summary()));
    }

    private Reply.Builder page(List<Text> help, List<Text> examples) {
        return titled().paragraph(help).section(WORDS.say("examples"), examples);
    }

    private static List<Text> firstThatFit(List<Text> lines, int room) {
        int count = lines.size();
        while (count > 1 && lengthOf(lines.subList(0, count)) > room) {
            count--;
        }
        return lines.subList(0, count);
    }

    /** In the language that needs the most. */
    private static int lengthOf(List<Text> lines) {
        return Stream.of(Language.values())
                .mapToInt(language -> Text.join(" ", lines).plain(language).length())
                .max()
                .orElseThrow();
    }
}
