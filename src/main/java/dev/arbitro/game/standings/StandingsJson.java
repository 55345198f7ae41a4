package dev.arbitro.game.standings;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.game.standings.tally.LeagueTable;
import dev.arbitro.game.standings.tally.Standing;
import java.util.List;
import java.util.function.Consumer;

/** A field for each league, with its latest currency's table. Those in other currencies follow. */
final class StandingsJson {

    private StandingsJson() {}

    /** The writer fills in the object of one table. */
    static void write(Json json, List<League> leagues, List<LeagueTable> tables, Consumer<LeagueTable> writer) {
        for (League league : leagues) {
            List<LeagueTable> own = tables.stream()
                    .filter(table -> table.league().equals(league))
                    .toList();
            json.object(league.id(), () -> own.stream().limit(1).forEach(writer));
            if (own.size() > 1
                    || own.stream().anyMatch(table -> !table.currency().isEmpty())) {
                json.field("currency", own.get(0).currency());
            }
            if (own.size() > 1) {
                json.object(
                        "otherCurrencies",
                        () -> own.stream()
                                .skip(1)
                                .forEach(table -> json.object(table.currency(), () -> writer.accept(table))));
            }
        }
    }

    static void write(Json json, League league, Standing standing) {
        if (league.isForMoney()) {
            json.field("nights", standing.games()).field("net", Thousandths.exact(standing.total()));
        } else {
            json.field("games", standing.games())
                    .field("total", Thousandths.exact(standing.total()))
                    .field("averagePlace", standing.averagePlace());
        }
    }
}
