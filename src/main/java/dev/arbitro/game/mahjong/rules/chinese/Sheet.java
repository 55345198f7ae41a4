package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A game as it stands before the next hand. A player is known by their first seat: 0 began as East.
 *
 * @param passes how often the deal has passed
 * @param barred who called a false win in the hand that is being played, and so cannot win it
 */
public record Sheet(List<Integer> scores, int passes, Set<Integer> barred, boolean over) {
    public static final int PLAYERS = 4;

    private static final int LAST_DEAL = 15;

    public Wind round() {
        return Wind.ALL.get(passes / PLAYERS);
    }

    /** From 1 to 4. */
    public int handOfRound() {
        return passes % PLAYERS + 1;
    }

    public Sheet plus(List<Integer> changes) {
        List<Integer> sums = IntStream.range(0, PLAYERS)
                .mapToObj(player -> scores.get(player) + changes.get(player))
                .toList();
        return new Sheet(sums, passes, barred, over);
    }

    /** When the last dealer's deal passes, the game is over. */
    public Sheet dealPassed() {
        return new Sheet(scores, Math.min(passes + 1, LAST_DEAL), Set.of(), passes == LAST_DEAL);
    }

    public Sheet barring(int player) {
        Set<Integer> more = new HashSet<>(barred);
        more.add(player);
        return new Sheet(scores, passes, Set.copyOf(more), over);
    }

    Sheet ended() {
        return new Sheet(scores, passes, barred, true);
    }

    /** From 1. Players who are level each have the mean of their places. */
    public double place(int player) {
        return ahead(player) + (level(player) + 1) / 2.0;
    }

    /** How many have more than a player. */
    public int ahead(int player) {
        return (int) scores.stream().filter(score -> score > scores.get(player)).count();
    }

    /** How many have the same as a player, who is one of them. */
    public int level(int player) {
        return Collections.frequency(scores, scores.get(player));
    }
}
