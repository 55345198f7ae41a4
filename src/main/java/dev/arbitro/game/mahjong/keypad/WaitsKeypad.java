package dev.arbitro.game.mahjong.keypad;

import static dev.arbitro.game.mahjong.keypad.KeypadWords.WORDS;

import dev.arbitro.core.Keypad;
import dev.arbitro.core.Request;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.game.mahjong.rules.Hand;
import java.util.Optional;

/** The keypad of {@code /waits}: thirteen tiles, or fourteen before a discard. */
public record WaitsKeypad(TappedHand hand) implements Keypad {
    public static final Keypad EMPTY = new WaitsKeypad(TappedHand.EMPTY);

    @Override
    public Optional<Keypad> after(String key) {
        return hand.after(key).map(WaitsKeypad::new);
    }

    @Override
    public String text() {
        return hand.text();
    }

    @Override
    public Progress progress() {
        return hand.size() >= Hand.WAITING ? Progress.MAY_FINISH : Progress.UNFINISHED;
    }

    @Override
    public Reply page(Request request) {
        return hand.page(this, WORDS.say("waits.hint")).build();
    }
}
