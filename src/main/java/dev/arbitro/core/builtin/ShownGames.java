package dev.arbitro.core.builtin;

import static dev.arbitro.core.builtin.BuiltinWords.WORDS;

import dev.arbitro.core.Chapter;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Game;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.Usage;
import dev.arbitro.core.book.Shelf;
import dev.arbitro.core.text.Bundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The games that a chat has chosen to see, with {@code /settings games:}. The others' commands still work. */
final class ShownGames implements CommandRegistry.Menu {

    static final String KEY = "games";

    /** Stored in place of the whole list, so that it takes in the games of later releases. */
    private static final String ALL = "all";

    private final List<Game> games;
    private final Setting<List<Game>> setting;

    ShownGames(List<Game> games) {
        this.games = games;
        List<String> choices = new ArrayList<>(List.of(ALL));
        games.forEach(game -> choices.add(game.id()));
        setting = new Setting<>(KEY, WORDS, choices, ALL, this::read, this::write);
    }

    Setting<List<Game>> setting() {
        return setting;
    }

    /** Without the setting they are all, but the rivals of a game that another setting chose, as {@code mahjong:mcr} does. */
    List<Game> in(Settings settings) {
        return settings.find(setting)
                .orElseGet(() -> games.stream().anyMatch(game -> isPreferred(game, settings))
                        ? games.stream()
                                .filter(game -> isPlayed(game, settings))
                                .toList()
                        : games);
    }

    /** A chat plays the shown games for which it has saved a setting, or else all that it is shown. */
    Shelf shelf(Settings settings) {
        List<Game> shown = in(settings);
        List<Game> saved =
                shown.stream().filter(game -> isChosenIn(settings, game)).toList();
        List<Chapter> all = chaptersOf(saved.isEmpty() ? shown : saved);
        List<Chapter> meant =
                all.stream().filter(chapter -> chapter.isPlayedUnder(settings)).toList();
        return new Shelf(chaptersOf(shown), meant.isEmpty() ? all : meant);
    }

    static List<Chapter> chaptersOf(List<Game> some) {
        return some.stream().flatMap(game -> game.chapter().stream()).toList();
    }

    private static boolean isChosenIn(Settings settings, Game game) {
        return game.settings().stream().anyMatch(own -> settings.find(own).isPresent()) || isPreferred(game, settings);
    }

    private static boolean isPreferred(Game game, Settings settings) {
        return isPlayed(game, settings) && !isPlayed(game, Settings.NONE);
    }

    private static boolean isPlayed(Game game, Settings settings) {
        return game.chapter().map(own -> own.isPlayedUnder(settings)).orElse(true);
    }

    boolean hidesAny(Settings settings) {
        return in(settings).size() < games.size();
    }

    @Override
    public Bundle wording(Bundle shared, Settings settings) {
        return wording(shared, in(settings));
    }

    static Bundle wording(Bundle shared, List<Game> some) {
        return some.size() == 1 ? some.get(0).alone(shared) : shared;
    }

    /** A game's setting is listed where the game is shown, or the chat has chosen it. */
    boolean lists(Setting<?> one, Settings settings) {
        return settings.find(one).isPresent()
                || in(settings).stream().anyMatch(game -> game.settings().contains(one))
                || games.stream().noneMatch(game -> game.settings().contains(one));
    }

    @Override
    public boolean shows(Usage command, Settings settings) {
        return serves(command, in(settings));
    }

    /** Whether the command is for one of these games, or belongs to no game. */
    boolean serves(Usage command, List<Game> some) {
        return some.stream().anyMatch(game -> game.uses(command))
                || games.stream().noneMatch(game -> game.uses(command));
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
