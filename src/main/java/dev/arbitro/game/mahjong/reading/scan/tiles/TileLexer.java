package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads tiles in every spelling: {@code 123m}, {@code m123}, {@code 123 man}, {@code r5p}, {@code chun}, {@code 🀄}.
 *
 * @param words the command's other words, which may touch a suit's letter: {@code 4sriichi}
 */
public record TileLexer(Lexer words) implements Lexer {
    /** No character below this is a tile or a numeral, unless it is a letter or a digit. */
    private static final char FIRST_SYMBOL = 0x80;

    private record SuitAt(Suit suit, int end) {}

    /** The tiles of ranks, each a digit perhaps after an {@code r} for red. It refuses one that the suit lacks. */
    public static List<Tile> inSuit(String ranks, Suit suit, int position) {
        List<Tile> tiles = new ArrayList<>(ranks.length());
        for (int at = 0; at < ranks.length(); at++) {
            boolean isMarked = ranks.charAt(at) == 'r';
            at += isMarked ? 1 : 0;
            int rank = ranks.charAt(at) - '0';
            boolean isRed = isMarked || rank == 0;
            if ((isMarked && rank != 5) || (isRed ? !suit.makesRuns() : rank > suit.ranks())) {
                String typed = (isMarked ? "r" : "") + rank + suit.letter();
                Text reason = TextFaults.WORDS.say(isMarked && rank != 5 ? "tile.red" : "tile.honour", typed);
                throw Refusal.of(MahjongError.BAD_TILE, position, reason).toException();
            }
            tiles.add(isRed ? Tile.redFive(suit) : Tile.of(suit, rank));
        }
        return tiles;
    }

    @Override
    public Optional<Term> at(Characters text, int start) {
        int end = endOfRanks(text, start);
        if (end > start) {
            return withSuit(text, start, end, text.folded(start, end)).or(() -> wrongSuit(text, start));
        }
        if (!text.isLetter(start) && text.charAt(start) < FIRST_SYMBOL) {
            return Optional.empty();
        }
        Optional<Term> word = HandWord.VOCABULARY.at(text, start);
        Optional<Term> tiles = suitThenRanks(text, start, word)
                .or(() -> word.flatMap(first -> redFive(text, first).or(() -> honourName(text, first))))
                .or(() -> spelled(text, start, word))
                .or(() -> HonourLetters.at(text, start).filter(letters -> !isKeyword(text, letters)))
                .or(() -> TileSymbols.at(text, start));
        return NumberedRound.at(text, start)
                .map(deal -> deal.with(tiles.filter(same -> same.end() == deal.end())
                        .map(Term::meanings)
                        .orElse(List.of())))
                .or(() -> tiles);
    }

    /** {@code five of bamboo}, {@code 一二三萬}. The word is the hand's word that begins here, if any does. */
    private Optional<Term> spelled(Characters text, int start, Optional<Term> word) {
        String ranks = "";
        int end = start;
        Optional<Term> rank = word.or(() -> Vocabulary.COMMON.at(text, start));
        while (rank.filter(TileLexer::isRank).isPresent() && ranks.length() < Hand.FULL) {
            ranks += rank.get().count();
            end = rank.get().end();
            int next = text.skip(end, " -");
            rank = Vocabulary.COMMON.at(text, next).or(() -> HandWord.VOCABULARY.at(text, next));
        }
        return end == start ? Optional.empty() : withSuit(text, start, end, ranks);
    }

    /** Ranks with the suit that follows them: {@code 123m}, {@code 5pr}. */
    private Optional<Term> withSuit(Characters text, int start, int end, String ranks) {
        boolean isFive = ranks.equals("5");
        int afterRed = isFive ? after(HandWord.RED_FIVE, text, end) : end;
        SuitAt suit = suitAfter(text, afterRed);
        if (suit == null) {
            return Optional.empty();
        }
        boolean isMarked = isFive && isRedMark(text, suit.end());
        Term tiles = term(
                text.word(start, isMarked ? suit.end() + 1 : suit.end()),
                isMarked || afterRed > end ? "0" : ranks,
                suit.suit());
        return Optional.of(afterRed > end ? tiles.with(List.of(HandWord.RED_FIVE)) : tiles);
    }

    /** {@code m123}, {@code man 123}. */
    private static Optional<Term> suitThenRanks(Characters text, int start, Optional<Term> word) {
        Optional<HandWord.SuitName> name = word.flatMap(found -> found.as(HandWord.SuitName.class));
        Suit suit = name.isPresent() ? name.get().suit() : suitOf(text.charAt(start));
        int ranks = name.isPresent() ? text.skip(word.orElseThrow().end(), " :") : text.skip(start + 1, ":");
        int end = endOfRanks(text, ranks);
        return suit == null || end == ranks
                ? Optional.empty()
                : Optional.of(term(text.word(start, end), text.folded(ranks, end), suit));
    }

    /** {@code red 5p}; but in {@code red red 5p} the word is a dragon. */
    private Optional<Term> redFive(Characters text, Term red) {
        int length = red.word().length();
        if (!red.is(HandWord.RED_FIVE)
                || text.source()
                        .regionMatches(
                                true,
                                text.skipBack(red.position(), " ") - length,
                                text.source(),
                                red.position(),
                                length)) {
            return Optional.empty();
        }
        int next = text.skip(red.end(), " -");
        int end = endOfRanks(text, next);
        return (end > next
                        ? withSuit(text, next, end, text.folded(next, end))
                        : spelled(text, next, HandWord.VOCABULARY.at(text, next)))
                .flatMap(five -> Tiles.oneIn(five)
                        .filter(tile -> tile.rank() == 5 && tile.suit().makesRuns())
                        .map(tile -> term(red.word().through(five.word()), "0", tile.suit())
                                .with(List.of(HandWord.RED_FIVE))));
    }

    private static Optional<Term> honourName(Characters text, Term first) {
        boolean kindLeads = first.is(HandWord.HONOUR_KIND);
        Term name = kindLeads
                ? HandWord.VOCABULARY.at(text, text.skip(first.end(), " '")).orElse(first)
                : first;
        return name.as(HandWord.HonourName.class).map(honour -> {
            int end = kindLeads ? name.end() : after(HandWord.HONOUR_KIND, text, name.end());
            return Term.of(text.word(first.position(), end), new Tiles(List.of(honour.tile()), Tiles.Form.NAME));
        });
    }

    private @Nullable SuitAt suitAfter(Characters text, int end) {
        Suit lettered = text.charAt(end) == 'h'
                ? Suit.HONOURS
                : text.charAt(end) == 'b' ? Suit.BAMBOO : suitOf(text.charAt(end));
        if (lettered != null && !text.isLetter(end + 1)) {
            return new SuitAt(lettered, end + 1);
        }
        int at = text.skip(after(Common.FILLER, text, end), " -");
        Optional<Term> word = HandWord.VOCABULARY.at(text, at);
        Optional<HandWord.SuitName> name = word.flatMap(found -> found.as(HandWord.SuitName.class));
        if (name.isPresent()) {
            return new SuitAt(name.get().suit(), word.orElseThrow().end());
        }
        if (lettered != null) {
            boolean goesOn = isRedMark(text, end + 1)
                    || beginsWord(text, end + 1)
                    || HonourLetters.at(text, end + 1).isPresent();
            return goesOn && !beginsWord(text, end) ? new SuitAt(lettered, end + 1) : null;
        }
        // A capital that stands apart is a wind, and a letter before digits is their suit.
        Suit apart = text.isUpperCase(at) || text.isLetterOrDigit(at + 1) ? null : suitOf(text.charAt(at));
        return apart == null ? null : new SuitAt(apart, at + 1);
    }

    /** Digits and one letter that is neither a suit nor a unit. */
    private static Optional<Term> wrongSuit(Characters text, int start) {
        int letter = text.endOfDigits(start);
        if (text.endOfLetters(letter) != letter + 1 || text.isOneOf(letter, "fkx")) {
            return Optional.empty();
        }
        Word word = text.word(start, letter + 1);
        return Optional.of(Term.of(word, new Fault(TextFaults.of(MahjongError.BAD_TILE, word, "tile.suitless"))));
    }

    /** In capitals, {@code NO} and {@code WON} are still words. */
    private boolean isKeyword(Characters text, Term letters) {
        return letters.word().length() > 1 && beginsWord(text, letters.position());
    }

    private boolean beginsWord(Characters text, int at) {
        return Stream.of(words, HandWord.VOCABULARY, Vocabulary.COMMON)
                .anyMatch(known -> known.at(text, at).isPresent());
    }

    private static Term term(Word word, String ranks, Suit suit) {
        try {
            return Term.of(word, new Tiles(inSuit(ranks, suit, word.position()), Tiles.Form.RANKS));
        } catch (RefusalException noTile) {
            return Term.of(word, new Fault(noTile.refusal()));
        }
    }

    private static boolean isRank(Term word) {
        return word.count() >= 1 && word.count() <= 9;
    }

    /** Where this word ends, if it is the next. */
    private static int after(Meaning meaning, Characters text, int end) {
        return HandWord.VOCABULARY
                .at(text, text.skip(end, " -"))
                .filter(word -> word.is(meaning))
                .map(Term::end)
                .orElse(end);
    }

    private static boolean isRedMark(Characters text, int at) {
        return text.charAt(at) == 'r' && !text.isLetterOrDigit(at + 1);
    }

    private static int endOfRanks(Characters text, int from) {
        int at = from;
        while (text.isDigit(at) || (text.charAt(at) == 'r' && text.isDigit(at + 1))) {
            at++;
        }
        return at;
    }

    private static @Nullable Suit suitOf(char letter) {
        return switch (letter) {
            case 'm' -> Suit.CHARACTERS;
            case 'p' -> Suit.CIRCLES;
            case 's' -> Suit.BAMBOO;
            case 'z' -> Suit.HONOURS;
            default -> null;
        };
    }
}
