package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;

import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.LeagueScores;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.tally.LeagueTable;
import dev.arbitro.game.standings.tally.Rates;
import dev.arbitro.game.standings.tally.Scores;
import dev.arbitro.game.standings.tally.Standing;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One player's record, in each table where they have one. */
final class PlayerRuling implements Ruling {

    static final String VERSUS_BUTTON = "versus";

    private static final int RECENT_GAMES = 5;

    /** The results are the earliest first. */
    private record Sheet(LeagueTable table, Standing standing, List<LeagueScores.Result> results, Rates rates) {}

    private final StandingsQuery query;
    private final Participant player;
    private final Map<LeagueTable, Sheet> sheets = new LinkedHashMap<>();
    private final Sheet main;
    private final StandingsPicture picture;

    PlayerRuling(StandingsQuery query, Scores scores) {
        this.query = query;
        this.player = query.players().get(0);
        for (League league : query.leagues()) {
            for (LeagueTable table : scores.tables(league, query.ranking())) {
                table.standingOf(player).ifPresent(standing -> {
                    List<LeagueScores.Result> results = table.resultsOf(standing);
                    sheets.put(table, new Sheet(table, standing, results, Rates.of(results, league, scores.log())));
                });
            }
        }
        main = sheets.values().stream()
                .max(Comparator.comparingInt(sheet -> sheet.standing().games()))
                .orElseThrow(this::noGames);
        picture = new StandingsPicture(main.table(), List.of(main.standing()));
    }

    private RefusalException noGames() {
        Refusal refusal = refusal(ScoreError.BAD_PLAYER, 0, "player.unknown", player.shown());
        return query.when()
                .inWords()
                .map(refusal::withAdvice)
                .orElse(refusal)
                .withExample("/standings all")
                .toException();
    }

    @Override
    public Reply reply() {
        LeagueTable table = main.table();
        Standing standing = main.standing();
        Text title = table.say(
                table.ranked().contains(standing) ? "player.title" : "player.unranked",
                player.shown(),
                table.rankOf(standing),
                table.ranked().size(),
                table.signed(standing.total()),
                standing.games());
        Reply.Builder reply = Reply.titled(title).picture(picture.titled(title));
        sheets.forEach((own, sheet) -> reply.section(own.titleAmong(List.copyOf(sheets.keySet())), linesOf(sheet)));
        query.when().inWords().ifPresent(reply::note);
        if (PlayerText.isSafe(player.name())) {
            reply.commandLine("/standings player:" + NameFinder.quoted(player.name())
                            + (query.namesLeague() ? " " + table.league().id() : "") + " "
                            + query.when().spelling())
                    .actions(List.of(button("versus", VERSUS_BUTTON), button("table", "table")));
        }
        return reply.build();
    }

    private static List<Text> linesOf(Sheet sheet) {
        LeagueTable table = sheet.table();
        Standing standing = sheet.standing();
        List<LeagueScores.Result> results = sheet.results();
        // A shared place is rounded to the better.
        Map<Integer, Long> places = results.stream()
                .collect(Collectors.groupingBy(result -> (int) result.place(), TreeMap::new, Collectors.counting()));
        LongSummaryStatistics range =
                results.stream().mapToLong(LeagueScores.Result::amount).summaryStatistics();
        List<Text> lines = new ArrayList<>(List.of(
                table.say(
                        "player.total",
                        table.signed(standing.total()),
                        standing.games(),
                        Text.decimal(standing.averagePlace(), 2)),
                Text.join(
                        " · ",
                        places.entrySet().stream()
                                .map(place -> WORDS.say("player.place", place.getKey(), place.getValue()))
                                .toList()),
                WORDS.say("player.range", table.signed(range.getMax()), table.signed(range.getMin()))));
        Rates rates = sheet.rates();
        if (rates.hands() > 0) {
            List<Text> each = rates.events().keySet().stream()
                    .map(event -> table.league().words().say("rate." + event, Math.round(100 * rates.of(event))))
                    .toList();
            lines.add(WORDS.say("player.rates", Text.join(" · ", each), rates.hands(), rates.games()));
        }
        for (int back = 1; back <= Math.min(RECENT_GAMES, results.size()); back++) {
            LeagueScores.Result result = results.get(results.size() - back);
            lines.add(table.say(
                    "game.line",
                    result.game(),
                    LocalDate.ofEpochDay(result.day()).toString(),
                    table.signed(result.amount())));
        }
        return lines;
    }

    @Override
    public void writeFields(Json json) {
        List<LeagueTable> tables = List.copyOf(sheets.keySet());
        StandingsJson.write(
                json,
                tables.stream().map(LeagueTable::league).distinct().toList(),
                tables,
                table -> json.object(player.name(), () -> write(Objects.requireNonNull(sheets.get(table)), json)));
    }

    private static void write(Sheet sheet, Json json) {
        StandingsJson.write(json, sheet.table().league(), sheet.standing());
        Rates rates = sheet.rates();
        if (rates.hands() > 0) {
            json.field("hands", rates.hands())
                    .object(
                            "rates",
                            () -> rates.events().keySet().forEach(event -> json.field(event, rates.of(event))));
        }
    }
}
