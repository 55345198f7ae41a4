package dev.arbitro.core.referee;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Dialogue;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.repair.RepairSearch;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Clip;
import dev.arbitro.core.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The one entry point of every platform, which turns every exception into a refusal. */
public final class Referee {

    /** A longer text is not tried on every other command, which would take too long. */
    private static final int MAX_MISPLACED_LENGTH = 300;

    private final CommandRegistry commands;

    public Referee(CommandRegistry commands) {
        this.commands = commands;
    }

    /** The commands that menus and help list, in order. */
    public List<Usage> listed() {
        return commands.listed();
    }

    /** Those of them that a chat with these settings is shown. */
    public List<Usage> listed(Settings settings) {
        return commands.listed(settings);
    }

    /** The command with this name or alias. */
    public Optional<Command> find(String name) {
        return commands.find(name);
    }

    /** The least work that a command with this name or alias is. Its outcome may ask for more. */
    public Workload workloadOf(String name) {
        return find(name)
                        .filter(command -> command.usage().has(Usage.Trait.HEAVY))
                        .isPresent()
                ? Workload.HEAVY
                : Workload.LIGHT;
    }

    /** Whether the line is for a command that needs the chat's games. */
    public boolean keepsScore(String typed) {
        return identify(typed, Request.outsideChat(Language.EN))
                .flatMap(line -> find(line.name())
                        .map(Command::usage)
                        .filter(usage -> usage.has(Usage.Trait.KEEPS_SCORE)
                                || (line.input().isEmpty() && usage.has(Usage.Trait.KEEPS_SCORE_BARE))))
                .isPresent();
    }

    /** The command that a line names; or, for a text with neither a slash nor a name, the one that recognizes it. */
    public Optional<CommandLine> identify(String typed, Request request) {
        CommandLine line = CommandLine.of(typed);
        Optional<Command> named = commands.find(line.name());
        if (named.isPresent() && !isPlainWord(named.get().usage(), typed, request)) {
            return Optional.of(new CommandLine(named.get().usage().name(), line.input()));
        }
        if (CommandLine.opensWithSlash(typed) || isTooLong(typed)) {
            return Optional.empty();
        }
        Input whole = Input.of(typed);
        return commands.recognizing(whole, request)
                .map(command -> new CommandLine(command.usage().name(), whole));
    }

    /** Rules on a line, whose slash and even whose command are optional. A refusal comes with its fix, if it has one. */
    public Outcome rule(String typed, Request request) {
        return rule(typed, request, (refusal, line) -> withFixes(refusal, line, request));
    }

    /** As {@link #rule}, but quicker, for when a refusal is not going to be shown whole. */
    public Outcome ruleWithoutFix(String typed, Request request) {
        return rule(typed, request, (refusal, line) -> refusal);
    }

    private Outcome rule(String typed, Request request, BiFunction<Refusal, CommandLine, Refusal> repair) {
        if (typed.length() > CommandLine.MAX_TEXT_LENGTH && isTooLong(typed.substring(endOfName(typed)))) {
            return Refusal.of(
                            CommonError.TOO_LONG,
                            CommandLine.MAX_TEXT_LENGTH,
                            Bundle.CORE.say("refusal.long", CommandLine.MAX_TEXT_LENGTH))
                    .withExample("/help");
        }
        return guarded(() -> {
            Optional<CommandLine> line = identify(typed, request);
            Outcome outcome = line.isPresent() ? guarded(() -> run(line.get(), request)) : unknown(typed, request);
            return outcome instanceof Refusal refusal && refusal.code() != CommonError.TOO_LONG
                    ? repair.apply(refusal, line.orElseGet(() -> CommandLine.of(typed)))
                    : outcome;
        });
    }

    /** Gives a dialogue its next answer. */
    public Outcome resume(Dialogue dialogue, String answer, Request request) {
        // An overlong answer is one more answer to reject, and must not end the dialogue.
        Input input = Input.of(Clip.to(CommandLine.MAX_TEXT_LENGTH, answer));
        return guarded(() -> commands.find(dialogue.command())
                .map(command -> command.resume(dialogue.state(), input, request))
                .orElseGet(() -> commands.unknown(dialogue.command(), input)));
    }

    /** The line that a button asks for, if its command still understands both the line and the change. */
    public Optional<String> amend(String commandLine, String change) {
        CommandLine line = CommandLine.of(commandLine);
        try {
            return Fix.lineOfButton(change, commandLine)
                    .or(() -> find(line.name())
                            .flatMap(command -> command.amend(line.input(), change)
                                    .map(text -> text.startsWith("/")
                                            ? text
                                            : command.usage().line(text))));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }

    /**
     * The line that a reply to one of Arbitro's messages asks for. Empty for a remark.
     *
     * @param commandLine a ruling's line, which the reply corrects; or a refusal's bare command, which it tries again
     */
    public Optional<String> correct(String commandLine, String reply, Request request) {
        CommandLine line = CommandLine.of(commandLine);
        Optional<Command> found = find(line.name());
        if (found.isEmpty() || isTooLong(reply)) {
            return Optional.empty();
        }
        Command command = found.get();
        Input correction = Input.of(reply);
        List<String> lines = new ArrayList<>();
        try {
            command.correct(line.input(), correction, request)
                    .forEach(text -> lines.add(command.usage().line(text)));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
        String retry = command.usage().line(correction.lines());
        if (line.input().isEmpty() && (!lines.isEmpty() || hasRulingOrFix(retry, request))) {
            return Optional.of(retry);
        }
        return lines.stream()
                .filter(corrected -> ruleWithoutFix(corrected, request) instanceof Ruling)
                .findFirst()
                .or(() -> lines.stream().findFirst());
    }

    /** In "table shows Ah Kd 7c…", the first word is no command: it has no slash and no verb, and another command uses it. */
    private boolean isPlainWord(Usage named, String typed, Request request) {
        if (named.subcommands().isEmpty() || CommandLine.opensWithSlash(typed) || isTooLong(typed)) {
            return false;
        }
        Input whole = Input.of(typed);
        return whole.words().stream().noneMatch(word -> named.hasSubcommand(word.lower()))
                && commands.recognizing(whole, request)
                        .filter(other -> other.usesWord(named.name()))
                        .isPresent();
    }

    private boolean hasRulingOrFix(String line, Request request) {
        return !(rule(line, request) instanceof Refusal refusal
                && refusal.fixes().isEmpty());
    }

    private Outcome run(CommandLine line, Request request) {
        Command command = commands.find(line.name()).orElseThrow();
        if (line.input().isEmpty() && !command.usage().has(Usage.Trait.WORKS_BARE)) {
            return new CommandHelp(commands.usageOf(command, request.settings()), true);
        }
        Outcome outcome = command.rule(line.input(), request);
        if (outcome.effect().isPresent() && !request.inChat()) {
            return Refusal.of(CommonError.NOT_ALLOWED, 0, Bundle.CORE.say("effect.no-chat"))
                    .withExample(command.usage().line(""));
        }
        return outcome;
    }

    private Refusal unknown(String typed, Request request) {
        CommandLine line = CommandLine.of(typed);
        if (CommandLine.opensWithSlash(typed)) {
            return commands.unknown(line.name(), line.input());
        }
        return Refusal.of(CommonError.UNKNOWN_COMMAND, 0, Bundle.CORE.say("refusal.no-command"))
                .withAdvice(commands.words(request.settings()).say("refusal.no-command.help"))
                .withRepairs(commands.unknown(line.name(), line.input()).repairs())
                .withExample("/help");
    }

    private Refusal withFixes(Refusal refusal, CommandLine line, Request request) {
        Optional<Command> command = commands.find(line.name());
        List<Fix> proposals = new ArrayList<>(refusal.repairs().get());
        // The wrong command is likelier than a typo, but less likely than a choice between two readings.
        boolean goesFirst = command.isPresent() && proposals.stream().allMatch(fix -> !fix.isChoice());
        inAnotherCommand(line, request)
                .filter(unused -> !refusal.isVerdict())
                .ifPresent(moved -> proposals.add(goesFirst ? 0 : proposals.size(), Fix.of(moved)));
        Refusal fixed = refusal.withFixes(
                new RepairSearch(trial -> ruleWithoutFix(trial, request), request, line).among(proposals));
        return refusal.example().isEmpty() && command.isPresent()
                ? fixed.withExample(
                        commands.usageOf(command.get(), request.settings()).firstExample())
                : fixed;
    }

    /** The line with the command that its text belongs to, if that is another and rules on the text as it is. */
    private Optional<String> inAnotherCommand(CommandLine line, Request request) {
        if (line.input().end() > MAX_MISPLACED_LENGTH
                || commands.find(line.name())
                        .filter(own -> CommandRegistry.recognizes(own, line.input(), request))
                        .isPresent()) {
            return Optional.empty();
        }
        return commands.recognizing(line.input(), request)
                .map(other -> other.usage().line(line.input().text()))
                .filter(moved -> ruleWithoutFix(moved, request) instanceof Ruling);
    }

    private static Outcome guarded(Supplier<Outcome> ruling) {
        try {
            return ruling.get();
        } catch (RefusalException refused) {
            return refused.refusal();
        } catch (RuntimeException | StackOverflowError | AssertionError bug) {
            return Refusal.ofBug(bug);
        }
    }

    private static int endOfName(String typed) {
        int space = typed.indexOf(' ');
        return space < 0 || space > CommandLine.MAX_NAME_LENGTH ? 0 : space + 1;
    }

    private static boolean isTooLong(String text) {
        return text.codePointCount(0, text.length()) > CommandLine.MAX_TEXT_LENGTH;
    }
}
