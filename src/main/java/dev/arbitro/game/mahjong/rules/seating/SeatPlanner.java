package dev.arbitro.game.mahjong.rules.seating;

import static dev.arbitro.game.mahjong.rules.seating.Round.SEATS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seats the rounds that are to come, minding who has met. Nobody sits out twice before everybody has once.
 *
 * @param entrants how many have ever entered
 * @param players those of them who are to be seated: at least four
 */
public record SeatPlanner(int entrants, List<Integer> players, List<Round> played, long seed) {

    private static final int FIXED_STEPS = 3_000_000;
    private static final int SWISS_STEPS = 400_000;

    /** A small field has few ways to sit, and needs no more steps than this for each pair of seats in a round. */
    private static final int STEPS_PER_PAIR = 500;

    private static final double HOT = 0.3;
    private static final double COLD = 0.1;

    /**
     * An event's first rounds, with as few repeats as can be found. The seed only draws the players into a pattern, which
     * is as good for one event as for another of its size.
     */
    public List<Round> fixed(int rounds) {
        List<Integer> drawn = drawn();
        SeatPlanner pattern = new SeatPlanner(
                drawn.size(), IntStream.range(0, drawn.size()).boxed().toList(), List.of(), 0);
        return pattern.fixed(rounds, Designs.of(drawn.size() / SEATS, rounds)).stream()
                .map(round -> Round.of(round.players().stream().map(drawn::get).toList()))
                .toList();
    }

    /** So many more rounds, beginning from those that were planned before some players came or left. */
    public List<Round> fixed(int rounds, List<Round> planned) {
        return Winds.evened(entrants, played, search(rounds, planned, FIXED_STEPS));
    }

    private List<Round> search(int rounds, List<Round> planned, int maxSteps) {
        Past past = new Past(entrants, played);
        Random random = new Random(seed);
        List<Round> draft = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            List<Integer> order = new ArrayList<>(players);
            Collections.shuffle(order, random);
            draft.add(fitted(round < planned.size() ? planned.get(round) : Round.of(order), order, past.byes));
            past.add(draft.get(round));
        }
        Annealing search = new Annealing(entrants, played, draft, Annealing.Gap.NONE, new SplittableRandom(seed));
        return search.cool(HOT, COLD, steps(rounds, maxSteps)).best();
    }

    /**
     * The next round: first with as few repeats as can be found, and then with like players together. The best table is
     * the first, and a bye goes to the lowest who may have one.
     *
     * @param ranking the players, from the first down
     */
    public Round swiss(List<Integer> ranking, boolean isLast) {
        if (played.isEmpty()) {
            return Round.of(drawn());
        }
        int[] rank = new int[entrants];
        IntStream.range(0, ranking.size()).forEach(index -> rank[ranking.get(index)] = index);
        List<Integer> lowestFirst = new ArrayList<>(ranking);
        Collections.reverse(lowestFirst);
        List<Integer> byes = byesAmong(lowestFirst, new Past(entrants, played).byes);
        Round draft = Round.of(
                ranking.stream().filter(player -> !byes.contains(player)).toList());

        // No seating's gaps come to as much as one repeat.
        double step = 1.0 / ranking.size() / ranking.size();
        int steps = steps(1, SWISS_STEPS);
        Round found = new Annealing(
                        entrants,
                        played,
                        List.of(draft),
                        (one, other) -> step * Math.abs(rank[one] - rank[other]),
                        new SplittableRandom(seed + played.size()))
                .cool(HOT, COLD, steps)
                .cool(step * ranking.size(), step / 2, steps)
                .best()
                .get(0);
        Round liked = new Round(found.seats(), byes);
        Round chosen =
                isLast || !forcesRepeats(liked) ? liked : twoWithoutRepeats().orElse(liked);
        List<Integer> seats = chosen.tables().stream()
                .sorted(Comparator.comparingInt(
                        table -> table.stream().mapToInt(player -> rank[player]).sum()))
                .flatMap(List::stream)
                .toList();
        return Winds.evened(entrants, played, List.of(new Round(seats, chosen.byes())))
                .get(0);
    }

    /** In a small field, a round that has no repeats may leave no such round after it. */
    private boolean forcesRepeats(Round next) {
        SeatPlanner later = new SeatPlanner(
                entrants,
                players,
                Stream.concat(played.stream(), Stream.of(next)).toList(),
                seed);
        return later.repeatsIn(later.search(1, List.of(), SWISS_STEPS)) > 0;
    }

    private Optional<Round> twoWithoutRepeats() {
        List<Round> two = search(2, List.of(), SWISS_STEPS);
        return repeatsIn(two) == 0 ? Optional.of(two.get(0)) : Optional.empty();
    }

    private int repeatsIn(List<Round> coming) {
        Past past = new Past(entrants, played);
        int before = past.repeats();
        coming.forEach(past::add);
        return past.repeats() - before;
    }

    private int steps(int rounds, int most) {
        return (int) Math.min(most, (long) STEPS_PER_PAIR * rounds * players.size() * players.size());
    }

    private List<Integer> drawn() {
        List<Integer> drawn = new ArrayList<>(players);
        Collections.shuffle(drawn, new Random(seed));
        return drawn;
    }

    /** The first of those who have had the fewest. */
    private static List<Integer> byesAmong(List<Integer> order, int[] byes) {
        return order.stream()
                .sorted(Comparator.comparingInt(player -> byes[player]))
                .limit(order.size() % SEATS)
                .toList();
    }

    /** Keeps together those of the plan's tables who still play, and fills the gaps with the others. */
    private static Round fitted(Round plan, List<Integer> order, int[] earlierByes) {
        List<Integer> byes = byesAmong(
                order.stream()
                        .sorted(Comparator.comparing(Set.copyOf(plan.seats())::contains))
                        .toList(),
                earlierByes);
        Set<Integer> waiting = new LinkedHashSet<>(order);
        byes.forEach(waiting::remove);
        List<List<Integer>> kept = Stream.concat(
                        plan.tables().stream(), Collections.nCopies(order.size(), List.<Integer>of()).stream())
                .map(table -> table.stream().filter(waiting::contains).toList())
                .sorted(Comparator.comparingInt(table -> -table.size()))
                .limit(order.size() / SEATS)
                .toList();
        kept.forEach(table -> table.forEach(waiting::remove));
        List<Integer> seats = new ArrayList<>();
        for (List<Integer> table : kept) {
            List<Integer> comers = waiting.stream().limit(SEATS - table.size()).toList();
            comers.forEach(waiting::remove);
            seats.addAll(table);
            seats.addAll(comers);
        }
        return new Round(seats, byes);
    }
}
