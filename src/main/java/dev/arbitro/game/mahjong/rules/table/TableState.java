package dev.arbitro.game.mahjong.rules.table;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import java.util.HashSet;
import java.util.Set;

/**
 * A game between two entries.
 *
 * @param deal how many times the deal has passed
 * @param sticks all those on the table, this hand's included
 * @param inRiichi who has put a stick down in this hand
 * @param penalties what will come off each result
 * @param barred who called a false win in this hand, under rules that play it on
 */
public record TableState(
        int deal, int honba, int sticks, Points scores, Set<Integer> inRiichi, Points penalties, Set<Integer> barred) {

    public TableState(int deal, int honba, int sticks, Points scores, Set<Integer> inRiichi, Points penalties) {
        this(deal, honba, sticks, scores, inRiichi, penalties, Set.of());
    }

    public static TableState withScores(Points scores) {
        return new TableState(0, 0, 0, scores, Set.of(), Points.each(scores.players(), 0));
    }

    public int players() {
        return scores.players();
    }

    public int dealer() {
        return deal % players();
    }

    public Wind round() {
        return Wind.ALL.get(deal / players());
    }

    public Wind windOf(int seat) {
        return Wind.ALL.get(Math.floorMod(seat - dealer(), players()));
    }

    /** Whether the game may end with this hand. */
    public boolean isLastHand(GameRules rules) {
        return deal >= rules.lastDeal();
    }

    public boolean canDeclareRiichi(int seat, GameRules rules) {
        return inRiichi.contains(seat) || scores.of(seat) >= Payment.STICK || !rules.has(TableRule.BANKRUPTCY);
    }

    /** A player who is already in riichi pays nothing more. */
    public TableState withRiichi(Set<Integer> seats) {
        Set<Integer> all = new HashSet<>(inRiichi);
        Points paid = scores;
        for (int seat : seats) {
            if (all.add(seat)) {
                paid = paid.plus(seat, -Payment.STICK);
            }
        }
        return new TableState(deal, honba, sticks + all.size() - inRiichi.size(), paid, Set.copyOf(all), penalties);
    }

    TableState withMoved(Points moved) {
        return new TableState(deal, honba, sticks, scores.plus(moved), inRiichi, penalties);
    }

    TableState withPenalty(int seat, int points) {
        return new TableState(deal, honba, sticks, scores, inRiichi, penalties.plus(seat, points));
    }
}
