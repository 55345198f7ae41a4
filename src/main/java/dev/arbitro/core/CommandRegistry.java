package dev.arbitro.core;

import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The commands by name, in the order that menus list them. */
public final class CommandRegistry {
    private final Map<String, Command> commands = new LinkedHashMap<>();

    /** The function gets this registry, because help needs the list that it is itself in. */
    public CommandRegistry(Function<CommandRegistry, List<Command>> factory) {
        for (Command command : factory.apply(this)) {
            if (commands.putIfAbsent(command.usage().name(), command) != null) {
                throw new IllegalArgumentException(
                        "two commands are named " + command.usage().name());
            }
        }
    }

    /** The commands that menus and help list, in order. */
    public List<Usage> listed() {
        return commands.values().stream()
                .map(Command::usage)
                .filter(usage -> !usage.has(Usage.Trait.UNLISTED))
                .toList();
    }

    public Optional<Command> find(String name) {
        return Optional.ofNullable(commands.get(name));
    }

    /** Refuses a name, and suggests the nearest command. */
    public Refusal unknown(String name) {
        Text reason = Bundle.CORE.say("refusal.command", PlayerText.typed("/" + name));
        Refusal refusal = Refusal.of(CommonError.UNKNOWN_COMMAND, 0, reason);
        return Spelling.nearest(name, commands.keySet())
                .flatMap(this::find)
                .map(Command::usage)
                .map(meant -> refusal.withAdvice(Bundle.CORE.say("refusal.meant", meant.line("")))
                        .withExample(meant.firstExample()))
                .orElseGet(() -> refusal.withExample("/help"));
    }
}
