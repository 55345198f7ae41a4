package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.reading.When;
import dev.arbitro.game.standings.tally.LeagueTable;
import dev.arbitro.game.standings.tally.Scores;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The games that two players shared, and who finished ahead in them. */
record VersusRuling(Participant one, Participant other, List<Duel> duels, When when) implements Ruling {

    /** Those in one table. The totals are over these games alone. */
    record Duel(LeagueTable table, int games, int oneAhead, int otherAhead, long oneTotal, long otherTotal) {

        Duel plus(LeagueScores.Result one, LeagueScores.Result other) {
            return new Duel(
                    table,
                    games + 1,
                    oneAhead + (one.place() < other.place() ? 1 : 0),
                    otherAhead + (other.place() < one.place() ? 1 : 0),
                    oneTotal + one.amount(),
                    otherTotal + other.amount());
        }
    }

    static VersusRuling of(StandingsQuery query, Scores scores) {
        Participant one = query.players().get(0);
        Participant other = query.players().get(1);
        List<Duel> duels = query.leagues().stream()
                .flatMap(league -> scores.tables(league, query.ranking()).stream())
                .map(table -> duelIn(table, one, other))
                .filter(duel -> duel.games() > 0)
                .toList();
        return new VersusRuling(one, other, duels, query.when());
    }

    private static Duel duelIn(LeagueTable table, Participant one, Participant other) {
        Map<Integer, LeagueScores.Result> byGame = new HashMap<>();
        table.standingOf(one)
                .map(table::resultsOf)
                .orElse(List.of())
                .forEach(result -> byGame.put(result.game(), result));
        Duel duel = new Duel(table, 0, 0, 0, 0, 0);
        for (LeagueScores.Result result :
                table.standingOf(other).map(table::resultsOf).orElse(List.of())) {
            LeagueScores.Result shared = byGame.get(result.game());
            duel = shared == null ? duel : duel.plus(shared, result);
        }
        return duel;
    }

    /** Nights for money are no games, and make the headline only where there is nothing else. */
    private boolean countsNights() {
        return duels.stream().allMatch(duel -> duel.table().league().isForMoney());
    }

    private int sum(ToIntFunction<Duel> count) {
        return duels.stream()
                .filter(duel -> duel.table().league().isForMoney() == countsNights())
                .mapToInt(count)
                .sum();
    }

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(WORDS.say(
                duels.isEmpty() ? "versus.none" : countsNights() ? "versus.title.money" : "versus.title",
                one.shown(),
                other.shown(),
                sum(Duel::oneAhead),
                sum(Duel::otherAhead),
                sum(Duel::games)));
        for (Duel duel : duels) {
            LeagueTable table = duel.table();
            reply.section(
                    table.titleAmong(duels.stream().map(Duel::table).toList()),
                    List.of(
                            WORDS.say(
                                    "versus.line",
                                    one.shown(),
                                    duel.oneAhead(),
                                    duel.games(),
                                    table.signed(duel.oneTotal())),
                            WORDS.say(
                                    "versus.line",
                                    other.shown(),
                                    duel.otherAhead(),
                                    duel.games(),
                                    table.signed(duel.otherTotal()))));
        }
        when.inWords().ifPresent(reply::note);
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.object(
                "versus",
                () -> json.field("games", sum(Duel::games))
                        .object(
                                "ahead",
                                () -> json.field(one.name(), sum(Duel::oneAhead))
                                        .field(other.name(), sum(Duel::otherAhead))));
    }
}
