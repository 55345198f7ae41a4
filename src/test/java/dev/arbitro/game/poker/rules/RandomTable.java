package dev.arbitro.game.poker.rules;

import dev.arbitro.game.poker.rules.showdown.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A legal deal with random stakes and folds, for properties. */
public record RandomTable(PokerRules rules, List<Player> players, List<Card> board, List<Card> undealt) {
    public static RandomTable deal(Variant variant, Random random) {
        int seats = 2 + random.nextInt(PokerRules.MAX_PLAYERS - 1);
        PokerRules rules = variant.forTableOf(seats);
        int each = variant.minCards() + random.nextInt(variant.maxCards() - variant.minCards() + 1);
        Deque<Card> deck = new ArrayDeque<>(shuffled(rules.deck().cards(), random));
        long deepest = random.nextBoolean() ? 12 : 1_000_000_000_000L;

        List<Player> players = new ArrayList<>();
        long mostShown = 0;
        for (int seat = 0; seat < seats; seat++) {
            boolean shows = seat < 2 || (seat < rules.maxShowing(each) && random.nextInt(4) > 0);
            long stake = random.nextLong((shows ? deepest : mostShown) + 1);
            mostShown = Math.max(mostShown, stake);
            players.add(new Player("player" + seat, take(deck, shows ? each : 0), Money.ONE.times(stake)));
        }
        return new RandomTable(rules, shuffled(players, random), take(deck, variant.boardCards()), List.copyOf(deck));
    }

    public static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    /** The board, and up to two more that replace its last cards while the deck lasts. */
    public List<List<Card>> boards(Random random) {
        List<List<Card>> boards = new ArrayList<>(List.of(board));
        Deque<Card> deck = new ArrayDeque<>(undealt);
        int count = board.isEmpty() ? 1 : 1 + random.nextInt(3);
        int fresh = 1 + random.nextInt(Hand.SIZE);
        while (boards.size() < count && deck.size() >= fresh) {
            boards.add(Stream.concat(board.stream().limit(Hand.SIZE - fresh), take(deck, fresh).stream())
                    .toList());
        }
        return boards;
    }

    public List<Player> showing() {
        return players.stream().filter(player -> !player.folded()).toList();
    }

    private static List<Card> take(Deque<Card> deck, int count) {
        return Stream.generate(deck::pop).limit(count).toList();
    }
}
