package dev.arbitro.core.chat;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.CommonError;
import java.util.Optional;
import java.util.function.Function;

import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Question;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.store.Storage;
import java.time.Clock;
import java.util.List;
import java.util.Set;

/** Puts a chat's settings, dialogues and effects around the referee. It keeps no state, so any copy can serve any chat. */
public final class ChatService {
    private static final Set<String> CANCEL_WORDS = Set.of("cancel", "annulla");

    /** Of those who write at once, one succeeds in each round. */
    private static final int MAX_ATTEMPTS = 32;

    private final Referee referee;
    private final Storage storage;
    private final Clock clock;

    public ChatService(Referee referee, Storage storage, Clock clock) {
        this.referee = referee;
        this.storage = storage;
        this.clock = clock;
    }

    /** Whether the line is {@code /cancel}, which ends a dialogue and so is not one of the referee's commands. */
    public static boolean cancels(String line) {
        CommandLine read = CommandLine.of(line);
        return CANCEL_WORDS.contains(read.name()) && read.input().isEmpty();
    }

    /** Never throws: a bug is logged, and the player is told. */
    public Response respond(Sender sender, ChatAction action) {
        try {
            return untilCurrent(sender, turn -> respond(turn, action)).orElseGet(() -> Response.busy(sender.language()));
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return Response.failure(sender.language(), bug);
        }
    }

    /** Rules on a line and commits its effect, for a caller that shows the outcome by itself. */
    public Outcome settle(Sender sender, String line) {
        return untilCurrent(sender, turn -> turn.settle(referee.rule(line, turn.request())))
                .orElseGet(() -> Refusal.of(CommonError.UNAVAILABLE, 0, Bundle.CORE.say("queue.busy")));
    }

    /** Runs the work again whenever somebody else changed the chat's games first. Empty if that never stops. */
    private <T> Optional<T> untilCurrent(Sender sender, Function<ChatTurn, T> work) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try {
                return Optional.of(work.apply(begin(sender)));
            } catch (StaleReadException overtaken) {
                // Nothing was stored, and the next attempt reads what the other stored.
            }
        }
        return Optional.empty();
    }

    private Response respond(ChatTurn turn, ChatAction action) {
        DialogueFlow dialogues = new DialogueFlow(referee, storage.dialogues(), turn);
        if (action instanceof ChatAction.Typed typed) {
            return cancels(typed.line())
                    ? dialogues.cancel()
                    : command(turn, dialogues, typed.line(), typed.promptForText());
        }
        if (action instanceof ChatAction.Answer answer) {
            return dialogues.answer(answer);
        }
        if (action instanceof ChatAction.Press press) {
            String privacy = CommandLine.of(press.commandLine()).input().isPrivate() ? " private" : "";
            return referee.amend(press.commandLine(), press.change())
                    .map(amended -> command(turn, dialogues, amended + privacy, false))
                    .orElseGet(() -> Response.staleButton(turn.language()));
        }
        if (action instanceof ChatAction.Preview preview) {
            Outcome outcome = referee.rule(preview.line(), turn.request().withoutCaller());
            return turn.preview(known(CommandLine.of(preview.line())), outcome);
        }
        if (action instanceof ChatAction.RateLimited limited) {
            return Response.rateLimited(turn.language(), limited.seconds());
        }
        return dialogues.cancel();
    }

    private Response command(ChatTurn turn, DialogueFlow dialogues, String typed, boolean promptForText) {
        CommandLine line = CommandLine.of(typed);
        Outcome outcome = referee.rule(typed, turn.request());
        if (outcome instanceof Question question) {
            return dialogues.begin(known(line), question, line.input().isPrivate());
        }
        if (promptForText) {
            if (outcome instanceof CommandHelp help && help.textWasMissing()) {
                return dialogues.askForText(help);
            }
            dialogues.endIfReplaced(known(line), outcome);
        }
        return turn.finish(known(line), outcome, line.input().isPrivate());
    }

    /** An unknown name is a player's text, and must reach neither a log nor a metric. */
    private String known(CommandLine line) {
        return referee.find(line.name()).map(command -> command.usage().name()).orElse("");
    }

    /** A suggested text, and the result that it would get; the reading may be empty. */
    public record Choice(String text, String reading) {}

    public List<Choice> suggest(Sender sender, String command, String typed) {
        Request request = begin(sender).request();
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

    private ChatTurn begin(Sender sender) {
        return new ChatTurn(storage, sender, clock.instant());
    }
}
