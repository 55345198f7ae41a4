package dev.arbitro.game.poker.rules.showdown;

import java.util.stream.Stream;
import dev.arbitro.game.poker.rules.Money;
/** Chips that go to a player. */
public record Award(Player player, Money chips) {

    /** All that these awards give to one player. */
    public static Money total(Stream<Award> awards, Player player) {
        return Money.sum(awards.filter(award -> award.player.equals(player)).map(Award::chips).toList());
    }
}
