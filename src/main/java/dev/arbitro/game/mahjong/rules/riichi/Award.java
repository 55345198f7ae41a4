package dev.arbitro.game.mahjong.rules.riichi;

import java.util.List;

/** A merit that a hand has, and its worth: han, or for a {@link Yakuman} its multiple. */
public record Award(Merit merit, int worth) {
    static int sum(List<Award> awards) {
        int sum = 0;
        for (int i = 0; i < awards.size(); i++) {
            sum += awards.get(i).worth;
        }
        return sum;
    }
}
