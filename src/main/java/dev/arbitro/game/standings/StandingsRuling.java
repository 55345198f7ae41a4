package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The tables of the leagues that were asked for. The picture is that of the one with the most games. */
record StandingsRuling(StandingsQuery query, List<LeagueTable> tables, Scores scores) implements Ruling {
    /** So many fit in one message. The export has them all. */
    private static final int MAX_LINES = 30;

    @Override
    public Reply reply() {
        List<LeagueTable> played = tables.stream()
                .filter(table -> table.games() > 0)
                .sorted(Comparator.comparingInt(table -> -table.games()))
                .toList();
        Reply.Builder reply = played.isEmpty()
                ? Reply.titled(WORDS.say("none")).paragraph(WORDS.say("none.advice"))
                : tablesOf(played);
        query.periodInWords().ifPresent(reply::note);
        if (tables.stream()
                .anyMatch(table -> scores.mayHideSome(table.league()) && (table.games() > 0 || tables.size() == 1))) {
            reply.note(WORDS.say("money.here"));
        }
        return reply.build();
    }

    private static Reply.Builder tablesOf(List<LeagueTable> played) {
        LeagueTable main = played.get(0);
        PlayerRecord leader = main.players().get(0);
        List<Text> leaders = main.players().stream()
                .takeWhile(record -> record.total() == leader.total())
                .limit(4)
                .map(record -> record.player().shown())
                .toList();
        Text title = main.say("title", Text.and(leaders), leaders.size(), main.signed(leader.total()), main.games());
        Reply.Builder reply = Reply.titled(title).picture(StandingsPicture.of(main, main.players(), title));
        for (LeagueTable table : played) {
            List<Text> lines = new ArrayList<>();
            table.players().stream().limit(MAX_LINES).forEach(record -> lines.add(line(table, record)));
            if (table.players().size() > MAX_LINES) {
                lines.add(WORDS.say("more", table.players().size() - MAX_LINES));
            }
            reply.section(table.league().title(), lines);
            table.currencyWarning().ifPresent(reply::note);
        }
        return reply;
    }

    private static Text line(LeagueTable table, PlayerRecord record) {
        return table.say(
                "line",
                table.rankOf(record),
                record.player().shown(),
                table.signed(record.total()),
                record.games(),
                Text.decimal(record.averagePlace(), 2));
    }

    @Override
    public void writeFields(Json json) {
        tables.forEach(table -> table.writeTo(json, table.players()));
    }
}
