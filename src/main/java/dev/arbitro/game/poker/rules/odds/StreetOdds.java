package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The odds of a finished hand as they stood on each street.
 *
 * @param byStreet in the order of {@link Street}
 */
public record StreetOdds(Deal deal, List<Odds> byStreet) {
    /** A player who was the favourite on some street, and got nothing. */
    public record Upset(Player player, Street street) {}

    public static StreetOdds of(Deal deal) {
        return new StreetOdds(
                deal,
                Street.ALL.stream().map(street -> Odds.of(street.of(deal))).toList());
    }

    public Odds on(Street street) {
        return byStreet.get(street.ordinal());
    }

    public Chance chance(Player player, Street street) {
        return on(street).chances().get(deal.players().indexOf(player));
    }

    public double equity(Player player, Street street) {
        return on(street).equity(chance(player, street));
    }

    public boolean isFavourite(Player player, Street street) {
        return on(street).isFavourite(chance(player, street));
    }

    public List<Player> favourites(Street street) {
        return deal.players().stream()
                .filter(player -> isFavourite(player, street))
                .toList();
    }

    /** The loss from the highest equity. */
    public Optional<Upset> worstUpset() {
        return deal.players().stream()
                .filter(player -> chance(player, Street.RIVER).shares() == 0)
                .flatMap(player -> Street.BEFORE_RIVER.stream()
                        .filter(street -> isFavourite(player, street))
                        .map(street -> new Upset(player, street)))
                .max(Comparator.comparingDouble(upset -> equity(upset.player(), upset.street())));
    }

    /** The last street that changed the favourites, if any did. */
    public Optional<Street> turningPoint() {
        return Stream.of(Street.RIVER, Street.TURN, Street.FLOP)
                .filter(street -> !favourites(street).equals(favourites(Street.ALL.get(street.ordinal() - 1))))
                .findFirst();
    }
}
