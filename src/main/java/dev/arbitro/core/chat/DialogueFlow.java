package dev.arbitro.core.chat;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.keypad.KeypadPage;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.DialogueStore;
import dev.arbitro.core.store.DialogueStore.Progress;
import dev.arbitro.core.store.DialogueStore.Step;
import dev.arbitro.core.store.StoreException;
import dev.arbitro.core.text.Bundle;
import java.time.Duration;
import java.util.Optional;

/** Begins, follows and ends one sender's dialogue. */
record DialogueFlow(Referee referee, DialogueStore store, ChatTurn turn) {

    private static final Duration TIME_TO_LIVE = Duration.ofMinutes(10);

    /** The state of a dialogue that only waits for a bare command's text. */
    private static final String AWAITING_TEXT = "<text>";

    private static final Response.Prompt ANOTHER_TRY = new Response.Prompt("", "");

    Response begin(String command, Question question, boolean isPrivate) {
        if (save(command, Optional.of(question.state()), Optional.empty())) {
            return turn.finish(command, question, isPrivate);
        }
        Refusal refusal = Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("dialogue.unavailable"));
        return turn.finish(
                command,
                question.unanswered().example().map(refusal::withExample).orElse(refusal),
                false);
    }

    Response askForText(CommandHelp help) {
        String command = help.usage().name();
        if (!save(command, Optional.of(AWAITING_TEXT), Optional.empty())) {
            return turn.finish(command, help, false);
        }
        boolean hasKeypad = referee.find(command).flatMap(Command::keypad).isPresent();
        Reply reply = (hasKeypad ? KeypadPage.offer(command, help.brief()) : help.reply().toBuilder())
                .note(Bundle.CORE.say("dialogue.text"))
                .build();
        Response.Prompt prompt = new Response.Prompt("", help.usage().examples().get(0));
        return Response.of(Response.Kind.DIALOGUE, command, reply, turn.language())
                .withPrompt(prompt);
    }

    /** Any command ends the wait for a text. A card-by-card dialogue ends only when the same command gets a whole hand. */
    void endIfReplaced(String command, Outcome outcome) {
        BestEffort.find(this::progress)
                .filter(open -> open.state().equals(Optional.of(AWAITING_TEXT))
                        || (open.command().equals(command) && outcome instanceof Ruling))
                .ifPresent(open -> BestEffort.write(this::remove));
    }

    /** A ruling by a press ends the wait for a text. A dialogue follows the taps on its keypad, so that typing can go on from them. */
    void followPress(Outcome outcome, boolean isTap) {
        Optional<Progress> open = BestEffort.find(this::progress)
                .filter(progress -> progress.state().isPresent());
        if (open.isEmpty() || !(outcome instanceof Ruling)) {
            return;
        }
        Optional<String> tapped = outcome instanceof KeypadPage page
                        && page.command().equals(open.get().command())
                ? page.keypad().dialogueState()
                : Optional.empty();
        if (tapped.isPresent()) {
            save(open.get().command(), tapped, Optional.empty());
        } else if (isTap || open.get().state().equals(Optional.of(AWAITING_TEXT))) {
            BestEffort.write(this::remove);
        }
    }

    /** Text that is typed at a keypad goes on from the hand which that message shows, whatever the sender has begun since. */
    Response answerAt(KeypadPage page, ChatAction.Answer answer) {
        return take(
                answer,
                new Dialogue(page.command(), page.keypad().dialogueState().orElse(AWAITING_TEXT)));
    }

    Response answer(ChatAction.Answer answer) {
        try {
            Optional<Progress> progress = progress();
            Optional<String> state = progress.flatMap(found -> stateFor(answer, found));
            if (state.isEmpty()) {
                return notice(Response.Kind.UNASKED, "dialogue.none");
            }
            if (Dialogue.isCancelledBy(answer.text())) {
                return cancel();
            }
            if (!turn.time().isBefore(progress.get().expiresAt())) {
                remove();
                return notice(
                        Response.Kind.DIALOGUE,
                        "dialogue.lapsed",
                        TIME_TO_LIVE.toMinutes(),
                        progress.get().command());
            }
            return take(answer, new Dialogue(progress.get().command(), state.get()));
        } catch (StoreException e) {
            boolean surelyAnAnswer = answer.delivery() == ChatAction.Delivery.DIRECT;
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

    /** If the last answer is delivered again or edited, it is applied to the same state as the first time. */
    private static Optional<String> stateFor(ChatAction.Answer answer, Progress progress) {
        Optional<String> before = progress.lastStep()
                .filter(step -> step.answer().equals(answer.id()))
                .map(Step::stateBefore);
        return answer.delivery() == ChatAction.Delivery.EDITED ? before : before.or(progress::state);
    }

    private Response take(ChatAction.Answer answer, Dialogue dialogue) {
        Outcome outcome = dialogue.state().equals(AWAITING_TEXT)
                ? turn.rule(referee, dialogue.command(), "/" + dialogue.command() + " " + answer.text())
                : referee.resume(dialogue, answer.text(), turn.request());
        // After a refusal the dialogue stays open for another try.
        Optional<String> next = outcome instanceof Ruling
                ? Optional.empty()
                : Optional.of(outcome instanceof Question question ? question.state() : dialogue.state());
        boolean saved = save(dialogue.command(), next, Optional.of(new Step(answer.id(), dialogue.state())));
        if (outcome instanceof Question && !saved) {
            return notice(Response.Kind.REFUSAL, "dialogue.unavailable");
        }
        Response response = turn.finish(dialogue.command(), outcome, false);
        return outcome instanceof Refusal && saved ? response.withPrompt(ANOTHER_TRY) : response;
    }

    private Optional<Progress> progress() {
        return store.find(turn.sender().chat(), turn.sender().user());
    }

    private boolean save(String command, Optional<String> state, Optional<Step> lastStep) {
        Progress progress = new Progress(command, state, lastStep, turn.time().plus(TIME_TO_LIVE));
        return BestEffort.write(
                () -> store.save(turn.sender().chat(), turn.sender().user(), progress));
    }

    private void remove() {
        store.remove(turn.sender().chat(), turn.sender().user());
    }

    private Response notice(Response.Kind kind, String key, Object... arguments) {
        return Response.notice(kind, turn.language(), key, arguments);
    }
}
