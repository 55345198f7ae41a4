package dev.arbitro.core.chat;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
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
import dev.arbitro.core.store.Stores;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.util.Optional;

/** One player's turn at the {@link Desk}, under their chat's settings as they stood when it began. */
final class Visit {

    private final Desk desk;
    private final Sender sender;
    private final Request request;
    private final boolean settingsUnread;

    Visit(Desk desk, Sender sender) {
        this.desk = desk;
        this.sender = sender;
        Optional<Settings> loaded = Stores.get(() -> desk.settings().load(sender.chat()));
        Settings settings = loaded.orElse(Settings.NONE);
        Language language = settings.find(Setting.LANGUAGE).orElse(sender.language());
        this.request = new Request(language, settings, true, sender.mentions());
        this.settingsUnread = loaded.isEmpty();
    }

    Request request() {
        return request;
    }

    Dialogues dialogues() {
        return new Dialogues(desk, sender, this);
    }

    Response command(String typed, boolean promptForText) {
        Line line = Line.of(typed);
        Outcome outcome = desk.referee().rule(typed, request);

        if (outcome instanceof Question question) {
            return dialogues().begin(line, question);
        }
        if (promptForText) {
            if (outcome instanceof CommandHelp help && help.textWasMissing()) {
                return dialogues().askForText(help);
            }
            dialogues().moveOn(line.name(), outcome);
        }
        if (outcome instanceof SettingsRuling settings && settings.changesAnything()) {
            return save(line, settings);
        }
        return present(line.name(), outcome, line.input().isPrivate());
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

    Response present(String command, Outcome outcome, boolean isPrivate) {
        Language language = outcome instanceof SettingsRuling settings
                ? settings.after().find(Setting.LANGUAGE).orElse(request.language())
                : request.language();
        Optional<Response.Prompt> prompt = outcome instanceof Question question
                ? Optional.of(Response.Prompt.of(question, language))
                : Optional.empty();
        Page page = Page.withPicture(annotated(outcome, isPrivate), language);
        return new Response(kindOf(outcome), known(command), page, language, isPrivate, prompt);
    }

    private Response save(Line line, SettingsRuling settings) {
        Outcome outcome = settings;
        if (!sender.mayConfigure()) {
            outcome = Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("settings.admins"));
        } else if (!Stores.write(() -> desk.settings().save(sender.chat(), settings.changes()))) {
            outcome = Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("settings.unsaved"));
        }
        return present(line.name(), outcome, line.input().isPrivate());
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

    /** An unknown name is a player's text, and must reach neither a log nor a metric. */
    private String known(String command) {
        return desk.referee().find(command).isPresent() ? command : "";
    }

    private static Response.Kind kindOf(Outcome outcome) {
        if (outcome instanceof Question) {
            return Response.Kind.DIALOGUE;
        }
        return outcome instanceof Ruling ? Response.Kind.RULING : Response.Kind.REFUSAL;
    }
}
