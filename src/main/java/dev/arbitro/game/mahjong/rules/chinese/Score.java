package dev.arbitro.game.mahjong.rules.chinese;

import java.util.stream.Stream;

/** A complete hand in its best arrangement. It may still be under the minimum. */
public record Score(Arrangement hand, Tally tally) {

    /** Which of the hand's concealed groups the winning tile completed. */
    public int completedGroup() {
        return hand.completedGroup(tally.awards().stream()
                .flatMap(award -> award.pattern().needs().stream())
                .flatMap(need -> need instanceof Need.SoleWait wait ? Stream.of(wait.place()) : Stream.empty())
                .findFirst());
    }
}
