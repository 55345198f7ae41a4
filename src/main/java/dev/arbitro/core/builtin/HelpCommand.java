package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Game;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /help}: a page of commands, or one command, or a topic of the rule book. */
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
        List<Word> words = input.words();
        if (words.isEmpty()) {
            return front(request.settings());
        }
        Word last = words.get(words.size() - 1);
        boolean asksForAll = WORDS.wordsInAnyLanguage("games.all").contains(last.lower());
        Optional<Ruling> page = asksForAll
                ? page(new Input(input.replacing(last, "")), request.settings(), Settings.NONE)
                        .map(found -> Ruling.of(found::fullReply, found::writeFields))
                : page(input, request.settings(), request.settings());
        return page.<Outcome>map(found -> found)
                .or(() -> book.answer(input, request))
                .orElseGet(() -> refuse(input, request));
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return Optional.of(change)
                .filter(word -> word.startsWith(CommandHelp.PAGE))
                .map(word -> word.substring(CommandHelp.PAGE.length()));
    }

    /** The page of the games that a chat is shown. */
    CommandList front(Settings settings) {
        return listOf(games.in(settings), settings);
    }

    /** The whole of a command's help speaks of every game, so its wording has settings of its own. */
    private Optional<Ruling> page(Input input, Settings settings, Settings wording) {
        if (input.isEmpty()) {
            return Optional.of(front(settings));
        }
        String text = input.text().toLowerCase(Locale.ROOT);
        if (text.equals(CommandList.GENERAL)) {
            return Optional.of(listOf(List.of(), settings));
        }
        String[] option = text.split(":", 2);
        if (option.length == 2 && games.setting().names().contains(option[0])) {
            return games.setting().reader().apply(option[1]).map(named -> listOf(named, settings));
        }
        String name = CommandLine.of(text).name();
        return commands.find(name)
                .map(command -> commands.usageOf(command, wording))
                .filter(usage -> usage.name().equals(name) || !isTopic(input))
                .map(usage -> new CommandHelp(usage, false));
    }

    private CommandList listOf(List<Game> some, Settings settings) {
        List<Game> meant = some.isEmpty() ? games.in(settings) : some;
        List<Usage> listed = commands.listed().stream()
                .filter(usage -> games.serves(usage, some))
                .map(usage -> usage.wordedBy(ShownGames.wording(usage.words(), meant)))
                .toList();
        String text = some.isEmpty()
                ? CommandList.GENERAL
                : ShownGames.KEY + ":" + games.setting().writer().apply(some);
        boolean isFront = some.equals(games.in(settings));
        List<Text> notes =
                isFront ? List.of(WORDS.say(games.hidesAny(settings) ? "help.hidden" : "help.hide")) : List.of();
        return new CommandList(some, listed, text, isFront, notes);
    }

    /** {@code equity} is a topic before it is an alias of {@code /odds}. */
    private boolean isTopic(Input input) {
        return book.ids(Settings.NONE).contains(input.words().get(0).lower());
    }

    @Override
    public Hints hints(Input input, Request request) {
        Stream<String> names = commands.listed(request.settings()).stream().map(Usage::name);
        return Hints.texts(
                Stream.concat(names, input.isEmpty() ? Stream.empty() : book.ids(request.settings()).stream())
                        .toList());
    }

    private Refusal refuse(Input input, Request request) {
        Refusal unknown = commands.unknown(CommandLine.of(input.text()).name(), Input.of(""));
        return Refusal.of(unknown.code(), 0, WORDS.say("help.unknown", PlayerText.typed(input.text())))
                .withRepairs(() -> unknown.repairs().get().stream()
                        .map(meant -> Fix.of(USAGE.line(meant.line().substring(1))))
                        .toList())
                .withRepairs(() -> book.nearest(input, request))
                .withExample(USAGE.line(""));
    }
}
