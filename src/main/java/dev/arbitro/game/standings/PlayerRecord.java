package dev.arbitro.game.standings;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.Participant;
import dev.arbitro.picture.LineChart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One player's finished games in one league, added up as they stream by. Its size does not grow with their number. */
final class PlayerRecord {
    private static final int MAX_GRAPH_POINTS = 128;
    private static final int RECENT_GAMES = 5;

    private final List<LineChart.Point> course = new ArrayList<>();
    private final Deque<FinalScore> recent = new ArrayDeque<>();
    private final SortedMap<Integer, Integer> places = new TreeMap<>();
    private Participant player;
    private int namedInGame;
    private int games;
    private long total;
    private double sumOfPlaces;
    private long best = Long.MIN_VALUE;
    private long worst = Long.MAX_VALUE;
    private int gamesPerPoint = 1;
    private int lastGameIndex;

    /** The index counts the league's games from 1. */
    PlayerRecord(FinalScore first, int gameIndex) {
        player = first.player();
        namedInGame = first.game();
        course.add(new LineChart.Point(gameIndex - 1, 0));
    }

    void add(FinalScore score, int gameIndex) {
        // A name keeps its first spelling, and an account goes by its latest name.
        if (score.game() > namedInGame == player.isAccount()) {
            player = score.player();
            namedInGame = score.game();
        }
        games++;
        total += score.amount();
        sumOfPlaces += score.place();
        best = Math.max(best, score.amount());
        worst = Math.min(worst, score.amount());
        places.merge((int) score.place(), 1, Integer::sum);
        lastGameIndex = gameIndex;
        recent.addFirst(score);
        if (recent.size() > RECENT_GAMES) {
            recent.removeLast();
        }
        if (games % gamesPerPoint == 0) {
            plot();
        }
    }

    /** A full graph drops every other point. */
    private void plot() {
        course.add(now());
        if (course.size() > MAX_GRAPH_POINTS) {
            List<LineChart.Point> kept = IntStream.range(0, course.size())
                    .filter(index -> index % 2 == 0)
                    .mapToObj(course::get)
                    .toList();
            course.clear();
            course.addAll(kept);
            gamesPerPoint *= 2;
        }
    }

    private LineChart.Point now() {
        return new LineChart.Point(lastGameIndex, total / 1000.0);
    }

    void distinguishFrom(Set<String> idsOfOtherNames) {
        player = player.distinctFrom(idsOfOtherNames);
    }

    Participant player() {
        return player;
    }

    int games() {
        return games;
    }

    long total() {
        return total;
    }

    double averagePlace() {
        return sumOfPlaces / games;
    }

    long best() {
        return best;
    }

    long worst() {
        return worst;
    }

    /** How often the player took each place. A shared one is rounded to the better. */
    SortedMap<Integer, Integer> places() {
        return places;
    }

    /** The latest first. */
    List<FinalScore> recent() {
        return List.copyOf(recent);
    }

    /** The running total, over the league's games. */
    List<LineChart.Point> course() {
        return Stream.concat(course.stream(), Stream.of(now())).toList();
    }
}
