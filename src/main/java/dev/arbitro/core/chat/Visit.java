package dev.arbitro.core.chat;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.SettingsRuling;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.reply.Page;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.store.DialogueStore;
import dev.arbitro.core.store.Stores;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One player's turn at the {@link Desk}, under their chat's settings as they stood when it began. */
final class Visit {

    private static final Duration DIALOGUE_LASTS = Duration.ofMinutes(10);

    /** The state of a dialogue that only waits for a bare command's text. */
    private static final String AWAITING_TEXT = "<text>";

    private final Desk desk;
    private final Sender sender;
    private final Request request;
    private final boolean settingsUnread;

    Visit(Desk desk, Sender sender) {
        this.desk = desk;
        this.sender = sender;
        Optional<Settings> loaded =
                Stores.read(() -> Optional.of(desk.settings().load(sender.chat())));
        Settings settings = loaded.orElse(Settings.NONE);
        Language language = settings.find(Setting.LANGUAGE).orElse(sender.language());
        this.request = new Request(language, settings, true, sender.mentions());
        this.settingsUnread = loaded.isEmpty();
    }

    Request request() {
        return request;
    }

    Response command(String typed, boolean promptForText) {
        Line line = Line.of(typed);
        Outcome outcome = desk.referee().rule(typed, request);
        if (promptForText) {
            if (outcome instanceof CommandHelp help && help.textWasMissing()) {
                return askForText(line.name(), help);
            }
            // They have moved on, so their next plain message is no longer that command's text.
            waiting().filter(Visit::awaitsText).ifPresent(unused -> endDialogue());
        }
        return present(line.name(), outcome, line.input().isPrivate());
    }

    Response answer(String text) {
        Optional<DialogueStore.Waiting> waiting = waiting();
        if (waiting.isEmpty()) {
            return settingsUnread
                    ? notice(Response.Kind.REFUSAL, "dialogue.unavailable")
                    : notice(Response.Kind.UNASKED, "dialogue.none");
        }
        if (Desk.cancels(text)) {
            return cancel();
        }
        Dialogue dialogue = waiting.get().dialogue();
        if (!desk.clock().instant().isBefore(waiting.get().lapses())) {
            endDialogue();
            return notice(Response.Kind.DIALOGUE, "dialogue.lapsed", DIALOGUE_LASTS.toMinutes(), dialogue.command());
        }
        Outcome outcome = awaitsText(waiting.get())
                ? desk.referee().rule(dialogue.command() + " " + text, request)
                : desk.referee().resume(dialogue, text, request);
        // After a refusal the dialogue stays open for another try.
        if (outcome instanceof Ruling) {
            endDialogue();
        }
        return present(dialogue.command(), outcome, false);
    }

    Response cancel() {
        if (waiting().isEmpty()) {
            return notice(Response.Kind.UNASKED, "dialogue.none");
        }
        endDialogue();
        return notice(Response.Kind.DIALOGUE, "dialogue.cancelled");
    }

    Response press(String commandLine, String change) {
        String privacy = Line.of(commandLine).input().isPrivate() ? " private" : "";
        return desk.referee()
                .amend(commandLine, change)
                .map(amended -> command(amended + privacy, false))
                .orElseGet(() -> Response.staleButton(request.language()));
    }

    Response preview(String typed) {
        Request harmless = new Request(request.language(), request.settings(), false, request.mentions());
        Outcome ruled = desk.referee().rule(typed, harmless);
        Outcome outcome = ruled instanceof Question question ? question.unanswered() : ruled;
        Page page = Page.withoutPicture(annotated(outcome, false), request.language());
        return new Response(
                kindOf(outcome), known(Line.of(typed).name()), page, request.language(), false, Optional.empty());
    }

    private Response askForText(String command, CommandHelp help) {
        if (!remember(new Dialogue(command, AWAITING_TEXT))) {
            return present(command, help, false);
        }
        Reply reply =
                help.reply().toBuilder().note(Bundle.CORE.say("dialogue.text")).build();
        Response.Prompt prompt = new Response.Prompt("", help.usage().examples().get(0), List.of());
        Page page = Page.withoutPicture(reply, request.language());
        return new Response(Response.Kind.DIALOGUE, command, page, request.language(), false, Optional.of(prompt));
    }

    private Response present(String command, Outcome outcome, boolean isPrivate) {
        Language language = request.language();
        Optional<Response.Prompt> prompt = Optional.empty();
        if (outcome instanceof SettingsRuling settings && settings.changesAnything()) {
            Optional<Refusal> refusal = save(settings.changes());
            if (refusal.isPresent()) {
                return present(command, refusal.get(), isPrivate);
            }
            language = settings.after().find(Setting.LANGUAGE).orElse(language);
        } else if (outcome instanceof Question question) {
            if (!remember(new Dialogue(command, question.state()))) {
                Refusal refusal = Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("dialogue.unavailable"));
                return present(
                        command,
                        question.unanswered()
                                .example()
                                .map(refusal::withExample)
                                .orElse(refusal),
                        isPrivate);
            }
            prompt = Optional.of(promptOf(question));
        }
        Page page = Page.withPicture(annotated(outcome, isPrivate), language);
        return new Response(kindOf(outcome), known(command), page, language, isPrivate, prompt);
    }

    private Reply annotated(Outcome outcome, boolean isPrivate) {
        Reply reply = outcome.reply();
        Reply.Builder annotated = reply.toBuilder();
        if (settingsUnread && outcome instanceof Ruling) {
            annotated.note(Bundle.CORE.say("settings.unread"));
        }
        if (isPrivate) {
            reply.commandLine().ifPresent(line -> annotated.commandLine(line + " private"));
        }
        return annotated.build();
    }

    private Optional<Refusal> save(Settings changes) {
        if (!sender.mayConfigure()) {
            return Optional.of(Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("settings.admins")));
        }
        return Stores.write(() -> desk.settings().save(sender.chat(), changes))
                ? Optional.empty()
                : Optional.of(Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("settings.unsaved")));
    }

    private Response.Prompt promptOf(Question question) {
        Language language = request.language();
        List<Response.Menu> menus = question.menus().stream()
                .map(menu -> new Response.Menu(menu.label().plain(language), menu.answers()))
                .toList();
        return new Response.Prompt(
                question.prompt().plain(language), question.placeholder().plain(language), menus);
    }

    /** An unknown name is a player's text, and must reach neither a log nor a metric. */
    private String known(String command) {
        return desk.referee().find(command).isPresent() ? command : "";
    }

    private Response notice(Response.Kind kind, String key, Object... arguments) {
        return Response.notice(kind, request.language(), key, arguments);
    }

    private Optional<DialogueStore.Waiting> waiting() {
        return Stores.read(() -> desk.dialogues().find(sender.chat(), sender.user()));
    }

    private boolean remember(Dialogue dialogue) {
        DialogueStore.Waiting waiting =
                new DialogueStore.Waiting(dialogue, desk.clock().instant().plus(DIALOGUE_LASTS));
        return Stores.write(() -> desk.dialogues().save(sender.chat(), sender.user(), waiting));
    }

    private void endDialogue() {
        Stores.write(() -> desk.dialogues().remove(sender.chat(), sender.user()));
    }

    private static boolean awaitsText(DialogueStore.Waiting waiting) {
        return waiting.dialogue().state().equals(AWAITING_TEXT);
    }

    private static Response.Kind kindOf(Outcome outcome) {
        if (outcome instanceof Question) {
            return Response.Kind.DIALOGUE;
        }
        return outcome instanceof Ruling ? Response.Kind.RULING : Response.Kind.REFUSAL;
    }
}
