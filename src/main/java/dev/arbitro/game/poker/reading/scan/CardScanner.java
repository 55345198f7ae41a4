package dev.arbitro.game.poker.reading.scan;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The scanners of the commands that take cards. */
public final class CardScanner {

    private static final Pattern TWO_HANDS = Pattern.compile("[2-9]{2},[2-9]{2}");

    public static final Scanner WITH_STAKES = scanner(Amounts::at);

    /** To it {@code 99,22} is a list of hands, and no amount. */
    public static final Scanner WITH_RANGES = scanner((text, start) -> Amounts.at(text, start)
            .filter(term -> !TWO_HANDS.matcher(term.word().text()).matches()));

    private CardScanner() {}

    /** What a setting's value means, if it is one term after so many others. */
    public static <M extends Meaning> Optional<M> meaningOf(String typed, int before, Class<M> kind) {
        List<Term> terms = WITH_STAKES.scan(Input.of(typed));
        return terms.size() == before + 1 ? terms.get(before).as(kind) : Optional.empty();
    }

    private static Scanner scanner(Lexer amounts) {
        return new Scanner(
                CardVocabulary.ALL,
                CardLexer::suited,
                CardLexer::ranks,
                SpokenLexer::at,
                WildLexer::at,
                RangeLexer::at,
                LabelLexer::at,
                SlipLexer::at,
                CoinLexer::at,
                amounts);
    }
}
