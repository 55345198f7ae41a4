package dev.arbitro.core.keypad;

import static dev.arbitro.core.keypad.KeypadWords.USAGE;
import static dev.arbitro.core.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Json;
import dev.arbitro.core.Keypad;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.Workload;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code /pick}: asks what is to be settled, and runs that command's keypad. Its text is the command's name and the taps so far. */
public final class PickCommand implements Command {

    /** Far more than any hand needs, and few enough for the line to fit under a picture. */
    private static final int MAX_TAPS = 80;

    private final CommandRegistry commands;

    public PickCommand(CommandRegistry commands) {
        this.commands = commands;
    }

    /** Whether it is the command line of a keypad's message. */
    public static boolean isKeypadLine(String line) {
        CommandLine read = CommandLine.of(line);
        return read.name().equals(USAGE.name()) && !read.input().isEmpty();
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return new Menu(choices(request));
        }
        if (input.text().equals(Keys.CANCEL)) {
            return Ruling.of(
                    Reply.titled(Bundle.CORE.say("dialogue.cancelled"))::build,
                    json -> json.field("command", USAGE.name()));
        }
        Word name = input.words().get(0);
        Command command = withKeypad(name)
                .orElseThrow(() -> Options.notAmong(USAGE.name(), name, namesOf(choices(request)))
                        .withRepair(() -> Fix.of(USAGE.line("")))
                        .toException());
        List<String> taps = tapsIn(input);
        Keypad keypad = KeypadPage.replay(command.keypad().orElseThrow(), taps)
                .filter(unused -> taps.size() <= MAX_TAPS)
                .orElseThrow(() -> notTaps(command, input, name).toException());
        boolean isDone =
                keypad.progress() == Keypad.Progress.MAY_FINISH && input.text().endsWith(" " + Keys.DONE);
        Optional<Refusal> refusal = Optional.empty();
        if (isDone || keypad.progress() == Keypad.Progress.FINISHED) {
            Outcome outcome = ruleOn(command, keypad, request);
            if (outcome instanceof Ruling ruling) {
                return new Finished(ruling, command.usage().line(keypad.text()));
            }
            refusal = Optional.of((Refusal) outcome);
        }
        return new KeypadPage(command.usage().name(), taps, keypad, refusal, request);
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Keys.keyOf(change)
                .flatMap(key -> input.isEmpty() || key.equals(Keys.CANCEL) ? Optional.of(key) : afterTap(input, key));
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.texts(namesOf(choices(request)));
    }

    /** A key that cannot be used changes nothing, since the message that it was pressed on may be some taps behind. */
    private Optional<String> afterTap(Input input, String key) {
        String name = input.words().get(0).text();
        List<String> taps = new ArrayList<>(tapsIn(input));
        Optional<Keypad> keypad = withKeypad(input.words().get(0))
                .flatMap(Command::keypad)
                .flatMap(empty -> KeypadPage.replay(empty, taps));
        if (keypad.isEmpty()) {
            return Optional.empty();
        }
        if (key.equals(Keys.UNDO) && !taps.isEmpty()) {
            taps.remove(taps.size() - 1);
        } else if (key.equals(Keys.DONE)
                || (taps.size() < MAX_TAPS && keypad.get().after(key).isPresent())) {
            taps.add(key);
        }
        return Optional.of(KeypadPage.textOf(name, taps));
    }

    private static Outcome ruleOn(Command command, Keypad keypad, Request request) {
        try {
            return command.rule(Input.of(keypad.text()), request);
        } catch (RefusalException refused) {
            return refused.refusal();
        }
    }

    private static Refusal notTaps(Command command, Input input, Word name) {
        return Refusal.of(CommonError.BAD_OPTION, name.end(), WORDS.say("pick.not-taps"))
                .withRepairs(() -> List.of(
                        Fix.of(command.usage().line(input.replacing(name, ""))), Fix.of(USAGE.line(name.text()))));
    }

    private static List<String> tapsIn(Input input) {
        return input.words().stream()
                .skip(1)
                .map(Word::text)
                .filter(word -> !word.equals(Keys.DONE))
                .toList();
    }

    private Optional<Command> withKeypad(Word name) {
        return commands.find(name.lower()).filter(command -> command.keypad().isPresent());
    }

    private List<Usage> choices(Request request) {
        return commands.listed(request.settings()).stream()
                .filter(usage ->
                        commands.find(usage.name()).flatMap(Command::keypad).isPresent())
                .toList();
    }

    private static List<String> namesOf(List<Usage> usages) {
        return usages.stream().map(Usage::name).toList();
    }

    private record Menu(List<Usage> choices) implements Ruling {
        private static final int PER_ROW = 2;

        @Override
        public Reply reply() {
            List<Action> keys = choices.stream()
                    .map(usage -> Keys.key(usage.words().say(usage.name() + ".pick"), usage.name()))
                    .toList();
            return Reply.titled(WORDS.say("pick.title"))
                    .commandLine(USAGE.line(""))
                    .actions(keys, PER_ROW)
                    .build();
        }

        @Override
        public Reply fullReply() {
            return reply().toBuilder().note(WORDS.say("pick.where")).build();
        }

        @Override
        public void writeFields(Json json) {
            json.field("commands", namesOf(choices));
        }
    }

    /** The ordinary ruling. It always shows its line, so that players learn how to type it. */
    private record Finished(Ruling ruling, String line) implements Ruling {
        @Override
        public Workload workload() {
            return ruling.workload();
        }

        @Override
        public Reply reply() {
            Reply reply = ruling.reply();
            return reply.toBuilder()
                    .commandLine(reply.commandLine().orElse(line))
                    .build();
        }

        @Override
        public void writeFields(Json json) {
            ruling.writeFields(json);
        }
    }
}
