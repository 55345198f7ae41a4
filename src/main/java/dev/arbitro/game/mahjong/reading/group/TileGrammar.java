package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.NumberedRound;
import dev.arbitro.game.mahjong.reading.scan.tiles.TileLexer;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes a hand's concealed tiles, its melds and its winning tile, in any family of mahjong. */
public final class TileGrammar {
    /** So many tiles in a reply are a new hand, and fewer are added to the old one. */
    private static final int NEW_HAND = 7;

    private final Terms terms;
    private final RunGrammar runs;
    private final MeldGrammar melds;
    private final List<Piece> pieces = new ArrayList<>();
    private boolean isWinningTileDue;

    public TileGrammar(Terms terms, Language language) {
        this.terms = terms;
        this.runs = new RunGrammar(terms, language);
        this.melds = new MeldGrammar(terms, runs);
    }

    /** It grows as tiles are taken. */
    public TypedTiles typed() {
        return new TypedTiles(pieces);
    }

    /** Takes one phrase at the cursor, if it is about the hand's tiles. */
    public boolean step() {
        Term first = terms.peek();
        if (terms.take(Common.PLUS) || terms.take(HandWord.WIN)) {
            if (first.is(Common.PLUS) && !terms.hasNext()) {
                throw TextFaults.of(MahjongError.BAD_TILE, first.word(), "count.plus")
                        .withRepair(() -> Fix.dropping(first.word()))
                        .toException();
            }
            winningTile(first, first.is(Common.PLUS) || first.isKey());
            return true;
        }
        if (first.is(HandWord.WAITING)) {
            return takeGuessedWaits();
        }
        if (isWinningTileDue && isHeldAlready(first) && winningTile(first, false)) {
            return true;
        }
        Optional<Meld> meld = melds.take();
        if (meld.isPresent()) {
            add(new Piece.Melded(terms.since(first), meld.get()));
            if (first.is(HandWord.OPEN)) {
                melds.furtherCalls().forEach(this::add);
            }
            return true;
        }
        Optional<List<Tile>> run = runs.take();
        if (run.isPresent()) {
            Optional<Meld> ended = melds.endedByWord(run.get());
            Word word = terms.since(first);
            add(ended.isPresent() ? new Piece.Melded(word, ended.get()) : new Piece.Loose(word, run.get()));
            return true;
        }
        // Beside tiles that are typed in full, these words only label them.
        boolean isLabel = first.is(HandWord.CLOSED) && terms.peek(1).is(Tiles.class);
        return terms.take(HandWord.PAIR)
                || terms.take(HandWord.TRIPLET)
                || (isLabel && terms.take(HandWord.CLOSED))
                || takeDash(terms);
    }

    /** Takes one tile at the cursor as the winning one, after a word such as {@code ron}. */
    public boolean winningTile() {
        return winningTile(terms.peek(), terms.previous().isKey());
    }

    /** Takes digits that have no suit of their own. */
    boolean takeDigitsAs(Suit suit) {
        Word digits = terms.peek().word();
        boolean found = terms.take(Common.DIGITS);
        if (found) {
            add(new Piece.Loose(digits, TileLexer.inSuit(digits.text(), suit, digits.position())));
        }
        return found;
    }

    /** Refuses digits that no other step has a use for. Before an unknown word, that is the fault: it may be their suit. */
    public boolean refuseDigits() {
        Word digits = terms.peek().word();
        if (terms.peek().isUnknown() && Character.isDigit(digits.text().charAt(0))) {
            throw TextFaults.of(MahjongError.BAD_TILE, terms.take().word(), "tile.unknown")
                    .toException();
        }
        boolean found = terms.take(Common.DIGITS);
        if (found && !terms.peek().isUnknown()) {
            throw TextFaults.of(MahjongError.BAD_TILE, digits, "tile.suitless")
                    .withRepairs(() -> Stream.of(Suit.values())
                            .map(suit -> TextFaults.choice(digits, digits.text() + suit.letter()))
                            .toList())
                    .toException();
        }
        return found;
    }

    /** Takes a mark that only parts two things, as in {@code 123m-456p} and {@code 3/30}, but no minus sign. */
    static boolean takeDash(Terms terms) {
        Term mark = terms.peek();
        boolean isSign = mark.is(Common.MINUS)
                && terms.peek(1).is(Common.DIGITS)
                && mark.touches(terms.peek(1))
                && !terms.previous().touches(mark);
        return (!isSign && terms.take(Common.MINUS)) || terms.take(Common.SLASH) || terms.take(Common.PLUS);
    }

    /** Those in notation, wherever they stand. */
    public int tilesInLine() {
        return runs.tilesInLine();
    }

    /** A lone {@code east}, {@code haku}, {@code S3} or {@code aka 5p} is likelier to be a tile, unless the hand is full. */
    public boolean isMeantAsWord(Term term) {
        Optional<Tiles> found = term.as(Tiles.class);
        boolean isLoneName = Tiles.has(term, Tiles.Form.NAME) && !terms.peek(1).is(found.orElseThrow());
        boolean isSouthDeal = term.is(NumberedRound.class) && term.word().text().startsWith("S");
        if (found.isEmpty() || !(isLoneName || isSouthDeal || term.is(HandWord.RED_FIVE))) {
            return found.isEmpty();
        }
        return terms.usually() == (typed().size() >= Hand.FULL);
    }

    RunGrammar runs() {
        return runs;
    }

    private boolean winningTile(Term first, boolean isSure) {
        boolean namesOne = Tiles.has(terms.peek(), Tiles.Form.RANKS)
                && Tiles.oneIn(terms.peek()).isPresent();
        Optional<List<Tile>> tile = terms.attempt(() -> {
            terms.take(HandWord.ON);
            return runs.isLoneE() || WayGrammar.windLeads(terms, 0)
                    ? Optional.empty()
                    : runs.take().filter(tiles -> tiles.size() == 1 && !runsOn() && (isSure || terms.usually()));
        });
        isWinningTileDue = tile.isEmpty() && !namesOne;
        if (tile.isPresent()) {
            add(new Piece.Winning(terms.since(first), tile.get().get(0)));
            terms.says(HandWord.WIN, terms.since(first));
        }
        return tile.isPresent();
    }

    /** After a whole hand, "waiting on 6s 9s" is likelier to be the player's guess, which the ruling answers, than more tiles. */
    private boolean takeGuessedWaits() {
        terms.take();
        boolean isWhole = typed().size() == (typed().winningTile().isPresent() ? Hand.FULL : Hand.WAITING);
        if (isWhole && terms.peek().is(Tiles.class) && terms.usually()) {
            do {
                terms.take();
            } while (Tiles.has(terms.peek(), Tiles.Form.RANKS)
                    || (Tiles.has(terms.peek(1), Tiles.Form.RANKS)
                            && (terms.take(Common.AND) || terms.take(Common.SLASH))));
        }
        return true;
    }

    /** A tile of a whole hand that is named again after {@code tsumo} is the winning one, whatever stands between. */
    private boolean isHeldAlready(Term term) {
        return Tiles.has(term, Tiles.Form.RANKS)
                && !terms.previous().is(Tiles.class)
                && typed().size() == Hand.FULL
                && typed().winningTile().isEmpty()
                && Tiles.oneIn(term)
                        .filter(typed().hand().concealed()::contains)
                        .isPresent();
    }

    /** {@code ron 1m2m3m} names no winning tile. */
    private boolean runsOn() {
        return terms.previous().touches(terms.peek()) && Tiles.has(terms.peek(), Tiles.Form.RANKS);
    }

    private void add(Piece piece) {
        pieces.add(piece);
        terms.says(runs.tilesInLine() >= NEW_HAND ? TypedTiles.class : piece, piece.word());
    }
}
