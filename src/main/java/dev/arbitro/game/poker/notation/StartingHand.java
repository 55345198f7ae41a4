package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Hand;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises the shorthand in which players talk about hold'em hands: {@code AK}, {@code QQ}, {@code T9s}. */
final class StartingHand {
    private static final Pattern SHORTHAND = Pattern.compile("(?:[2-9tjqka]|10){2}[so]?,?");
    /** These are also the ace, king and queen of quadri. */
    private static final Set<String> AMBIGUOUS = Set.of("aq", "kq", "qq");

    private StartingHand() {}

    static boolean resembles(Word word) {
        return SHORTHAND.matcher(word.lower()).matches();
    }

    /** Adds to a refusal that the text holds such a hand, or says so instead if that is the fault itself. */
    static Refusal explain(Refusal refusal, List<CardGroup> groups) {
        return among(groups).map(word -> explain(refusal, word)).orElse(refusal);
    }

    private static Refusal explain(Refusal refusal, Word hand) {
        Text sentence = WORDS.say("card.starting-hand", hand.quoted());
        int offset = refusal.position() - hand.position();
        boolean isTheFault = offset >= 0
                && offset < hand.length()
                && (refusal.code() == CardError.BAD_CARD || refusal.code() == CardError.CARD_COUNT);
        return isTheFault ? Refusal.of(refusal.code(), refusal.position(), sentence) : refusal.withAdvice(sentence);
    }

    /** The first word that was probably meant as one. Among other Italian cards or in a whole hand, {@code kq} was not. */
    private static Optional<Word> among(List<CardGroup> groups) {
        List<ScannedWord> scans =
                groups.stream().flatMap(group -> group.scans().stream()).toList();
        boolean italian = scans.stream()
                .flatMap(scan -> scan.cards().stream())
                .anyMatch(card -> !isAmbiguous(card) && card.notation().equals(Optional.of(Notation.ITALIAN)));
        boolean meantAsCard = italian || (groups.size() == 1 && groups.get(0).size() >= Hand.SIZE);
        return scans.stream()
                .filter(scan -> resembles(scan.word()))
                .filter(scan -> !scan.isCards()
                        || (!meantAsCard && isAmbiguous(scan.cards().get(0))))
                .map(ScannedWord::word)
                .findFirst();
    }

    private static boolean isAmbiguous(TypedCard card) {
        return AMBIGUOUS.contains(card.word().lower());
    }
}
