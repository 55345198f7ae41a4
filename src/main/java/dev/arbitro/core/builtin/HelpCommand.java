package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.PlayerText;
import java.util.List;
import java.util.stream.Stream;

/** {@code /help}: every command, or one in full, or a topic of the rule book. */
public final class HelpCommand implements Command {

    private static final Usage USAGE =
            Usage.of("help", "command", WORDS, List.of("riichi", "furiten", ""), Usage.Trait.WORKS_BARE);

    private final CommandRegistry commands;
    private final ShownGames games;
    private final RuleBook book;

    HelpCommand(CommandRegistry commands, ShownGames games, RuleBook book) {
        this.commands = commands;
        this.games = games;
        this.book = book;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return new CommandList(games, request.settings());
        }
        String name = CommandLine.of(input.text()).name();
        return commands.find(name)
                .map(Command::usage)
                .filter(usage -> usage.name().equals(name) || !isTopic(input))
                .<Outcome>map(usage -> new CommandHelp(usage, false))
                .or(() -> book.answer(input, request, games.played(request.settings())))
                .orElseGet(() -> refuse(name, input, request));
    }

    /** {@code equity} is a topic before it is an alias of {@code /odds}. */
    private boolean isTopic(Input input) {
        return book.ids().contains(input.words().get(0).lower());
    }

    @Override
    public Hints hints(Input input, Request request) {
        Stream<String> names = games.commands(request.settings()).stream().map(Usage::name);
        return Hints.texts(Stream.concat(names, input.isEmpty() ? Stream.empty() : book.ids().stream())
                .toList());
    }

    private Refusal refuse(String name, Input input, Request request) {
        Refusal unknown = commands.unknown(name, Input.of(""));
        return Refusal.of(unknown.code(), 0, WORDS.say("help.unknown", PlayerText.typed(input.text())))
                .withRepairs(() -> unknown.repairs().get().stream()
                        .map(meant -> Fix.of(USAGE.line(meant.line().substring(1))))
                        .toList())
                .withRepairs(() -> book.nearest(input, games.played(request.settings())))
                .withExample(USAGE.line(""));
    }
}
