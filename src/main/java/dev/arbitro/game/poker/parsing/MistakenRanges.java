package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardError;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words that set out to be a range and are none: {@code QQs}, {@code A2s-K5s}, {@code Ax}, {@code 15%}. */
final class MistakenRanges {
    private static final Pattern OTHER_NOTATION = Pattern.compile("[AKQJT]x[so]?(?![\\p{L}\\d])");
    private static final Pattern PERCENTAGE = Pattern.compile("(?i)(?:top ?)?\\d{1,3}(?:[.,]\\d)? ?%(?![\\p{L}\\d])");

    private MistakenRanges() {}

    static Optional<Term.Fault> at(TermScanner scanner, int start) {
        Tokenizer text = scanner.text;
        Matcher share = PERCENTAGE.matcher(text.word(start, start).source()).region(start, text.length());
        if (share.lookingAt()) {
            Word word = text.word(start, share.end());
            return Optional.of(new Term.Fault(
                    word,
                    Refusal.of(CardError.BAD_CARD, start, WORDS.say("range.percent", word.quoted()))
                            .withAdvice(WORDS.say("range.percent.how"))));
        }
        Matcher other = OTHER_NOTATION.matcher(text.word(start, start).source()).region(start, text.length());
        Optional<Word> mistake =
                other.lookingAt() ? Optional.of(text.word(start, other.end())) : scanner.ranges.mistakeAt(start);
        return mistake.map(word -> new Term.Fault(
                word,
                Refusal.of(CardError.BAD_CARD, start, WORDS.say("range.unreadable", word.quoted()))
                        .withAdvice(WORDS.say("range.how"))
                        .withRepairs(() -> repairs(word))));
    }

    /** Any kicker for an x, a pair with no suits, or else the two ends of a span alone. */
    private static List<Fix> repairs(Word word) {
        String typed = word.text();
        return Stream.of(
                        typed.replaceFirst("x([so]?)", "2$1+"),
                        typed.replaceAll("(?i)(.)(\\1)[so]", "$1$2"),
                        typed.replace('-', ','))
                .filter(meant -> !meant.equals(typed))
                .map(meant -> Fix.replacing(word, meant))
                .toList();
    }
}
