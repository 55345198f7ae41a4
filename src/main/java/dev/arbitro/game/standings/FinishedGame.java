package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.wording.StandingsWords.say;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.standings.tally.Scores;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A finished game, with its scores from first place to last. */
record FinishedGame(League league, int number, LocalDate day, List<FinalScore> scores) {

    static Optional<FinishedGame> numbered(int number, List<League> leagues, Scores seen) {
        return leagues.stream()
                .flatMap(league -> {
                    List<FinalScore> scores = seen.ofGame(league, number).stream()
                            .sorted(Comparator.comparingDouble(FinalScore::place))
                            .toList();
                    return scores.stream().limit(1).map(first -> new FinishedGame(league, number, first.day(), scores));
                })
                .findAny();
    }

    /** The numbers of so many games, the latest first. */
    static List<Integer> latest(int count, List<League> leagues, Scores seen) {
        return leagues.stream()
                .flatMap(league -> seen.of(league).latest(count).stream())
                .sorted(Comparator.comparing(FinalScore::day)
                        .thenComparingInt(FinalScore::game)
                        .reversed())
                .limit(count)
                .map(FinalScore::game)
                .toList();
    }

    List<FinalScore> winners() {
        return scores.stream()
                .filter(score -> score.place() == scores.get(0).place())
                .toList();
    }

    Text signed(FinalScore score) {
        return league.amounts().signed(score.amount(), score.currency());
    }

    /** Its number, day and winners. */
    Text line() {
        List<Text> names =
                winners().stream().limit(4).map(score -> score.player().shown()).toList();
        return say(
                league,
                "game.line",
                number,
                day.toString(),
                Text.concat(Text.and(names), Text.of(" "), signed(scores.get(0))));
    }

    void writeTo(Json json) {
        json.field("game", number)
                .field("date", day.toString())
                .field("kind", league.id())
                .field(
                        "winners",
                        winners().stream().map(score -> score.player().name()).toList())
                .object(
                        "results",
                        () -> scores.forEach(
                                score -> json.field(score.player().name(), Thousandths.exact(score.amount()))));
        if (!scores.get(0).currency().isEmpty()) {
            json.field("currency", scores.get(0).currency());
        }
    }
}
