package dev.arbitro.game.mahjong.rules.riichi;

import java.util.List;

/** A yaku or bonus that a hand has, and its worth: han, or for a {@link Yakuman} its multiple. */
public record Award(HanSource hanSource, int worth) {
    static int sum(List<Award> awards) {
        int sum = 0;
        for (int i = 0; i < awards.size(); i++) {
            sum += awards.get(i).worth;
        }
        return sum;
    }
}
