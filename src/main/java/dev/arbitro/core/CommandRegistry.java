package dev.arbitro.core;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands by name and by alias, in the order that menus list them. */
public final class CommandRegistry {
    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final Menu menu;

    /** What a chat meets of the commands. */
    public interface Menu {
        boolean shows(Usage command, Settings settings);

        Bundle wording(Bundle shared, Settings settings);
    }

    /** The function gets this registry, because help needs the list that it is itself in. */
    public CommandRegistry(Function<CommandRegistry, List<Command>> factory, Menu menu) {
        this.menu = menu;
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

    /** Those of them that a chat with these settings is shown. The others still work there. */
    public List<Usage> listed(Settings settings) {
        return listed().stream()
                .filter(usage -> menu.shows(usage, settings))
                .map(usage -> worded(usage, settings))
                .toList();
    }

    /** Its help and its examples in a chat with these settings. */
    public Usage usageOf(Command command, Settings settings) {
        return worded(command.usage(), settings);
    }

    /** The core's words in a chat with these settings. */
    public Bundle words(Settings settings) {
        return menu.wording(Bundle.CORE, settings);
    }

    private Usage worded(Usage usage, Settings settings) {
        return usage.wordedBy(menu.wording(usage.words(), settings));
    }

    /** Aliases are in the bundles, so they are read only for a name that is not found. */
    public Optional<Command> find(String name) {
        Command named = commands.get(name);
        return named != null
                ? Optional.of(named)
                : commands.values().stream()
                        .filter(command -> command.usage().aliases().contains(name))
                        .findFirst();
    }

    /** The first command that takes this text for its own. */
    public Optional<Command> recognizing(Input input, Request request) {
        return commands.values().stream()
                .filter(command -> recognizes(command, input, request))
                .findFirst();
    }

    public static boolean recognizes(Command command, Input input, Request request) {
        try {
            return !input.isEmpty() && command.recognizes(input, request);
        } catch (RefusalException refused) {
            return false;
        }
    }

    /** Refuses a name. The repair is the nearest command, or the one that the name begins with, as in {@code /points3}. */
    public Refusal unknown(String name, Input input) {
        Text reason = Bundle.CORE.say("refusal.command", PlayerText.typed("/" + name));
        Refusal refusal = Refusal.of(CommonError.UNKNOWN_COMMAND, 0, reason).withExample("/help");
        List<String> names = Stream.concat(
                        commands.keySet().stream(),
                        commands.values().stream().flatMap(command -> command.usage().aliases().stream()))
                .toList();
        Optional<Refusal> joined = names.stream()
                .filter(known -> name.matches(Pattern.quote(known) + "[\\d:].*"))
                .findFirst()
                .map(known -> meaning(
                        refusal, known, name.substring(known.length()).replaceFirst("^:", "") + " " + input.text()));
        return joined.or(() -> Spelling.nearest(name, names).map(known -> meaning(refusal, known, input.text())))
                .orElseGet(() -> withOwnersOf(name, input, refusal));
    }

    /** A verb such as {@code /buyin} belongs to a command. {@code /undo} belongs to several, and each is a choice. */
    private Refusal withOwnersOf(String verb, Input input, Refusal refusal) {
        List<Usage> owners =
                listed().stream().filter(usage -> usage.hasSubcommand(verb)).toList();
        String text = (verb + " " + input.text()).strip();
        return owners.size() == 1
                ? meaning(refusal, owners.get(0).name(), text)
                : refusal.withRepairs(() -> owners.stream()
                        .map(owner -> Fix.choice(Text.of(owner.line("")), owner.line(text)))
                        .toList());
    }

    private Refusal meaning(Refusal refusal, String name, String text) {
        Usage meant = find(name).orElseThrow().usage();
        return refusal.withAdvice(Bundle.CORE.say("refusal.meant", meant.line("")))
                .withRepair(() -> Fix.of(meant.line(text.strip())))
                .withExample(meant.firstExample());
    }
}
