package dev.arbitro.core.chat;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.keypad.KeypadPage;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.keypad.PickCommand;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.DuePost;
import dev.arbitro.core.store.Storage;
import dev.arbitro.core.text.Bundle;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Puts a chat's settings, dialogues and effects around the referee. It keeps no state, so any copy can serve any chat. */
public final class ChatService {

    /** Of those who write at once, one succeeds in each round. */
    private static final int MAX_ATTEMPTS = 32;

    private final Referee referee;
    private final Storage storage;
    private final Clock clock;
    private final ZoneId zone;

    /** The zone holds for the chats that have chosen none. */
    public ChatService(Referee referee, Storage storage, Clock clock, ZoneId zone) {
        this.zone = zone;
        this.referee = referee;
        this.storage = storage;
        this.clock = clock;
    }

    /** Never throws: a bug is logged, and the player is told. */
    public Response respond(Sender sender, ChatAction action) {
        return respond(sender, action, Workload.SLOW);
    }

    /**
     * The same, for a caller with a queue for each workload.
     *
     * @throws WrongQueueException if the action is more work than is allowed
     */
    public Response respond(Sender sender, ChatAction action, Workload allowed) {
        try {
            boolean repairsEntry = action instanceof ChatAction.Press press
                    && Fix.isButton(press.change())
                    && referee.keepsScore(press.commandLine());
            return untilCurrent(repairsEntry ? sender.repairing() : sender, allowed, turn -> respond(turn, action))
                    .orElseGet(() -> Response.busy(sender.language()));
        } catch (WrongQueueException tooMuch) {
            throw tooMuch;
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return Response.failure(sender.language(), bug);
        }
    }

    /** Rules on a line and commits its effect, for a caller that shows the outcome by itself. */
    public Outcome settle(Sender sender, String line) {
        return untilCurrent(sender, Workload.SLOW, turn -> turn.settle(referee.rule(line, turn.requestWithFile())))
                .orElseGet(() -> Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("queue.busy")));
    }

    /** Asks a game which of its posts is due, and words that. Empty if the game cannot be read just now. */
    public Optional<DueGame> announce(DuePost due) {
        Sender nobody = new Sender(due.place(), "", Sender.Role.MEMBER, "", due.language(), Map.of());
        try {
            return Optional.of(
                    DueGame.of(due, referee, begin(nobody, Workload.SLOW).request()));
        } catch (RefusalException refused) {
            if (refused.refusal().code() != CommonError.UNAVAILABLE) {
                throw refused;
            }
            return Optional.empty();
        }
    }

    /** Runs the work again whenever somebody else changed the chat's games first. Empty if that never stops. */
    private <T> Optional<T> untilCurrent(Sender sender, Workload allowed, Function<ChatTurn, T> work) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try {
                return Optional.of(work.apply(begin(sender, allowed)));
            } catch (StaleReadException overtaken) {
                // Nothing was stored, and the next attempt reads what the other stored.
            }
        }
        return Optional.empty();
    }

    private Response respond(ChatTurn turn, ChatAction action) {
        DialogueFlow dialogues = new DialogueFlow(referee, storage.dialogues(), turn);
        if (action instanceof ChatAction.Typed typed) {
            return Dialogue.isCancelledBy(typed.line())
                    ? dialogues.cancel()
                    : command(turn, dialogues, typed.line(), typed.promptForText());
        }
        if (action instanceof ChatAction.Answer answer) {
            return answer(turn, dialogues, answer);
        }
        if (action instanceof ChatAction.Press press) {
            return press(turn, dialogues, press);
        }
        if (action instanceof ChatAction.Preview preview) {
            String command = commandOf(preview.line(), turn);
            turn.requireQueueFor(referee.workloadOf(command));
            return turn.preview(
                    command, referee.rule(preview.line(), turn.request().withoutCaller()));
        }
        if (action instanceof ChatAction.RateLimited limited) {
            return Response.rateLimited(turn.language(), limited.seconds());
        }
        return dialogues.cancel();
    }

    private Response command(ChatTurn turn, DialogueFlow dialogues, String typed, boolean promptForText) {
        String command = commandOf(typed, turn);
        boolean isPrivate = Input.of(typed).isPrivate();
        Outcome outcome = turn.rule(referee, command, typed);
        if (outcome instanceof Question question) {
            return dialogues.begin(command, question, isPrivate);
        }
        if (promptForText) {
            if (outcome instanceof CommandHelp help && help.textWasMissing()) {
                return dialogues.askForText(help);
            }
            dialogues.endIfReplaced(command, outcome);
        }
        return turn.finish(command, outcome, isPrivate);
    }

    /** Plain text is about the message that it replies to, or else an open dialogue's answer, or else a command without its name. */
    private Response answer(ChatTurn turn, DialogueFlow dialogues, ChatAction.Answer answer) {
        // The next press must go on from this answer, even if an earlier press left the same line.
        answer.message()
                .ifPresent(message -> BestEffort.write(
                        () -> storage.presses().forget(turn.sender().chat(), message)));
        Optional<Response> toMessage = answer.repliedLine()
                .filter(unused -> !Dialogue.isCancelledBy(answer.text()))
                .flatMap(line -> reply(turn, dialogues, line, answer));
        if (toMessage.isPresent()) {
            return toMessage.get();
        }
        Response response = dialogues.answer(answer);
        if (response.kind() != Response.Kind.UNASKED || !answer.isAlone() || Dialogue.isCancelledBy(answer.text())) {
            return response;
        }
        // An edit of an old answer must not turn that answer's reply into help.
        boolean isOldAnswer = answer.delivery() == ChatAction.Delivery.EDITED
                && referee.identify(answer.text(), turn.request()).isEmpty();
        return isOldAnswer ? response : command(turn, dialogues, answer.text(), true);
    }

    private Optional<Response> reply(ChatTurn turn, DialogueFlow dialogues, String line, ChatAction.Answer answer) {
        if (PickCommand.isKeypadLine(line)) {
            return referee.ruleWithoutFix(line, turn.request()) instanceof KeypadPage page
                    ? Optional.of(dialogues.answerAt(page, answer))
                    : Optional.empty();
        }
        return referee.correct(line, answer.text(), turn.request())
                .map(corrected -> command(turn, dialogues, corrected, true));
    }

    private Response press(ChatTurn turn, DialogueFlow dialogues, ChatAction.Press press) {
        // A fix's button names its whole line, so earlier presses do not matter to it.
        Optional<PressHistory> history = press.message()
                .filter(unused -> !Fix.isButton(press.change()))
                .map(message -> new PressHistory(storage.presses(), turn.sender(), message, press.commandLine()));
        String latest = history.map(PressHistory::latestLine).orElse(press.commandLine());
        boolean isRepeat = history.filter(PressHistory::hasThisPress).isPresent();
        Optional<String> change =
                history.map(presses -> presses.carriedOver(press.change())).orElse(Optional.of(press.change()));
        if (change.isEmpty() && !isRepeat) {
            return Response.notice(Response.Kind.REFUSAL, turn.language(), "button.behind");
        }
        Optional<String> line = isRepeat ? Optional.of(latest) : referee.amend(latest, change.orElseThrow());
        if (line.isEmpty()) {
            return Response.staleButton(turn.language());
        }
        String command = commandOf(line.get(), turn);
        Outcome outcome = turn.rule(referee, command, line.get());
        if (press.message().isPresent()) {
            dialogues.followPress(outcome, Keys.isTap(press.change()));
        }
        Response response = turn.finish(command, outcome, Input.of(latest).isPrivate());
        if (response.kind() == Response.Kind.RULING) {
            history.ifPresent(presses -> presses.add(line.get(), response));
        }
        return response;
    }

    /** Empty for an unknown name, which is a player's text and must reach neither a log nor a metric. */
    private String commandOf(String line, ChatTurn turn) {
        return referee.identify(line, turn.request()).map(CommandLine::name).orElse("");
    }

    public List<Autocomplete.Suggestion> suggest(Sender sender, String command, String typed) {
        return new Autocomplete(referee, begin(sender, Workload.HEAVY).request()).suggest(command, typed);
    }

    private ChatTurn begin(Sender sender, Workload allowed) {
        return new ChatTurn(storage, sender, clock.instant().atZone(zone), allowed);
    }
}
