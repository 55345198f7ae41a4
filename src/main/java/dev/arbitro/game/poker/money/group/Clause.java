package dev.arbitro.game.poker.money.group;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;

/**
 * Some players, and what they did. Either may be missing.
 *
 * @param who each a {@link Name}, a {@link Crowd} or "me"
 * @param isList whether "and" or "each" shows that they share their amount
 */
public record Clause(Word word, List<Term> who, boolean isList, List<Deed> deeds) {

    public List<Figure> figures() {
        return deeds.stream().flatMap(deed -> deed.figure().stream()).toList();
    }

    public boolean hasFigure() {
        return !figures().isEmpty();
    }

    public boolean has(Meaning word) {
        return deeds.stream().anyMatch(deed -> deed.has(word));
    }

    /** A missing part stands at the line's end, since a word that was not understood may hold it. */
    public Refusal noName() {
        return Refusal.of(ScoreError.BAD_PLAYER, word.source().length(), WORDS.say("amount.no-name", word.quoted()));
    }

    public Refusal severalAmounts() {
        return Refusal.of(CommonError.BAD_OPTION, word.source().length(), WORDS.say("amount.several", word.quoted()));
    }

    /** The repair parts {@code Anna20}. */
    public Refusal noAmount() {
        Word names = who.get(0).word().through(who.get(who.size() - 1).word());
        return Refusal.of(ScoreError.BAD_PLAYER, word.source().length(), WORDS.say("amount.missing", names.quoted()))
                .withRepair(() -> Fix.replacing(names, names.text().replaceAll("(?<=\\p{L})(?=\\d)", " ")));
    }
}
