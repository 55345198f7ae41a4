package dev.arbitro.game.standings.tally;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.wording.StandingsWords;
import dev.arbitro.picture.LineChart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One league's standings over a period, in one currency.
 *
 * @param ranked those of all who have enough games, the best first
 */
public record LeagueTable(
        League league,
        String currency,
        LeagueScores scores,
        List<Standing> all,
        Listing.Order order,
        List<Standing> ranked) {

    /** With more games, the graph goes by days. */
    private static final int MAX_GRAPHED_GAMES = 500;

    private static final int GRAPH_POINTS = 128;

    public int games() {
        return all.stream()
                .flatMap(standing -> standing.parts().stream())
                .mapToInt(LeagueScores.Total::firstSeats)
                .sum();
    }

    public int leftOut() {
        return all.size() - ranked.size();
    }

    public int rankOf(Standing standing) {
        return 1
                + (int) ranked.stream()
                        .filter(other -> order.in(league).compare(other, standing) < 0)
                        .count();
    }

    /** Also for one with too few games to be ranked. */
    public Optional<Standing> standingOf(Participant player) {
        return all.stream()
                .filter(standing -> standing.player().id().equals(player.id()))
                .findAny();
    }

    /** The earliest first. */
    public List<LeagueScores.Result> resultsOf(Standing standing) {
        return merged(standing, scores::resultsIn);
    }

    /** Each one's running total, over the games or days on which any of them played. */
    public List<List<LineChart.Point>> coursesOf(List<Standing> standings) {
        List<List<LeagueScores.Result>> results = standings.stream()
                .map(standing -> merged(standing, games() > MAX_GRAPHED_GAMES ? scores::daysIn : scores::resultsIn))
                .toList();
        long[] moments = results.stream()
                .flatMap(List::stream)
                .mapToLong(LeagueTable::moment)
                .distinct()
                .sorted()
                .toArray();
        return results.stream().map(own -> course(own, moments)).toList();
    }

    private static List<LineChart.Point> course(List<LeagueScores.Result> results, long[] moments) {
        int start = results.isEmpty() ? 0 : Arrays.binarySearch(moments, moment(results.get(0)));
        List<LineChart.Point> points = new ArrayList<>(List.of(new LineChart.Point(start, 0)));
        int stride = 1 + results.size() / GRAPH_POINTS;
        int left = results.size();
        long total = 0;
        for (LeagueScores.Result result : results) {
            total += result.amount();
            if (--left % stride == 0) {
                points.add(new LineChart.Point(Arrays.binarySearch(moments, moment(result)) + 1, total / 1000.0));
            }
        }
        return points;
    }

    private static long moment(LeagueScores.Result result) {
        return ((long) result.day() << Integer.SIZE) + result.game();
    }

    private static List<LeagueScores.Result> merged(
            Standing standing, Function<LeagueScores.Total, List<LeagueScores.Result>> read) {
        return standing.parts().stream()
                .flatMap(part -> read.apply(part).stream())
                .sorted(LeagueScores.Result.IN_ORDER)
                .toList();
    }

    public Text signed(long amount) {
        return league.amounts().signed(amount, currency);
    }

    /** To the cent, or to the tenth of a point. */
    public Text averageOf(Standing standing) {
        int step = league.isForMoney() ? 10 : 100;
        return signed(step * Math.round(standing.average() / step));
    }

    public Text say(String key, Object... arguments) {
        return StandingsWords.say(league, key, arguments);
    }

    /** It names the currency only where another table has the same league. */
    public Text titleAmong(List<LeagueTable> tables) {
        if (tables.stream().noneMatch(other -> other.league.equals(league) && !other.currency.equals(currency))) {
            return league.title();
        }
        return WORDS.say(currency.isEmpty() ? "currency.none" : "currency", league.title(), currency);
    }
}
