package dev.arbitro.core.chat;

import dev.arbitro.core.Autocomplete;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.store.DialogueStore;
import dev.arbitro.core.store.SettingsStore;
import java.time.Clock;
import java.util.List;
import java.util.Set;

/** Puts a chat's settings and dialogues around the referee. It keeps no state: any copy can take the next message. */
public record Desk(Referee referee, SettingsStore settings, DialogueStore dialogues, Clock clock) {

    private static final Set<String> CANCEL_WORDS = Set.of("cancel", "annulla");

    /** Whether the line is {@code /cancel}, which ends a dialogue and so is no command of the referee's. */
    public static boolean cancels(String line) {
        Line read = Line.of(line);
        return CANCEL_WORDS.contains(read.name()) && read.input().isEmpty();
    }

    /** Whether the line would change settings, for a platform that must ask who is an admin. */
    public static boolean configures(String line) {
        Line read = Line.of(line);
        return read.name().equals("settings") && !read.input().isEmpty();
    }

    /** Never throws: a bug is logged, and the player is told. */
    public Response respond(Sender sender, Ask ask) {
        try {
            return respond(new Visit(this, sender), ask);
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return Response.failure(sender.language(), bug);
        }
    }

    private static Response respond(Visit visit, Ask ask) {
        if (ask instanceof Ask.Typed typed) {
            return cancels(typed.line())
                    ? visit.dialogues().cancel()
                    : visit.command(typed.line(), typed.promptForText());
        }
        if (ask instanceof Ask.Answer answer) {
            return visit.dialogues().answer(answer);
        }
        if (ask instanceof Ask.Press press) {
            return visit.press(press.commandLine(), press.change());
        }
        if (ask instanceof Ask.Preview preview) {
            return visit.preview(preview.line());
        }
        if (ask instanceof Ask.TooOften tooOften) {
            return Response.tooOften(visit.request().language(), tooOften.seconds());
        }
        return visit.dialogues().cancel();
    }

    /** A suggested text, and what it would come to; the reading may be empty. */
    public record Choice(String text, String reading) {}

    public List<Choice> suggest(Sender sender, String command, String typed) {
        Request request = new Visit(this, sender).request();
        return new Autocomplete(referee)
                .suggest(command, typed, request).stream()
                        .map(suggestion -> new Choice(
                                suggestion.text(),
                                suggestion
                                        .reading()
                                        .map(reading -> reading.plain(request.language()))
                                        .orElse("")))
                        .toList();
    }
}
