package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.reading.When;
import dev.arbitro.game.standings.tally.Scores;
import dev.arbitro.game.standings.wording.Page;
import java.util.List;

/**
 * A page of the finished games, the latest first.
 *
 * @param counted how many there are, as far as one past this page
 */
record GamesRuling(List<FinishedGame> games, Page page, int counted, When when, String line) implements Ruling {

    private static final int LINES = 10;

    static GamesRuling of(StandingsQuery query, Scores scores, String line) {
        Page page = new Page(query.page(), LINES);
        List<Integer> numbers = FinishedGame.latest(page.end() + 1, query.leagues(), scores);
        page.requireWithin(numbers.size());
        List<FinishedGame> games = page.of(numbers).stream()
                .flatMap(number -> FinishedGame.numbered(number, query.leagues(), scores).stream())
                .toList();
        return new GamesRuling(games, page, numbers.size(), query.when(), line);
    }

    List<Text> lines() {
        return games.stream().map(FinishedGame::line).toList();
    }

    @Override
    public Reply reply() {
        Reply.Builder reply = Reply.titled(
                        WORDS.say(!games.isEmpty() ? "games.title" : when.isAlways() ? "none" : "none.then"))
                .paragraph(lines())
                .commandLine(line)
                .actions(games.stream()
                        .map(game -> new Action(Text.number(game.number()), "game:" + game.number()))
                        .toList())
                .actions(page.buttons(counted))
                .actions(List.of(button("table", "table"), button("export", "export")));
        when.inWords().ifPresent(reply::note);
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        json.objects("games", games, game -> game.writeTo(json));
    }
}
