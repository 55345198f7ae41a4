package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Game;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.League;
import dev.arbitro.game.standings.admin.Changes;
import dev.arbitro.game.standings.admin.Erasures;
import dev.arbitro.game.standings.admin.Seasons;
import dev.arbitro.game.standings.players.PlayersCommand;
import dev.arbitro.game.standings.reading.StandingsLine;
import dev.arbitro.game.standings.reading.StandingsQuery;
import dev.arbitro.game.standings.reading.StandingsReader;
import dev.arbitro.game.standings.tally.Listing;
import dev.arbitro.game.standings.tally.Scores;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code /standings}: the season, over the chat's finished games. */
public final class StandingsCommand implements Command {

    private static final Usage USAGE = Usage.of(
            "standings",
            "filter",
            WORDS,
            List.of("riichi since:2026-01-01", "this month by:average min:3", "games", ""),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE,
            Usage.Trait.HEAVY);
    private static final List<String> HINTS = List.of(
            "games", "last game", "this month", "all", "by:average", "min:5", "season", "export", "remove", "forget");
    private static final Pattern PLAYER = Pattern.compile("player:(\".+\").*");

    private final List<League> leagues;
    private final PlayersCommand players;

    public StandingsCommand(List<Game> games) {
        this.leagues = games.stream().flatMap(game -> game.leagues().stream()).toList();
        this.players = new PlayersCommand(leagues);
    }

    /** {@code /players}, over the same leagues. */
    public Command players() {
        return players;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(Listing.MIN, Listing.BY);
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (PlayersCommand.merges(input)) {
            return players.rule(input, request);
        }
        Changes changes = Changes.by(request, input);
        if (changes.isRepeat()) {
            return Notice.alreadyDone();
        }
        Seasons seasons = new Seasons(changes, changes.caller().log().seasons(), request);
        StandingsQuery query = new StandingsReader(leagues, seasons.seasons(), request).read(input);
        Scores scores = Scores.seenBy(request, query.when().period());
        String line = StandingsLine.of(query, Listing.of(request.settings()));
        Erasures erasures = new Erasures(changes, query);
        return switch (query.task()) {
            case TABLE -> new StandingsRuling(query, scores, line);
            case RECORD -> new PlayerRuling(query, scores);
            case VERSUS -> VersusRuling.of(query, scores);
            case GAMES -> GamesRuling.of(query, scores, line);
            case GAME, LAST_GAME ->
                OneGameRuling.of(query, scores, changes.caller().place());
            case EXPORT -> new CsvExport(scores, query, request.language());
            case SEASONS -> seasons.list();
            case START_SEASON -> seasons.start(query);
            case END_SEASON -> seasons.end();
            case REMOVE ->
                query.number().isPresent()
                        ? erasures.remove(
                                Math.toIntExact(query.number().get()),
                                scores,
                                !query.leagues().equals(leagues)
                                        || !query.when().isAlways())
                        : erasures.askWhich(GamesRuling.of(query, scores, line).lines());
            case UNDO_IMPORT -> erasures.undoImport();
            case FORGET -> erasures.forget();
        };
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        if (change.equals("players")) {
            return Optional.of("/players");
        }
        if (change.equals(PlayerRuling.VERSUS_BUTTON)) {
            return Optional.of(PLAYER.matcher(input.text()))
                    .filter(Matcher::matches)
                    .map(name -> "/players pick vs " + name.group(1));
        }
        if (change.matches(OneGameRuling.HISTORY_BUTTON + "[a-z]+")) {
            return Optional.of(
                    "/" + change.substring(OneGameRuling.HISTORY_BUTTON.length()) + " history " + input.text());
        }
        return Erasures.amend(change).or(() -> StandingsLine.amend(input, change, leagues));
    }

    /** The fixed progress spares the store a reading of every game at each keystroke. */
    @Override
    public Hints hints(Input input, Request request) {
        return Hints.words(
                Optional.of(WORDS.say("hint")),
                Stream.concat(leagues.stream().map(League::id), HINTS.stream()).toList());
    }
}
