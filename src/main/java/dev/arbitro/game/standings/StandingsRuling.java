package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.League;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.tally.LeagueTable;
import dev.arbitro.game.standings.tally.Listing;
import dev.arbitro.game.standings.tally.Scores;
import dev.arbitro.game.standings.tally.Standing;
import dev.arbitro.game.standings.wording.Page;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables of the leagues that were asked for. The picture is that of the one with the most games. */
final class StandingsRuling implements Ruling {

    private static final int LINES = 20;

    /** A message has room for so many over all its tables. */
    private static final int MAX_LINES = 48;

    private final StandingsQuery query;
    private final Scores scores;
    private final String line;
    private final List<LeagueTable> tables;
    private final Page page;
    private final int longest;

    /** Those that have players on this page, the one with the most games first. */
    private final List<LeagueTable> shown;

    private final Optional<StandingsPicture> picture;

    StandingsRuling(StandingsQuery query, Scores scores, String line) {
        this.query = query;
        this.scores = scores;
        this.line = line;
        tables = query.leagues().stream()
                .flatMap(league -> scores.tables(league, query.ranking()).stream())
                .toList();
        longest = tables.stream().mapToInt(table -> table.ranked().size()).max().orElse(0);
        page = new Page(query.page(), Math.max(1, Math.min(LINES, MAX_LINES / Math.max(1, tables.size()))));
        page.requireWithin(longest);
        shown = tables.stream()
                .filter(table -> table.ranked().size() > page.start())
                .sorted(Comparator.comparingInt(table -> -table.games()))
                .toList();
        picture = shown.stream().findFirst().map(main -> new StandingsPicture(main, page.of(main.ranked())));
    }

    @Override
    public Reply reply() {
        Text title = shown.isEmpty() ? emptyTitle() : titleOf(shown.get(0));
        Reply.Builder reply = Reply.titled(title).commandLine(line);
        picture.ifPresent(drawing -> reply.picture(drawing.titled(title)));
        for (LeagueTable table : shown) {
            reply.section(
                    table.titleAmong(tables),
                    page.of(table.ranked()).stream()
                            .map(standing -> lineOf(table, standing))
                            .toList());
        }
        if (tables.isEmpty() && query.when().isAlways()) {
            reply.paragraph(WORDS.say("none.advice"));
        } else {
            addButtons(reply);
        }
        query.when().inWords().ifPresent(reply::note);
        if (tables.stream().anyMatch(table -> table.leftOut() > 0)) {
            reply.note(WORDS.say("min.note", query.ranking().minGames()));
        }
        Stream<League> seen =
                query.namesLeague() ? query.leagues().stream() : tables.stream().map(LeagueTable::league);
        if (seen.anyMatch(scores::mayHideSome)) {
            reply.note(WORDS.say("money.here"));
        }
        return reply.build();
    }

    private Text emptyTitle() {
        return tables.isEmpty()
                ? WORDS.say(query.when().isAlways() ? "none" : "none.then")
                : WORDS.say("none.enough", query.ranking().minGames());
    }

    private static Text titleOf(LeagueTable table) {
        Standing leader = table.ranked().get(0);
        List<Text> leaders = table.ranked().stream()
                .limit(4)
                .filter(standing -> table.rankOf(standing) == 1)
                .map(standing -> standing.player().shown())
                .toList();
        Text lead = switch (table.order()) {
            case TOTAL -> table.signed(leader.total());
            case AVERAGE -> WORDS.say("lead.average", table.averageOf(leader));
            case PLACE -> WORDS.say("lead.place", Text.decimal(leader.averagePlace(), 2));
        };
        return table.say("title", Text.and(leaders), leaders.size(), lead, table.games());
    }

    private static Text lineOf(LeagueTable table, Standing standing) {
        Text place = Text.decimal(standing.averagePlace(), 2);
        Text line = table.say(
                "line",
                table.rankOf(standing),
                standing.player().shown(),
                table.signed(standing.total()),
                standing.games());
        if (table.order() == Listing.Order.AVERAGE) {
            return WORDS.say("line.average", line, table.averageOf(standing));
        }
        if (table.order() == Listing.Order.TOTAL && table.league().unit() == League.Unit.TABLE_POINTS) {
            line = WORDS.say("line.points", line, standing.points());
        }
        return table.order() == Listing.Order.PLACE || !table.league().isForMoney()
                ? WORDS.say("line.place", line, place)
                : line;
    }

    private void addButtons(Reply.Builder reply) {
        List<League> played =
                tables.stream().map(LeagueTable::league).distinct().toList();
        Listing.Order next = query.ranking().order().next();
        reply.actions(page.buttons(longest))
                .actions(
                        played.size() < 2
                                ? List.of()
                                : played.stream()
                                        .map(league -> new Action(league.title(), league.id()))
                                        .toList())
                .actions(List.of(
                        button("month", "month"),
                        query.when().isAlways() ? button("year", "year") : button("all", "all"),
                        button("seasons", "season")))
                .actions(List.of(
                        button("by." + Ids.of(next), "by:" + Ids.of(next)),
                        button("games", "games"),
                        button("players", "players")));
    }

    @Override
    public void writeFields(Json json) {
        StandingsJson.write(
                json,
                query.leagues(),
                tables,
                table -> table.ranked()
                        .forEach(standing -> json.object(
                                standing.player().name(), () -> StandingsJson.write(json, table.league(), standing))));
        if (query.namesLeague()) {
            json.field(
                    "ranking",
                    tables.stream()
                            .limit(1)
                            .flatMap(table -> table.ranked().stream())
                            .map(standing -> standing.player().name())
                            .toList());
        }
        query.when().season().ifPresent(season -> json.field("season", season.name()));
    }
}
