package dev.arbitro.game.poker.rules.showdown;

import dev.arbitro.game.poker.rules.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        // What is called is the second largest stake.
        Player deepest = players.get(0);
        Money called = Money.ZERO;
        for (Player player : players.subList(1, players.size())) {
            called = called.max(upTo(deepest.stake(), player));
            deepest = player.stake().compareTo(deepest.stake()) > 0 ? player : deepest;
        }
        Award excess = new Award(deepest, deepest.stake().minus(called));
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
        List<Pot> pots = new ArrayList<>();
        Money potted = Money.ZERO;
        while (!stillIn.isEmpty()) {
            Money level = called;
            for (Player player : stillIn) {
                level = upTo(level, player);
            }
            Money upToLevel = deadMoney;
            for (Player player : players) {
                upToLevel = upToLevel.plus(upTo(level, player));
            }
            if (upToLevel.compareTo(potted) > 0) {
                pots.add(new Pot(upToLevel.minus(potted), List.copyOf(stillIn)));
            }
            potted = upToLevel;
            Money closed = level;
            stillIn.removeIf(player -> upTo(called, player).compareTo(closed) <= 0);
        }
        return List.copyOf(pots);
    }

    private static Money upTo(Money level, Player player) {
        return player.stake().compareTo(level) < 0 ? player.stake() : level;
    }
}
