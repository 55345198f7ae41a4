package dev.arbitro.core.builtin;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandRegistry;
import dev.arbitro.core.Game;
import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Setting;
import dev.arbitro.core.book.RuleBook;
import dev.arbitro.core.keypad.PickCommand;
import dev.arbitro.core.referee.Referee;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Joins the games' commands with those that belong to no game. */
public final class Builtins {

    private Builtins() {}

    /** The further commands belong to no one game either, but need more than the core. */
    public static Referee refereeFor(List<Game> games, Command... further) {
        ShownGames shown = new ShownGames(games);
        return new Referee(new CommandRegistry(registry -> commands(games, shown, List.of(further), registry), shown));
    }

    private static List<Command> commands(
            List<Game> games, ShownGames shown, List<Command> further, CommandRegistry registry) {
        List<Command> commands = new ArrayList<>();
        List<HandDrawer> drawers = new ArrayList<>();

        Set<Setting<?>> settings = new LinkedHashSet<>(List.of(Setting.LANGUAGE, shown.setting()));
        Set<Setting<?>> keyless = new LinkedHashSet<>(List.of(Setting.LANGUAGE));
        for (Game game : games) {
            commands.addAll(game.commands());
            game.drawer().ifPresent(drawers::add);

            settings.addAll(game.settings());
            keyless.addAll(game.settings());
        }
        settings.addAll(List.of(Setting.MONEY, Setting.ZONE));
        further.forEach(command -> settings.addAll(command.settings()));
        commands.add(new PickCommand(registry));
        RuleBook book = new RuleBook(ShownGames.chaptersOf(games), shown::shelf);
        commands.add(new RulesCommand(book));
        commands.addAll(further);
        commands.add(new HandCommand(drawers));
        commands.add(new SettingsCommand(List.copyOf(settings), List.copyOf(keyless), shown));
        HelpCommand help = new HelpCommand(registry, shown, book);
        commands.add(help);
        commands.add(new StartCommand(help));
        return commands;
    }
}
