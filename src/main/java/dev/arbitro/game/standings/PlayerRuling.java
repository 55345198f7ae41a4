package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One player's record, in each league where they have one. */
record PlayerRuling(StandingsQuery query, Participant player, List<LeagueTable> tables) implements Ruling {
    PlayerRuling {
        tables = tables.stream()
                .filter(table -> table.recordOf(player).isPresent())
                .toList();
    }

    @Override
    public Reply reply() {
        LeagueTable main = Collections.max(
                tables, Comparator.comparingInt(table -> recordIn(table).games()));
        PlayerRecord record = recordIn(main);
        Text title = main.say(
                "player.title",
                player.shown(),
                main.rankOf(record),
                main.players().size(),
                main.signed(record.total()),
                record.games());
        Reply.Builder reply = Reply.titled(title).picture(StandingsPicture.of(main, List.of(record), title));
        tables.forEach(table -> reply.section(table.league().title(), lines(table)));
        tables.forEach(table -> table.currencyWarning().ifPresent(reply::note));
        query.periodInWords().ifPresent(reply::note);
        return reply.build();
    }

    private List<Text> lines(LeagueTable table) {
        PlayerRecord record = recordIn(table);
        List<Text> places = new ArrayList<>();
        record.places().forEach((place, times) -> places.add(WORDS.say("player.place", place, times)));
        List<Text> lines = new ArrayList<>(List.of(
                table.say(
                        "player.total",
                        table.signed(record.total()),
                        record.games(),
                        Text.decimal(record.averagePlace(), 2)),
                Text.join(" · ", places),
                WORDS.say("player.range", table.signed(record.best()), table.signed(record.worst()))));
        for (FinalScore score : record.recent()) {
            lines.add(table.say(
                    "game.line",
                    score.game(),
                    score.day().toString(),
                    table.league().amounts().signed(score.amount(), score.currency())));
        }
        return lines;
    }

    private PlayerRecord recordIn(LeagueTable table) {
        return table.recordOf(player).orElseThrow();
    }

    @Override
    public void writeFields(Json json) {
        tables.forEach(table -> table.writeTo(json, List.of(recordIn(table))));
    }
}
