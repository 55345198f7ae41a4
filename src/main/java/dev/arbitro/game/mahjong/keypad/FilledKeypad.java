package dev.arbitro.game.mahjong.keypad;

import dev.arbitro.core.Fix;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Offers the keypad with the tiles of an unfinished text already tapped. */
public final class FilledKeypad {
    private FilledKeypad() {}

    /** Nothing for a hand that has no tiles, or no room for more. */
    public static Optional<Fix> offer(String command, Hand hand) {
        List<String> taps = new ArrayList<>();
        List<Tile> left = hand.concealed();
        while (!left.isEmpty()) {
            int size = Math.min(3, left.size());
            while (TappedSet.withKey(keyOf(left.subList(0, size))).isEmpty()) {
                size--;
            }
            tap(left.subList(0, size), false, taps);
            left = left.subList(size, left.size());
        }
        hand.melds().forEach(meld -> tap(meld.tiles(), meld.isOpen(), taps));
        return hand.size() == 0 || hand.size() >= Hand.FULL
                ? Optional.empty()
                : Optional.of(Fix.choice(
                        KeypadWords.WORDS.say("key.go-on"), "/pick " + command + " " + String.join(" ", taps)));
    }

    private static void tap(List<Tile> set, boolean isCalled, List<String> taps) {
        taps.add(keyOf(set));
        if (isCalled) {
            taps.add(TappedHand.CALLED);
        }
        if (set.stream().anyMatch(Tile::isRed)) {
            taps.add(TappedHand.RED);
        }
    }

    private static String keyOf(List<Tile> set) {
        return Notation.of(set.stream().map(Tile::kind).sorted().toList());
    }
}
