package dev.arbitro.core.scorekeeping.reading.mending;

import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * {@code edit 3 …}, {@code delete 3} or {@code insert 3 …}. What follows the entry's number is for its game's reader.
 *
 * @param target a number or a label; empty if the verb stands alone
 */
public record MendOrder(Mend.Kind kind, Word target, Input entry) {
    private static final Map<MendWord, Mend.Kind> VERBS =
            Map.of(MendWord.EDIT, Mend.Kind.EDIT, MendWord.DELETE, Mend.Kind.DELETE, MendWord.INSERT, Mend.Kind.INSERT);

    /** The text has no {@code game:}. */
    public static Optional<MendOrder> in(Input input) {
        Characters text = new Characters(input);
        List<Term> terms = MendWord.SCANNER.scan(input).stream()
                // The E of E2 is no "and".
                .filter(term -> !term.isIdle() || text.isDigit(term.end()))
                .toList();
        return terms.stream()
                .limit(1)
                .flatMap(verb -> verb.as(MendWord.class).stream())
                .filter(VERBS::containsKey)
                .findAny()
                .map(verb -> {
                    int start = terms.stream()
                            .skip(1)
                            .dropWhile(term -> term.is(MendWord.ENTRY))
                            .mapToInt(Term::position)
                            .findFirst()
                            .orElse(input.end());
                    Word target = new Word(input.text(), start, text.until(start, " :,"));
                    String entry = input.text().substring(target.end()).replaceFirst("^[ :,]+", "");
                    return new MendOrder(Objects.requireNonNull(VERBS.get(verb)), target, Input.of(entry));
                });
    }

    /** Whether the text opens with {@code date}. */
    public static boolean changesDay(Input input) {
        return MendWord.SCANNER.scan(input).stream()
                .filter(term -> !term.isIdle())
                .limit(1)
                .anyMatch(term -> term.is(MendWord.DATE));
    }

    public Optional<Integer> number() {
        return Optional.of(target.text())
                .filter(text -> text.matches("#?\\d{1,4}"))
                .map(text -> Integer.valueOf(text.replace("#", "")));
    }

    /** The text of such an order, as far as its entry. */
    public static String opening(Mend.Kind kind, int number) {
        return Ids.of(kind) + " " + number + " ";
    }
}
