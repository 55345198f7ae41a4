package dev.arbitro.game.standings.tally;

import static dev.arbitro.game.standings.wording.StandingsWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who is in a table, and in what order. */
public record Listing(int minGames, Order order) {

    public static final Setting<Integer> MIN =
            new Setting<>("min", WORDS, List.of("1", "5", "10"), "1", Listing::count, String::valueOf);
    public static final Setting<Order> BY = Setting.of("by", WORDS, Order.class, Ids.of(Order.TOTAL), Order::named);

    public enum Order {
        TOTAL,
        AVERAGE,
        PLACE;

        private static Optional<Order> named(String word) {
            return Stream.of(values())
                    .filter(order ->
                            WORDS.wordsInAnyLanguage("order." + Ids.of(order)).contains(word))
                    .findAny();
        }

        /** One button goes through them all. */
        public Order next() {
            return switch (this) {
                case TOTAL -> AVERAGE;
                case AVERAGE -> PLACE;
                case PLACE -> TOTAL;
            };
        }

        /** The best first. Those who are level share a rank. */
        Comparator<Standing> in(League league) {
            return switch (this) {
                case TOTAL ->
                    Comparator.comparingLong(Standing::total)
                            .thenComparingLong(
                                    standing -> league.unit() == League.Unit.TABLE_POINTS ? standing.points() : 0)
                            .reversed();
                case AVERAGE -> Comparator.comparingDouble(Standing::average).reversed();
                case PLACE -> Comparator.comparingDouble(Standing::averagePlace);
            };
        }
    }

    public static Listing of(Settings settings) {
        return new Listing(settings.find(MIN).orElse(1), settings.find(BY).orElse(Order.TOTAL));
    }

    private static Optional<Integer> count(String typed) {
        return Optional.of(typed).filter(digits -> digits.matches("\\d{1,6}")).map(Integer::valueOf);
    }

    List<Standing> rank(List<Standing> all, League league) {
        return all.stream()
                .filter(standing -> standing.games() >= minGames)
                .sorted(order.in(league)
                        .thenComparing(Order.TOTAL.in(league))
                        .thenComparing(Order.PLACE.in(league))
                        .thenComparing(
                                standing -> Participant.idOf(standing.player().name())))
                .toList();
    }
}
