package dev.arbitro.app;

import dev.arbitro.core.Game;
import dev.arbitro.core.builtin.Builtins;
import dev.arbitro.core.referee.Referee;
import dev.arbitro.core.tournament.TournamentCommand;
import dev.arbitro.game.imports.ImportCommand;
import dev.arbitro.game.mahjong.MahjongGame;
import dev.arbitro.game.mahjong.MahjongImports;
import dev.arbitro.game.mahjong.MahjongTournaments;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.poker.PokerGame;
import dev.arbitro.game.poker.PokerImports;
import dev.arbitro.game.poker.PokerTournaments;
import dev.arbitro.game.shout.ShoutGame;
import dev.arbitro.game.standings.StandingsCommand;
import java.util.List;
import java.util.stream.Stream;

/** The games that Arbitro referees, in the order that help lists them. */
public final class Games {

    private Games() {}

    public static List<Game> all() {
        return List.of(
                MahjongGame.singleSuit(),
                MahjongGame.riichi(),
                MahjongGame.chinese(Family.MCR),
                MahjongGame.chinese(Family.HK),
                PokerGame.create(),
                ShoutGame.create());
    }

    public static Referee referee() {
        return refereeFor(all());
    }

    public static Referee refereeFor(List<Game> games) {
        StandingsCommand standings = new StandingsCommand(games);
        ImportCommand imports =
                new ImportCommand(Stream.concat(MahjongImports.all().stream(), PokerImports.all().stream())
                        .toList());
        TournamentCommand tournaments =
                new TournamentCommand(List.of(MahjongTournaments.format(), PokerTournaments.format()));
        return Builtins.refereeFor(games, standings, standings.players(), imports, tournaments);
    }
}
