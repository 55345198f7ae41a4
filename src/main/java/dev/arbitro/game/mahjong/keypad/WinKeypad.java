package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.keypad.Keys;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keypad of a win in any family: the sets, then the tile that won, then how it won. */
public record WinKeypad(TappedHand hand, Optional<Tile> winningTile, HowWon win) implements Keypad {

    public static Keypad of(Family family) {
        TappedHand empty = family == Family.RIICHI ? TappedHand.EMPTY : TappedHand.NO_RED_FIVES;
        return new WinKeypad(empty, Optional.empty(), new HowWon(family, HowWon.USUAL, 0));
    }

    @Override
    public Optional<Keypad> after(String key) {
        if (winningTile.isPresent()) {
            return win.after(key, hand).map(next -> new WinKeypad(hand, winningTile, next));
        }
        Optional<Tile> won = candidates().filter(tile -> key.equals("+" + tile)).findAny();
        return won.isPresent()
                ? Optional.of(new WinKeypad(hand, won, win))
                : hand.after(key).map(next -> new WinKeypad(next, Optional.empty(), win));
    }

    /** All fourteen tiles, and then the winning one named again. */
    @Override
    public String text() {
        return hand.text()
                + winningTile.map(tile -> " +" + tile + " " + win.text()).orElse("");
    }

    @Override
    public Progress progress() {
        return winningTile.isPresent() ? Progress.MAY_FINISH : Progress.UNFINISHED;
    }

    @Override
    public Reply page(Request request) {
        if (hand.size() < Hand.FULL) {
            return hand.page(this, WORDS.say("riichi.hint")).build();
        }
        Text question = winningTile
                .map(tile -> WORDS.say("riichi.how", TappedHand.labelOf(List.of(tile))))
                .orElse(WORDS.say("riichi.which"));
        Reply.Builder page = Reply.titled(question).picture(Text.of(hand.text()), hand.picture(question));
        if (winningTile.isPresent()) {
            win.addTo(page, this);
        } else {
            page.actions(candidates()
                            .map(tile -> Keys.key(TappedHand.labelOf(List.of(tile)), "+" + tile))
                            .toList())
                    .actions(hand.lastSetKeys(this));
        }
        return page.build();
    }

    private Stream<Tile> candidates() {
        return hand.size() < Hand.FULL
                ? Stream.empty()
                : hand.concealed().stream().distinct().sorted();
    }
}
