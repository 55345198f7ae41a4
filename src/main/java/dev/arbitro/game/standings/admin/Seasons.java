package dev.arbitro.game.standings.admin;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;
import static dev.arbitro.game.standings.wording.StandingsWords.button;
import static dev.arbitro.game.standings.wording.StandingsWords.refusal;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Season;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.reading.When;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists, starts and ends a chat's seasons. A season has the games that were begun while it ran. */
public record Seasons(Changes changes, List<Season> seasons, Request request) {

    private static final int MAX_SEASONS = 500;
    private static final int LISTED = 20;
    private static final int BUTTONS = 6;

    /** What a button has room for after {@code season:}. */
    private static final int NAME_BYTES = 25;

    public Ruling list() {
        List<Season> latest = new ArrayList<>(seasons);
        Collections.reverse(latest);
        Text title =
                running().map(season -> WORDS.say("season.runs", shown(season))).orElse(WORDS.say("season.none"));
        Reply reply = Reply.titled(title)
                .paragraph(latest.stream()
                        .limit(LISTED)
                        .flatMap(season -> When.of(season).inWords().stream())
                        .toList())
                .note(WORDS.say("season.advice"))
                .commandLine("/standings season")
                .actions(latest.stream()
                        .filter(season -> season.name().getBytes(UTF_8).length <= NAME_BYTES)
                        .limit(BUTTONS)
                        .map(season -> new Action(shown(season), "season:" + season.name()))
                        .toList())
                .actions(List.of(
                        running().isPresent()
                                ? button("season.end", "season end")
                                : button("season.start", "season start")))
                .build();
        return Ruling.of(() -> reply, json -> json.objects("seasons", seasons, season -> write(season, json)));
    }

    private static void write(Season season, Json json) {
        json.field("name", season.name()).field("since", season.period().first().toString());
        if (!season.isRunning()) {
            json.field("until", season.period().last().toString());
        }
    }

    /** It begins now, unless the text says since when. */
    public Ruling start(StandingsQuery query) {
        running().ifPresent(season -> {
            throw refusal(CommonError.CONTRADICTION, 0, "season.running", shown(season))
                    .withExample("/standings season end")
                    .toException();
        });
        if (seasons.size() >= MAX_SEASONS) {
            throw refusal(ScoreError.LIMIT_REACHED, 0, "season.limit", MAX_SEASONS)
                    .toException();
        }
        Period period = query.when().isAlways()
                ? new Period(request.today(), changes.head().lastGame(), Period.ALWAYS.last(), Period.ALWAYS.lastGame())
                : query.when().period();
        if (period.first().isAfter(request.today())) {
            throw refusal(CommonError.BAD_OPTION, 0, "season.future").toException();
        }
        Season season = new Season(query.name().isEmpty() ? freeName() : query.name(), period);
        return save("season.started", season, seasons);
    }

    public Ruling end() {
        Season season = running()
                .orElseThrow(() -> refusal(ScoreError.NOTHING_OPEN, 0, "season.unstarted")
                        .withExample("/standings season start Winter 2027")
                        .toException());
        Period ran = season.period();
        return save(
                "season.ended",
                new Season(
                        season.name(),
                        new Period(
                                ran.first(),
                                ran.afterGame(),
                                request.today(),
                                changes.head().lastGame())),
                seasons.stream().filter(other -> !other.equals(season)).toList());
    }

    private Ruling save(String key, Season season, List<Season> others) {
        Reply.Builder reply = Reply.titled(WORDS.say(key, shown(season)))
                .paragraph(WORDS.say(key + ".advice", Text.code(season.name())));
        When.of(season).inWords().ifPresent(reply::note);
        return changes.store(
                reply.build(),
                new Effect.SaveSeasons(
                        changes.head().revision(),
                        changes.message(),
                        Stream.concat(others.stream(), Stream.of(season)).toList()),
                changes.restriction(game -> false));
    }

    private String freeName() {
        return IntStream.iterate(seasons.size() + 1, number -> number + 1)
                .mapToObj(number -> WORDS.say("season.name", number).plain(request.language()))
                .filter(name ->
                        seasons.stream().noneMatch(season -> season.name().equalsIgnoreCase(name)))
                .findFirst()
                .orElseThrow();
    }

    private Optional<Season> running() {
        return seasons.stream().filter(Season::isRunning).findFirst();
    }

    private static Text shown(Season season) {
        return PlayerText.name(season.name());
    }
}
