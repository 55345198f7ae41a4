package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the finished tables add up to, by the players' numbers. Amounts are in thousandths. */
final class Totals {

    private static final double MIDDLE_PLACE = 2.5;

    private final Roster roster;
    private final List<Map<Integer, Long>> results = new ArrayList<>();
    private final Map<Integer, Long> totals = new HashMap<>();
    private final Map<Integer, List<Double>> places = new HashMap<>();

    /** Each round has its tables. */
    Totals(Roster roster, List<Round> played, List<List<Spot>> tables) {
        this.roster = roster;
        for (Round round : played) {
            Map<Integer, Long> own = new HashMap<>();
            tables.get(results.size()).forEach(spot -> count(spot, own));
            own.values().stream()
                    .mapToLong(Long::longValue)
                    .average()
                    .ifPresent(mean -> round.byes().forEach(player -> own.putIfAbsent(player, Math.round(mean))));
            own.forEach((player, result) -> totals.merge(player, result, Long::sum));
            results.add(own);
        }
    }

    /** One who has not entered plays for the entrant whose seat they took. */
    private void count(Spot spot, Map<Integer, Long> round) {
        List<FinalScore> scores = spot.table().map(Table::finalScores).orElse(List.of());
        List<Integer> numbers =
                scores.stream().map(score -> roster.numberOf(score.player())).toList();
        List<Integer> absent = new ArrayList<>(spot.seats());
        absent.removeAll(numbers);
        for (int seat = 0; seat < scores.size(); seat++) {
            int player = numbers.get(seat) >= 0
                    ? numbers.get(seat)
                    : absent.remove(Math.max(0, absent.indexOf(spot.seats().get(seat))));
            round.merge(player, scores.get(seat).amount(), Long::sum);
            places.computeIfAbsent(player, unused -> new ArrayList<>())
                    .add(scores.get(seat).place());
        }
    }

    boolean isEmpty() {
        return totals.isEmpty();
    }

    long of(int player) {
        return totals.getOrDefault(player, 0L);
    }

    /** Of a round, from 0. */
    Optional<Long> result(int player, int round) {
        return round < results.size() ? Optional.ofNullable(results.get(round).get(player)) : Optional.empty();
    }

    int games(int player) {
        return places.getOrDefault(player, List.of()).size();
    }

    double averagePlace(int player) {
        return places.getOrDefault(player, List.of()).stream()
                .mapToDouble(Double::doubleValue)
                .average()
                .orElse(MIDDLE_PLACE);
    }

    /** One who left without playing is not ranked. */
    List<Integer> ranking() {
        return Stream.concat(roster.playing().stream(), places.keySet().stream())
                .distinct()
                .sorted()
                .sorted(order())
                .toList();
    }

    /** From 1. Those whom nothing parts share it. */
    int rankOf(int player, List<Integer> ranking) {
        return 1
                + (int) ranking.stream()
                        .takeWhile(other -> order().compare(other, player) < 0)
                        .count();
    }

    /** Whether average place puts any of so many leaders above a player with the same total. */
    boolean breaksTieAmongFirst(int count) {
        List<Integer> ranking = ranking();
        return ranking.stream()
                .limit(count)
                .anyMatch(player -> ranking.stream()
                        .anyMatch(other -> of(other) == of(player) && order().compare(player, other) < 0));
    }

    private Comparator<Integer> order() {
        return Comparator.<Integer>comparingLong(player -> -of(player)).thenComparingDouble(this::averagePlace);
    }
}
