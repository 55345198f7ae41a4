package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Typos;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words the refusals of single terms, and proposes their repairs. */
public final class TermRefusals {
    public static final Bundle WORDS = Bundle.of(TermRefusals.class, "messages");

    private static final Pattern BRACKETS = Pattern.compile("[()\\[\\]]");
    private static final Pattern BRACKETED_PAIR = Pattern.compile("[(\\[]\\d\\d\\p{L}[)\\]]");

    private TermRefusals() {}

    /** A refusal that stands at a word, and quotes it first. */
    public static Refusal of(ErrorCode code, Word word, String key, Object... more) {
        Object[] arguments =
                Stream.concat(Stream.of(word.quoted()), Stream.of(more)).toArray();
        return Refusal.of(code, word.position(), WORDS.say(key, arguments));
    }

    /**
     * Refuses a term that its command cannot use. The repair corrects or drops all such terms at once.
     *
     * @param isUsed whether the command has a use for a term
     */
    public static RefusalException unexpected(Term term, Input input, List<Term> terms, Predicate<Term> isUsed) {
        if (term instanceof Term.Fault fault) {
            return fault.refusal().toException();
        }
        Word word = term.word();
        Refusal refusal = term instanceof Term.Unknown
                ? Options.unknown(word)
                : of(CommonError.BAD_OPTION, word, "word.elsewhere");
        return refusal.withRepairs(() -> {
                    List<Word> unused = terms.stream()
                            .filter(other -> !(other instanceof Term.Fault) && !isUsed.test(other))
                            .map(Term::word)
                            .toList();
                    return Typos.repairs(
                            input,
                            unused,
                            typo -> TermScanner.meaningsOf(typo.text()).isEmpty()
                                    ? TermScanner.nearest(typo)
                                    : Optional.empty());
                })
                .toException();
    }

    static Refusal notATile(Word word, Word symbol) {
        Refusal refusal = word.equals(symbol)
                ? of(MahjongError.BAD_TILE, word, "tile.unknown")
                : of(MahjongError.BAD_TILE, symbol, "tile.unknown-in", word.quoted());
        return refusal.withRepair(() -> Fix.dropping(symbol));
    }

    /** Digits before a word that is no suit, or before none. The likeliest suit is one that the text lacks. */
    public static Refusal noSuit(Word digits, Word typedSuit) {
        Word whole = digits.through(typedSuit);
        return of(MahjongError.BAD_TILE, whole, "tile.suitless").withRepairs(() -> {
            Optional<Fix> respelled = TermScanner.nearest(typedSuit).map(meant -> Fix.replacing(typedSuit, meant));
            Stream<Fix> inEachSuit = Stream.of(Suit.values())
                    .sorted(Comparator.comparing(suit -> suit.makesRuns()
                            ? digits.source().matches("(?is).*\\d" + suit.letter() + ".*") ? 2 : 0
                            : 1))
                    .map(suit -> Fix.replacing(whole, digits.text() + suit.letter()));
            return Stream.concat(respelled.stream(), inEachSuit).toList();
        });
    }

    /** The repair takes the tiles as the meld that they do make, or else as concealed tiles. */
    static Refusal badMeld(Word word, String key, Word tiles) {
        return of(MahjongError.BAD_MELD, word, key)
                .withRepairs(() -> tiles.isEmpty()
                        ? List.of(Fix.dropping(word))
                        : List.of(Fix.replacing(word, "(" + tiles.text() + ")")));
    }

    /** Brackets round a pair or a whole hand only group tiles, and then the others do too. */
    static Refusal badBrackets(Word word, boolean round, List<Tile> tiles) {
        return of(MahjongError.BAD_MELD, word, round ? "meld.round-brackets" : "meld.square-brackets")
                .withRepairs(() -> {
                    Optional<Meld> meld = Meld.called(tiles);
                    if (meld.isPresent()
                            && !BRACKETED_PAIR.matcher(word.source()).find()) {
                        return List.of(Fix.replacing(word, Notation.of(meld.get())));
                    }
                    boolean onlyGroups = meld.isPresent() || tiles.size() == 2 || tiles.size() > Tile.COPIES;
                    return onlyGroups
                            ? List.of(Fix.of(BRACKETS.matcher(word.source()).replaceAll(" ")))
                            : List.of();
                });
    }
}
