package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Hand;
import java.util.Comparator;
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

    /** As {@link #of}, with the choice to take the word back. */
    public static Refusal withdrawable(ErrorCode code, Word word, String key, Object... more) {
        return of(code, word, key, more).withRepairs(() -> without(word));
    }

    public static Refusal notAtTable(Word word) {
        return withdrawable(CommonError.CONTRADICTION, word, "word.table");
    }

    /** Words that cannot all hold. The fault stands at the last. */
    public static Refusal conflict(List<Word> parties, Text why) {
        List<Word> words = parties.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Word::position))
                .toList();
        Text reason = WORDS.say(
                words.size() == 1 ? "word.wrong" : "conflict",
                Text.and(words.stream().map(Word::quoted).toList()),
                why);
        return Refusal.of(CommonError.CONTRADICTION, words.get(words.size() - 1).position(), reason);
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

    /** The player's choice to take back one of these words. No button drops a number, so there is none for a word that has one. */
    public static List<Fix> without(Word... words) {
        return Stream.of(words)
                .filter(word -> word.text().chars().noneMatch(Character::isDigit))
                .filter(word ->
                        new Scanner().scan(Input.of(word.text())).stream().noneMatch(term -> term.is(Amount.class)))
                .map(word -> Fix.choice(
                        WORDS.say("button.without", word.quoted()),
                        Fix.dropping(word).line()))
                .toList();
    }

    /** The player's choice that a word meant this, which its button shows. */
    public static Fix choice(Word word, String meant) {
        return Fix.choice(Text.of(meant), Fix.replacing(word, meant).line());
    }
}
