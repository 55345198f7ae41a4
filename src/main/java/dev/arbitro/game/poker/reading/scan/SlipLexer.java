package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the words that set out to be cards or a range and are none, so that they never become players. */
public final class SlipLexer {

    private static final String WORD_ENDS = " ,;:-/|()[]{}'\"+&?!.";

    /** {@code 4x}, {@code 11h}, {@code Kx}, {@code h7}, or anything with a suit's symbol. {@code p2} is a player. */
    private static final Pattern CARD_SHAPED =
            Pattern.compile("(?i)(?:\\d\\d?\\p{L}{1,2})+|[akqjt]x|[hdscf](?:10|[2-9])|.*[♠-♧].*");

    /** It may begin with a card, as {@code Ashley} does. */
    private static final Pattern NAME_SHAPED = Pattern.compile("\\p{L}\\p{Ll}{2,}\\d*");

    private static final Pattern ANY_KICKER = Pattern.compile("[AKQJT]x[so]");
    private static final Pattern PERCENTAGE = Pattern.compile("(?i)(?:top ?)?\\d{1,3}(?:[.,]\\d)? ?%");

    private SlipLexer() {}

    static Optional<Term> at(Characters text, int start) {
        Word word = text.word(start, text.until(start, WORD_ENDS));
        List<TypedCard> cards = CardLexer.cardsAt(text, start);
        int fault = cards.isEmpty() ? start : CardLexer.endOf(cards);
        if (fault >= word.end()
                || (text.charAt(word.end()) == ':' && text.charAt(start - 1) != ':' && cards.size() < 2)) {
            return Optional.empty();
        }
        if (cards.isEmpty()
                && word.length() > 4
                && !text.isDigit(start)
                && text.until(start, WORD_ENDS + "♠♣♦♥%") == word.end()) {
            return Optional.empty();
        }
        Matcher share = PERCENTAGE.matcher(text.source()).region(start, text.length());
        if (share.lookingAt()) {
            Word top = text.word(start, share.end());
            Refusal refusal = Refusal.of(CardError.BAD_CARD, start, WORDS.say("range.percent", top.quoted()));
            return Optional.of(Term.of(top, new Fault(refusal.withAdvice(WORDS.say("range.percent.how")))));
        }
        if (ANY_KICKER.matcher(word.text()).matches()) {
            return Optional.of(Term.of(word, new Fault(RangeLexer.noRange(word))));
        }
        boolean isSlip = cards.isEmpty()
                ? CARD_SHAPED.matcher(word.text()).matches()
                : cards.size() > 1 || !NAME_SHAPED.matcher(word.text()).matches();
        if (!isSlip || meansSomething(text, word)) {
            return Optional.empty();
        }
        int resume = Math.min(fault + 2, word.end());
        while (resume < word.end()
                && (text.isDigit(resume - 1) || CardLexer.cardsAt(text, resume).isEmpty())) {
            resume++;
        }
        return Optional.of(Term.of(word, new Fault(notACard(text.word(fault, resume)))));
    }

    public static Refusal notACard(Word piece) {
        return Refusal.of(CardError.BAD_CARD, piece.position(), WORDS.say("card.unreadable", piece.quoted()))
                .withAdvice(WORDS.say("card.how"))
                .withRepairs(() -> respelled(piece));
    }

    /** Mends a suit before its rank, a letter O for a zero, and a court card by number. */
    private static List<Fix> respelled(Word piece) {
        String meant = piece.lower()
                .replaceFirst("^([hdscpf])(10|[2-9tjqka])$", "$2$1")
                .replaceFirst("^1o", "10");
        if (meant.matches("1[1-4].*")) {
            meant = Rank.of(Integer.parseInt(meant, 0, 2, 10)).letter() + meant.substring(2);
        }
        String line = Fix.replacing(piece, meant).line();
        return meant.equals(piece.lower()) ? List.of() : List.of(Fix.choice(Text.code(meant), line));
    }

    private static boolean meansSomething(Characters text, Word word) {
        return Stream.<Lexer>of(
                        CardLexer::suited,
                        CardLexer::ranks,
                        RangeLexer::at,
                        CoinLexer::at,
                        CardVocabulary.ALL,
                        Amounts::at)
                .flatMap(lexer -> lexer.at(text, word.position()).stream())
                .anyMatch(term -> term.end() >= word.end());
    }
}
