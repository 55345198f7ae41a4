package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.rules.Hand;
import java.util.List;
import java.util.stream.Stream;

/** Words the refusals of a mahjong text. */
public final class TextFaults {
    public static final Bundle WORDS = Bundle.of(TextFaults.class, "messages");

    private TextFaults() {}

    /** A refusal that stands at a word, and quotes it first. */
    public static Refusal of(ErrorCode code, Word word, String key, Object... more) {
        Object[] arguments =
                Stream.concat(Stream.of(word.quoted()), Stream.of(more)).toArray();
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }

    /** Refuses a hand of the wrong size, and shows the tiles that were read. */
    public static Refusal wrongCount(Input input, String key, Hand hand) {
        Refusal refusal = Refusal.of(MahjongError.TILE_COUNT, input.end(), WORDS.say(key, hand.size()));
        if (hand.size() > 0 && hand.tiles().size() <= HandDrawer.MAX_PIECES) {
            refusal = refusal.withAdvice(WORDS.say("count.read", Notation.spaced(hand)))
                    .withExample("/hand " + Notation.of(hand.sorted()));
        }
        return hand.melds().isEmpty() ? refusal : refusal.withAdvice(WORDS.say("count.melds"));
    }

    /** The player's choice to take a word back. No button drops a number, so there is none for a word that has one. */
    public static List<Fix> without(Word word) {
        boolean hasNumber = new Scanner().scan(Input.of(word.text())).stream().anyMatch(term -> term.is(Amount.class))
                || word.text().chars().anyMatch(Character::isDigit);
        return hasNumber
                ? List.of()
                : List.of(Fix.choice(
                        WORDS.say("button.without", word.quoted()),
                        Fix.dropping(word).line()));
    }
}
