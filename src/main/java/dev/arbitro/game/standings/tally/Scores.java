package dev.arbitro.game.standings.tally;

import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.WhoIsWho;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The scores that a reader may see.
 *
 * @param money how far the leagues for money reach; the others cover the whole chat
 */
public record Scores(GameLog log, WhoIsWho players, Reach money, Period period) {

    public static Scores seenBy(Request request, Period period) {
        Request.Caller caller = request.requireCaller();
        Reach chosen = request.settings().find(Setting.MONEY).orElse(Reach.CHANNEL);
        return new Scores(
                caller.log(), request.players(), caller.place().room().isEmpty() ? Reach.SERVER : chosen, period);
    }

    public boolean mayHideSome(League league) {
        return league.isForMoney() && money == Reach.CHANNEL;
    }

    public LeagueScores of(League league) {
        return log.scores(league.id(), period, league.isForMoney() ? money : Reach.SERVER);
    }

    /** A table for each currency, that of the latest game first. A league with no games has none. */
    public List<LeagueTable> tables(League league, Listing ranking) {
        List<LeagueScores.Total> totals = new ArrayList<>(of(league).totals());
        totals.sort(Comparator.comparingLong(LeagueScores.Total::latest).reversed());
        String unsigned = league.isForMoney() ? onlyCurrency(league, totals) : "";
        Map<String, List<LeagueScores.Total>> byCurrency = totals.stream()
                .collect(Collectors.groupingBy(
                        total -> total.currency().isEmpty() ? unsigned : total.currency(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byCurrency.entrySet().stream()
                .map(table -> tableOf(league, table.getKey(), table.getValue(), ranking))
                .toList();
    }

    /** Nights with no sign count under the chat's currency if it has ever had just one, and else apart. */
    private String onlyCurrency(League league, List<LeagueScores.Total> totals) {
        boolean isEnough = period.equals(Period.ALWAYS)
                || totals.stream().noneMatch(total -> total.currency().isEmpty());
        List<String> signs = (isEnough
                        ? totals
                        : new Scores(log, players, money, Period.ALWAYS)
                                .of(league)
                                .totals())
                .stream()
                        .map(LeagueScores.Total::currency)
                        .filter(sign -> !sign.isEmpty())
                        .distinct()
                        .toList();
        return signs.size() == 1 ? signs.get(0) : "";
    }

    private LeagueTable tableOf(League league, String currency, List<LeagueScores.Total> totals, Listing ranking) {
        Map<Participant, List<LeagueScores.Total>> byPlayer = totals.stream()
                .collect(
                        Collectors.groupingBy(total -> players.of(Participant.of(total.playerId(), total.playerId()))));
        List<Standing> all = byPlayer.entrySet().stream()
                .map(own -> Standing.of(own.getKey(), own.getValue()))
                .toList();
        return new LeagueTable(league, currency, of(league), all, ranking.order(), ranking.rank(all, league));
    }

    /** A game's scores by seat, under the names that its players have now. */
    public List<FinalScore> ofGame(League league, int number) {
        return of(league).ofGame(number).stream().map(this::named).toList();
    }

    public FinalScore named(FinalScore score) {
        return score.of(players.of(score.player()));
    }
}
