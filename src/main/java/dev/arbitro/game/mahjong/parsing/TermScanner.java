package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.PositionCache;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.game.mahjong.notation.TileLexer;
import dev.arbitro.game.mahjong.notation.TileRun;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at a mahjong text for the parts of the grammar: its words, numbers, winds and tiles at any position. */
public final class TermScanner {
    private static final Vocabulary<Meaning> VOCABULARY = Vocabulary.load(TermScanner.class, Meaning::parse);

    /** What may stand between terms. U+20E3 follows a digit that was typed as a keycap emoji. */
    private static final String GAPS = " ,;:/|&*!?.\"'){}]·•~\u20E3";

    record WindAt(Wind wind, int end) {}

    final Tokenizer text;
    private final TileLexer lexer;

    private final Vocabulary.Lookup<Meaning> words;
    private final PositionCache<List<TileRun>> runs;

    TermScanner(Input input) {
        text = new Tokenizer(input);
        words = VOCABULARY.in(text);
        lexer = new TileLexer(text, at -> !words.at(at).isEmpty());
        runs = new PositionCache<>(text.length(), lexer::runsAt);
    }

    public static List<Meaning> meaningsOf(String typed) {
        return VOCABULARY.meaningsOf(typed);
    }

    /** The word that this is a typo of. A filler is no guess: the repair drops the word instead. */
    static Optional<String> nearest(Word typo) {
        List<String> guesses = Stream.concat(
                        VOCABULARY.nearest(typo.lower(), meaning -> meaning != Keyword.FILLER).stream(),
                        TileLexer.nearest(typo.lower()).stream())
                .toList();
        return Spelling.nearest(typo.lower(), guesses);
    }

    List<Vocabulary.Match<Meaning>> wordsAt(int at) {
        return words.at(at);
    }

    /** The end of the longest words here with this meaning, or {@code at} if there are none. */
    int endOf(Keyword keyword, int at) {
        return words.endOf(keyword, at);
    }

    boolean is(Keyword keyword, int at) {
        return endOf(keyword, at) > at;
    }

    /** It throws for a bad tile, and {@link TermGrammar} turns that into a {@link Term.Fault}. */
    List<TileRun> runsAt(int at) {
        return runs.at(at);
    }

    /** The likeliest run of tiles here. */
    @Nullable
    TileRun runAt(int at) {
        List<TileRun> found = runsAt(at);
        return found.isEmpty() ? null : found.get(0);
    }

    /** As {@link #runAt}, for looking ahead: a bad tile is left for its own turn. */
    @Nullable
    TileRun peekRun(int at) {
        try {
            return runAt(at);
        } catch (RefusalException badTile) {
            return null;
        }
    }

    /** A whole number, in digits or as a word. One of more than nine digits is just "too large". */
    TileLexer.@Nullable Numeral numberAt(int at) {
        int end = text.endOfDigits(at);
        if (end == at) {
            return lexer.numeralAt(at);
        }
        int value = 0;
        for (int digit = at; digit < end; digit++) {
            value = digit - at < 9 ? 10 * value + text.charAt(digit) - '0' : Integer.MAX_VALUE;
        }
        return new TileLexer.Numeral(value, end);
    }

    /** A wind by its letter, name or tile. A letter may have the number of the deal after it, as in {@code S3}. */
    @Nullable
    WindAt windAt(int at) {
        int letter = text.isLetter(at + 1) ? -1 : "eswno".indexOf(text.charAt(at));
        if (letter >= 0) {
            return new WindAt(letter == 4 ? Wind.WEST : Wind.ALL.get(letter), at + 1);
        }
        TileRun run = peekRun(at);
        return run == null || !run.isOneTile() || !run.first().isIn(Kinds.WINDS)
                ? null
                : new WindAt(Wind.ALL.get(run.first().rank() - 1), run.end());
    }

    /** Where the value of a word that ends here may begin: after a colon, spaces and filler such as {@code on the}. */
    int valueAfter(int end) {
        int at = text.skip(end, ": ");
        while (text.isLetter(at) && text.charAt(at - 1) != ':' && is(Keyword.FILLER, at) && peekRun(at) == null) {
            at = text.skip(endOf(Keyword.FILLER, at), ": '");
        }
        return at;
    }

    boolean hasColonAt(int at) {
        return text.charAt(at) == ':';
    }

    /** What was typed as a value, whatever it is. */
    Word rawValue(int at) {
        return text.word(at, text.until(at, " ;"));
    }

    /** Where the next term begins. A dash is a gap, unless it is a minus sign. */
    int next(int from) {
        int at = text.skip(from, GAPS);
        while (text.charAt(at) == '-' && !isMinus(at)) {
            at = text.skip(at + 1, GAPS);
        }
        return at;
    }

    boolean isMinus(int at) {
        return text.charAt(at) == '-'
                && text.isDigit(at + 1)
                && (at == 0 || text.charAt(at - 1) == ' ')
                && peekRun(at + 1) == null;
    }

    /** Whether an honour's name here is typed again just before or after, which makes it a tile and nothing else. */
    boolean isRepeatedHonour(int start) {
        TileRun run = text.isLetter(start) ? peekRun(start) : null;
        if (run == null || run.form() != TileRun.Form.HONOUR_NAME) {
            return false;
        }
        TileRun after = peekRun(next(run.end()));
        int endBefore = text.skipBack(start, " ,");
        Word word = run.word();
        return (after != null && after.tiles().equals(run.tiles()))
                || word.source().regionMatches(true, endBefore - word.length(), word.source(), start, word.length());
    }

    /** Every word with this meaning, in every language. */
    public static List<String> wordsFor(Meaning meaning) {
        return VOCABULARY.wordsFor(meaning);
    }
}
