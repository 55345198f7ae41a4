package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.Command;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Game;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The games that a chat has chosen to see, with {@code /settings games:}. The others' commands still work. */
public final class ShownGames {

    static final String KEY = "games";

    /** Stored in place of the whole list, so that it takes in the games of later releases. */
    private static final String ALL = "all";

    private final List<Game> games;
    private final CommandRegistry commands;
    private final Setting<List<Game>> setting;

    ShownGames(List<Game> games, CommandRegistry commands) {
        this.games = games;
        this.commands = commands;
        List<String> choices = new ArrayList<>(List.of(ALL));
        games.forEach(game -> choices.add(game.id()));
        setting = new Setting<>(KEY, WORDS, choices, ALL, this::read, this::write);
    }

    Setting<List<Game>> setting() {
        return setting;
    }

    public List<Game> in(Settings settings) {
        return settings.find(setting).orElse(games);
    }

    /** The rule book's chapters on what a chat plays: the shown games for which it has saved a setting, or else all that it is shown. */
    List<Chapter> played(Settings settings) {
        List<Game> saved =
                in(settings).stream().filter(game -> isChosenIn(settings, game)).toList();
        List<Chapter> all = (saved.isEmpty() ? in(settings) : saved)
                .stream().flatMap(game -> game.chapter().stream()).toList();
        List<Chapter> meant =
                all.stream().filter(chapter -> chapter.isPlayedUnder(settings)).toList();
        return meant.isEmpty() ? all : meant;
    }

    private static boolean isChosenIn(Settings settings, Game game) {
        return game.settings().stream().anyMatch(own -> settings.find(own).isPresent())
                || game.chapter()
                        .filter(own -> own.isPlayedUnder(settings) && !own.isPlayedUnder(Settings.NONE))
                        .isPresent();
    }

    boolean hidesAny(Settings settings) {
        return in(settings).size() < games.size();
    }

    /** The commands that a chat is shown, in order: those of its games, and those that belong to no game. */
    public List<Usage> commands(Settings settings) {
        List<Game> shown = in(settings);
        List<Usage> hidden = games.stream()
                .filter(game -> !shown.contains(game))
                .flatMap(game -> game.commands().stream())
                .map(Command::usage)
                .filter(usage ->
                        shown.stream().noneMatch(game -> game.borrowed().contains(usage.name())))
                .toList();
        return commands.listed().stream()
                .filter(usage -> !hidden.contains(usage))
                .toList();
    }

    private Optional<List<Game>> read(String typed) {
        List<String> joiners = WORDS.wordsInAnyLanguage("games.and");
        List<String> names = Stream.of(typed.split("[ ,+&]+"))
                .filter(word -> !joiners.contains(word))
                .toList();
        boolean allAreKnown = names.stream().allMatch(name -> games.stream().anyMatch(game -> means(name, game)));
        if (names.isEmpty() || !allAreKnown) {
            return Optional.empty();
        }
        return Optional.of(games.stream()
                .filter(game -> names.stream().anyMatch(name -> means(name, game)))
                .toList());
    }

    private static boolean means(String name, Game game) {
        return game.isCalled(name) || WORDS.wordsInAnyLanguage("games.all").contains(name);
    }

    private String write(List<Game> chosen) {
        return chosen.size() == games.size()
                ? ALL
                : chosen.stream().map(Game::id).collect(Collectors.joining(","));
    }
}
