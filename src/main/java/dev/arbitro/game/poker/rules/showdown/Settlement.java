package dev.arbitro.game.poker.rules.showdown;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Where every chip goes.
 *
 * @param pots the main pot, then the side pots
 * @param uncalled the part of the largest stake that nobody matched
 */
public record Settlement(List<Pot> pots, Optional<Award> uncalled) {
    /**
     * Settles a showdown in which no folded player put in more than everyone showing.
     *
     * @param deadMoney chips that belong to nobody, which join the main pot
     */
    public static Settlement of(Showdown showdown, long deadMoney) {
        List<Player> byStake = showdown.players().stream()
                .sorted(Comparator.comparingLong(Player::stake).reversed())
                .toList();
        Player deepest = byStake.get(0);
        long called = byStake.get(1).stake();
        return new Settlement(
                pots(showdown, called, deadMoney),
                deepest.stake() > called
                        ? Optional.of(new Award(deepest, deepest.stake() - called))
                        : Optional.empty());
    }

    /** All that a player collects, an uncalled bet included. */
    public long payout(Player player) {
        return winnings(player) + returned(player);
    }

    /** What a player takes from the pots. */
    public long winnings(Player player) {
        return chipsFor(
                player,
                pots.stream().flatMap(pot -> Stream.concat(pot.highAwards().stream(), pot.lowAwards().stream())));
    }

    /** The part of a player's stake that nobody matched. */
    public long returned(Player player) {
        return chipsFor(player, uncalled.stream());
    }

    public long net(Player player) {
        return payout(player) - player.stake();
    }

    private static long chipsFor(Player player, Stream<Award> awards) {
        return awards.filter(award -> award.player().equals(player))
                .mapToLong(Award::chips)
                .sum();
    }

    /** Only a player still showing closes a pot, so folded chips never open one. */
    private static List<Pot> pots(Showdown showdown, long called, long deadMoney) {
        List<ShownHand> shown = showdown.contest().entrants();
        SortedSet<Long> levels = new TreeSet<>();
        shown.forEach(entrant -> levels.add(Math.min(entrant.player().stake(), called)));

        List<Pot> pots = new ArrayList<>();
        long potted = 0;
        for (long level : levels) {
            long upToLevel = deadMoney
                    + showdown.players().stream()
                            .mapToLong(player -> Math.min(player.stake(), level))
                            .sum();
            if (upToLevel > potted) {
                List<ShownHand> eligible = shown.stream()
                        .filter(entrant -> entrant.player().stake() >= level)
                        .toList();
                pots.add(new Pot(
                        upToLevel - potted,
                        Contest.among(eligible, showdown.rules().ranking())));
            }
            potted = upToLevel;
        }
        return List.copyOf(pots);
    }
}
