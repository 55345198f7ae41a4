package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Vocabulary;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Reads tiles in every spelling: {@code 123m}, {@code m123}, {@code 1-2-3 man}, {@code r5p}, {@code chun}, {@code 🀄}. */
public final class TileLexer {
    private static final Bundle WORDS = Bundle.of(TileLexer.class, "messages");
    private static final Vocabulary<TileWord> VOCABULARY = Vocabulary.load(TileLexer.class, TileWord::parse);

    /** A small number, in digits or as a word. */
    public record Numeral(int value, int end) {}

    private record SuitAt(Suit suit, int end) {}

    private final Tokenizer text;
    private final Vocabulary.Lookup<TileWord> words;
    private final IntPredicate beginsWord;

    /** The predicate says whether one of the grammar's own words begins at a position. */
    public TileLexer(Tokenizer text, IntPredicate beginsWord) {
        this.text = text;
        this.words = VOCABULARY.in(text);
        this.beginsWord = beginsWord;
    }

    /** The tile word that this is a typo of. */
    public static Optional<String> nearest(String typed) {
        return VOCABULARY.nearest(
                typed, word -> word instanceof TileWord.SuitName || word instanceof TileWord.HonourName);
    }

    /**
     * Every run of tiles that can begin here, likeliest first.
     *
     * @throws RefusalException for digits and a suit that make no tile, such as {@code 8z}
     */
    public List<TileRun> runsAt(int start) {
        if (text.isDigit(start)) {
            TileRun numbered = ranksThenSuit(start);
            return numbered == null ? List.of() : withRedAfter(numbered);
        }
        TileRun letters = HonourLetters.at(text, start, beginsWord);
        boolean isPlainWord = text.charAt(start) < 0x80
                && endOfRanks(start + 1) == start + 1
                && words.at(start).isEmpty();
        if (isPlainWord) {
            return letters == null ? List.of() : List.of(letters);
        }
        List<TileRun> runs = new ArrayList<>(0);
        for (TileRun run : new @Nullable TileRun[] {
            numbered(start), symbol(start), redFive(start), honourName(start), letters, suitThenRanks(start)
        }) {
            if (run != null) {
                runs.add(run);
            }
        }
        return runs;
    }

    /** A number that is written as a word. */
    public @Nullable Numeral numeralAt(int start) {
        for (Vocabulary.Match<TileWord> match : words.at(start)) {
            if (match.meaning() instanceof TileWord.Numeral numeral) {
                return new Numeral(numeral.value(), match.end());
            }
        }
        return null;
    }

    /** The tiles of digits that were typed without their suit. */
    public static List<Tile> inSuit(Word digits, Suit suit) {
        List<Tile> tiles = new ArrayList<>();
        digits.text().chars().forEach(digit -> tiles.add(tile(digit - '0', false, suit, digits.position())));
        return tiles;
    }

    /** {@code m123}, {@code r5p}, {@code five pin}. */
    private @Nullable TileRun numbered(int start) {
        Suit suit = CompactTiles.suitOf(text.charAt(start));
        int end = endOfRanks(start + 1);
        return suit != null && end > start + 1 ? run(start, start + 1, end, suit, end) : ranksThenSuit(start);
    }

    private @Nullable TileRun ranksThenSuit(int start) {
        int end = endOfRanks(start);
        SuitAt suit = end > start ? suitAfter(end) : null;
        if (suit != null) {
            return run(start, start, end, suit.suit(), suit.end());
        }
        return end > start + 1 ? null : separateRanksThenSuit(start);
    }

    /** {@code 1-2-3m}, {@code 1 2 3 man}, {@code five of bamboo}, {@code 一二三萬}. */
    private @Nullable TileRun separateRanksThenSuit(int start) {
        List<Integer> ranks = new ArrayList<>(0);
        int at = start;
        while (ranks.size() <= Hand.FULL) {
            Numeral rank = text.isDigit(at) && !text.isDigit(at + 1)
                    ? new Numeral(text.charAt(at) - '0', at + 1)
                    : numeralAt(at);
            // In "two 9 dots", the word is a count.
            if (rank == null || rank.value() > 9 || text.isDigit(at) != text.isDigit(start)) {
                return null;
            }
            ranks.add(rank.value());
            int afterRed = words.endOf(TileWord.Modifier.RED_FIVE, text.skip(rank.end(), " "));
            boolean red = rank.value() == 5 && afterRed > text.skip(rank.end(), " ") && suitAfter(afterRed) != null;
            SuitAt suit = suitAfter(red ? afterRed : rank.end());
            if (suit != null) {
                ranks.set(ranks.size() - 1, red ? 0 : rank.value());
                List<Tile> tiles = ranks.stream()
                        .map(value -> tile(value, false, suit.suit(), start))
                        .toList();
                return new TileRun(tiles, text.word(start, suit.end()), TileRun.Form.SPACED);
            }
            at = text.skip(rank.end(), " ,-");
        }
        return null;
    }

    /** {@code man 123}, {@code pin=456}. */
    private @Nullable TileRun suitThenRanks(int start) {
        for (Vocabulary.Match<TileWord> match : words.at(start)) {
            int ranks = text.skip(match.end(), " :'\"");
            boolean isMarked = match.end() > start + 1 || text.charAt(match.end()) == ':' || !text.isLetter(start);
            if (match.meaning() instanceof TileWord.SuitName name && isMarked && endOfRanks(ranks) > ranks) {
                return run(start, ranks, endOfRanks(ranks), name.suit(), endOfRanks(ranks));
            }
        }
        return null;
    }

    private @Nullable SuitAt suitAfter(int ranksEnd) {
        Suit lettered = CompactTiles.suitOf(text.charAt(ranksEnd));
        if (lettered != null && !text.isLetter(ranksEnd + 1)) {
            return new SuitAt(lettered, ranksEnd + 1);
        }
        int word = text.skip(ranksEnd, " -");
        int name = text.skip(words.endOf(TileWord.Modifier.OF, word), " ");
        for (Vocabulary.Match<TileWord> match : words.at(name)) {
            // A letter that stands apart may be a wind, or begin tiles that have their suit first.
            boolean isLoneLetter = name > ranksEnd && match.end() == name + 1 && text.isLetter(name);
            boolean fits = !isLoneLetter
                    || (CompactTiles.suitOf(text.charAt(name)) != null
                            && !text.isUpperCase(name)
                            && !text.isDigit(name + 1));
            if (match.meaning() instanceof TileWord.SuitName suit && fits) {
                return new SuitAt(suit.suit(), match.end());
            }
        }
        return lettered != null && !beginsWord.test(ranksEnd) && beginsTerm(ranksEnd + 1)
                ? new SuitAt(lettered, ranksEnd + 1)
                : null;
    }

    /** Whether the letters that touch a suit's letter mean something of their own: {@code 5pr}, {@code 4sron}, {@code 23sEE}. */
    private boolean beginsTerm(int at) {
        boolean isRedMark = text.charAt(at) == 'r' && !text.isLetter(at + 1);
        return isRedMark
                || beginsWord.test(at)
                || honourName(at) != null
                || HonourLetters.at(text, at, beginsWord) != null;
    }

    /** {@code 5pr} is a red five. So is {@code 5p red}, unless that is a dragon. */
    private List<TileRun> withRedAfter(TileRun run) {
        Tile last = run.tiles().get(run.tiles().size() - 1);
        if (!run.isOneTile() || last.rank() != 5 || !last.suit().makesRuns()) {
            return List.of(run);
        }
        int word = text.skip(run.end(), " ");
        boolean marked = text.charAt(run.end()) == 'r' && !text.isLetterOrDigit(run.end() + 1);
        int end = marked ? run.end() + 1 : words.endOf(TileWord.Modifier.RED_FIVE, word);
        TileRun red = new TileRun(
                List.of(Tile.redFive(last.suit())), text.word(run.word().position(), end), TileRun.Form.SPACED);
        return marked ? List.of(red) : end > word ? List.of(run, red) : List.of(run);
    }

    /** {@code red 5p}, {@code aka five pin}. */
    private @Nullable TileRun redFive(int start) {
        int end = words.endOf(TileWord.Modifier.RED_FIVE, start);
        TileRun five = end > start ? ranksThenSuit(text.skip(end, " -")) : null;
        return five != null
                        && five.isOneTile()
                        && five.first().rank() == 5
                        && five.first().suit().makesRuns()
                ? new TileRun(
                        List.of(Tile.redFive(five.first().suit())), text.word(start, five.end()), TileRun.Form.SPACED)
                : null;
    }

    private @Nullable TileRun honourName(int start) {
        int name = text.skip(words.endOf(TileWord.Modifier.HONOUR_KIND, start), " '");
        for (Vocabulary.Match<TileWord> match : words.at(name)) {
            if (match.meaning() instanceof TileWord.HonourName honour) {
                int next = text.skip(match.end(), " -");
                int kind = words.endOf(TileWord.Modifier.HONOUR_KIND, next);
                int end = name == start && kind > next && !beginsWord.test(next) ? kind : match.end();
                return new TileRun(List.of(honour.tile()), text.word(start, end), TileRun.Form.HONOUR_NAME);
            }
        }
        return null;
    }

    private @Nullable TileRun symbol(int start) {
        int point = text.codePointAt(start);
        return point < 0x80
                ? null
                : TileSymbols.tileOf(point)
                        .map(tile -> new TileRun(
                                List.of(tile),
                                text.word(start, start + Character.charCount(point)),
                                TileRun.Form.COMPACT))
                        .orElse(null);
    }

    /** Ranks are digits, each perhaps after an {@code r} for red. */
    private int endOfRanks(int from) {
        int at = from;
        while (text.isDigit(at) || (text.charAt(at) == 'r' && text.isDigit(at + 1))) {
            at++;
        }
        return at;
    }

    private TileRun run(int start, int ranksStart, int ranksEnd, Suit suit, int end) {
        List<Tile> tiles = new ArrayList<>(ranksEnd - ranksStart);
        for (int at = ranksStart; at < ranksEnd; at++) {
            if (text.isDigit(at)) {
                tiles.add(tile(text.charAt(at) - '0', at > ranksStart && text.charAt(at - 1) == 'r', suit, start));
            }
        }
        boolean compact = end - start == ranksEnd - ranksStart + 1;
        return new TileRun(tiles, text.word(start, end), compact ? TileRun.Form.COMPACT : TileRun.Form.SPACED);
    }

    private static Tile tile(int rank, boolean marked, Suit suit, int position) {
        boolean hasWrongMark = marked && rank != 5;
        Tile tile = hasWrongMark ? null : CompactTiles.tileOf(marked ? 0 : rank, suit);
        if (tile == null) {
            Text reason =
                    WORDS.say(hasWrongMark ? "tile.red" : "tile.honour", (marked ? "r" : "") + rank + suit.letter());
            throw Refusal.of(MahjongError.BAD_TILE, position, reason).toException();
        }
        return tile;
    }
}
