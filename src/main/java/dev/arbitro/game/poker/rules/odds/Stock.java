package dev.arbitro.game.poker.rules.odds;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.ArrayList;
import java.util.List;

/** Cards to draw from. One wild is as good as another, so they are only counted. */
record Stock(List<Card> plain, int wilds, int bugs) {

    /**
     * Some of the wilds among the cards drawn.
     *
     * @param bag holds just those wilds
     * @param plainCards how many of the cards drawn are not wild
     */
    record WildDraw(long bag, int ways, int plainCards) {}

    static Stock of(List<Card> cards, Wilds rules) {
        List<Card> plain = rules.plainAmong(cards);
        int bugs = (int) cards.stream().filter(rules::isBug).count();
        return new Stock(plain, cards.size() - plain.size() - bugs, bugs);
    }

    /** Each number of wilds and of bugs that so many cards may hold, beginning with none. */
    List<WildDraw> wildDraws(int cards) {
        List<WildDraw> draws = new ArrayList<>();
        for (int full = 0; full <= Math.min(wilds, cards); full++) {
            for (int bug = 0; bug <= Math.min(bugs, cards - full); bug++) {
                draws.add(new WildDraw(
                        RankBag.ofWilds(full, bug), ways(wilds, full) * ways(bugs, bug), cards - full - bug));
            }
        }
        return draws;
    }

    private static int ways(int from, int taken) {
        long ways = 1;
        for (int card = 0; card < taken; card++) {
            ways = ways * (from - card) / (card + 1);
        }
        return Math.toIntExact(ways);
    }
}
