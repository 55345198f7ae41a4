package dev.arbitro.game.standings.reading;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.standings.tally.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reply's command line, and what buttons do to it. Its period always comes last, since a season's name is any words. */
public final class StandingsLine {

    private static final Pattern PERIOD = Pattern.compile("(^| )(season:|since:|until:|this |all$).*");
    private static final Pattern OPTION = Pattern.compile("(page|by):\\w+");
    private static final Pattern OWN_LINE = Pattern.compile("game:\\d+|season( start| end|:.+)?");
    private static final Map<String, String> PERIODS = Map.of("month", "this month", "year", "this year", "all", "all");

    private StandingsLine() {}

    public static String of(StandingsQuery query, Listing saved) {
        List<String> words = new ArrayList<>(List.of("/standings"));
        if (query.task() == StandingsQuery.Task.GAMES) {
            words.add(
                    query.namesLeague() || !query.leagues().stream().allMatch(League::isForMoney) ? "games" : "nights");
        }
        if (query.namesLeague()) {
            query.leagues().forEach(league -> words.add(league.id()));
        }
        if (query.ranking().minGames() != saved.minGames()) {
            words.add("min:" + query.ranking().minGames());
        }
        if (query.ranking().order() != saved.order()) {
            words.add("by:" + Ids.of(query.ranking().order()));
        }
        if (query.page() > 1) {
            words.add("page:" + query.page());
        }
        words.add(query.when().spelling());
        return String.join(" ", words);
    }

    public static Optional<String> amend(Input line, String change, List<League> leagues) {
        Matcher last = PERIOD.matcher(line.text());
        int split = last.find() ? last.start() : line.end();
        String period = line.text().substring(split);
        List<String> words =
                new ArrayList<>(List.of(line.text().substring(0, split).split(" ")));
        List<String> ids = leagues.stream().map(League::id).toList();
        words.removeIf(word -> word.startsWith("page:"));
        if (OWN_LINE.matcher(change).matches()) {
            return Optional.of(change);
        } else if (PERIODS.containsKey(change)) {
            period = PERIODS.get(change);
        } else if (OPTION.matcher(change).matches()) {
            words.removeIf(word -> word.startsWith(change.substring(0, change.indexOf(':') + 1)));
            words.add(change);
        } else if (ids.contains(change)) {
            words.removeAll(ids);
            words.add(change);
        } else if (List.of("table", "games", "export").contains(change)) {
            words.retainAll(ids);
            words.add(0, change.equals("table") ? "" : change);
        } else {
            return Optional.empty();
        }
        return Optional.of((String.join(" ", words) + " " + period.strip()).strip());
    }
}
