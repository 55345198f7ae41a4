package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What the stakes build, whoever wins.
 *
 * @param all the main pot, then the side pots
 * @param uncalled the part of the largest stake that nobody matched
 */
public record Pots(List<Pot> all, Optional<Award> uncalled) {

    /**
     * For a table at which no folded player put in more than everyone who is still in.
     *
     * @param deadMoney chips that belong to nobody, which join the main pot
     */
    public static Pots of(List<Player> players, Money deadMoney) {
        List<Player> byStake = new ArrayList<>(players);
        byStake.sort(Comparator.comparing(Player::stake).reversed());
        Money called = byStake.get(1).stake();
        Award excess = new Award(byStake.get(0), byStake.get(0).stake().minus(called));
        return new Pots(
                layers(players, called, deadMoney),
                Optional.of(excess).filter(award -> award.chips().isPositive()));
    }

    /** The part of a player's stake that nobody matched. */
    public Money returned(Player player) {
        return uncalled.map(award -> award.chipsOf(player)).orElse(Money.ZERO);
    }

    /** Only a player who is still in closes a pot, so folded chips never open one. */
    private static List<Pot> layers(List<Player> players, Money called, Money deadMoney) {
        List<Player> stillIn = new ArrayList<>(players);
        stillIn.removeIf(Player::folded);
        SortedSet<Money> levels = new TreeSet<>();
        stillIn.forEach(player -> levels.add(upTo(called, player)));

        List<Pot> pots = new ArrayList<>();
        Money potted = Money.ZERO;
        for (Money level : levels) {
            Money upToLevel = deadMoney;
            for (Player player : players) {
                upToLevel = upToLevel.plus(upTo(level, player));
            }
            stillIn.removeIf(player -> player.stake().compareTo(level) < 0);
            if (!upToLevel.equals(potted)) {
                pots.add(new Pot(upToLevel.minus(potted), List.copyOf(stillIn)));
            }
            potted = upToLevel;
        }
        return List.copyOf(pots);
    }

    private static Money upTo(Money level, Player player) {
        return player.stake().compareTo(level) < 0 ? player.stake() : level;
    }
}
