package dev.arbitro.core.chat;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Line;
import dev.arbitro.core.reply.Page;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.store.DialogueStore.Progress;
import dev.arbitro.core.store.DialogueStore.Step;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.store.Stores;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Language;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Begins, follows and ends one sender's dialogue. */
record Dialogues(Desk desk, Sender sender, Visit visit) {

    private static final Duration LASTS = Duration.ofMinutes(10);

    /** The state of a dialogue that only waits for a bare command's text. */
    private static final String AWAITING_TEXT = "<text>";

    Response begin(Line line, Question question) {
        if (save(line.name(), Optional.of(question.state()), Optional.empty())) {
            return visit.present(line.name(), question, line.input().isPrivate());
        }
        Refusal refusal = Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("dialogue.unavailable"));
        return visit.present(
                line.name(),
                question.unanswered().example().map(refusal::withExample).orElse(refusal),
                false);
    }

    Response askForText(CommandHelp help) {
        String command = help.usage().name();
        if (!save(command, Optional.of(AWAITING_TEXT), Optional.empty())) {
            return visit.present(command, help, false);
        }
        Reply reply =
                help.reply().toBuilder().note(Bundle.CORE.say("dialogue.text")).build();
        Response.Prompt prompt = new Response.Prompt("", help.usage().examples().get(0), List.of());
        return new Response(
                Response.Kind.DIALOGUE,
                command,
                Page.withoutPicture(reply, language()),
                language(),
                false,
                Optional.of(prompt));
    }

    /** Any command ends the wait for a text. Cards that were given one by one give way only to a whole hand. */
    void moveOn(String command, Outcome outcome) {
        Stores.find(this::progress)
                .filter(open -> open.state().equals(Optional.of(AWAITING_TEXT))
                        || (open.command().equals(command) && outcome instanceof Ruling))
                .ifPresent(open -> Stores.write(this::remove));
    }

    Response answer(Ask.Answer answer) {
        try {
            Optional<Progress> progress = progress();
            Optional<String> state = progress.flatMap(found -> stateFor(answer, found));
            if (state.isEmpty()) {
                return notice(Response.Kind.UNASKED, "dialogue.none");
            }
            if (Desk.cancels(answer.text())) {
                return cancel();
            }
            if (!desk.clock().instant().isBefore(progress.get().lapses())) {
                remove();
                return notice(
                        Response.Kind.DIALOGUE,
                        "dialogue.lapsed",
                        LASTS.toMinutes(),
                        progress.get().command());
            }
            return take(answer, new Dialogue(progress.get().command(), state.get()));
        } catch (StoreException e) {
            boolean surelyAnAnswer = answer.manner() == Ask.Manner.DIRECT;
            return notice(surelyAnAnswer ? Response.Kind.REFUSAL : Response.Kind.UNASKED, "dialogue.unavailable");
        }
    }

    Response cancel() {
        try {
            if (progress().flatMap(Progress::state).isEmpty()) {
                return notice(Response.Kind.UNASKED, "dialogue.none");
            }
            remove();
            return notice(Response.Kind.DIALOGUE, "dialogue.cancelled");
        } catch (StoreException e) {
            return notice(Response.Kind.REFUSAL, "dialogue.unavailable");
        }
    }

    /** The last answer, come again or corrected, meets the state that it met the first time. */
    private static Optional<String> stateFor(Ask.Answer answer, Progress progress) {
        Optional<String> before = progress.lastStep()
                .filter(step -> step.answer().equals(answer.id()))
                .map(Step::stateBefore);
        return answer.manner() == Ask.Manner.EDITED ? before : before.or(progress::state);
    }

    private Response take(Ask.Answer answer, Dialogue dialogue) {
        Outcome outcome = dialogue.state().equals(AWAITING_TEXT)
                ? desk.referee().rule(dialogue.command() + " " + answer.text(), visit.request())
                : desk.referee().resume(dialogue, answer.text(), visit.request());
        // After a refusal the dialogue stays open for another try.
        Optional<String> next = outcome instanceof Ruling
                ? Optional.empty()
                : Optional.of(outcome instanceof Question question ? question.state() : dialogue.state());
        boolean saved = save(dialogue.command(), next, Optional.of(new Step(answer.id(), dialogue.state())));
        return outcome instanceof Question && !saved
                ? notice(Response.Kind.REFUSAL, "dialogue.unavailable")
                : visit.present(dialogue.command(), outcome, false);
    }

    private Optional<Progress> progress() {
        return desk.dialogues().find(sender.chat(), sender.user());
    }

    private boolean save(String command, Optional<String> state, Optional<Step> lastStep) {
        Progress progress =
                new Progress(command, state, lastStep, desk.clock().instant().plus(LASTS));
        return Stores.write(() -> desk.dialogues().save(sender.chat(), sender.user(), progress));
    }

    private void remove() {
        desk.dialogues().remove(sender.chat(), sender.user());
    }

    private Response notice(Response.Kind kind, String key, Object... arguments) {
        return Response.notice(kind, language(), key, arguments);
    }

    private Language language() {
        return visit.request().language();
    }
}
