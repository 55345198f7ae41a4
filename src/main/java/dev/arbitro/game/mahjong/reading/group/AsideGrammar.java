package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.asking.Asking;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the phrases whose sense depends on how much of the hand was typed before them. */
record AsideGrammar(
        Terms terms, boolean hasTiles, TypedTiles tiles, WayGrammar way, CountGrammar counts, YakuGrammar yaku) {

    /** Where it is no tile, the letter of {@code w riichi} is Japanese for "double", but also "with", or as a capital the seat. */
    boolean wRiichi() {
        Term first = terms.peek();
        if (first.word().length() != 1
                || !terms.peek(1).is(RiichiWord.RIICHI)
                || !first.word().lower().equals("w")
                || (hasTiles ? tiles.size() < Hand.FULL : !first.word().text().equals("w"))) {
            return false;
        }
        if (terms.either()) {
            terms.take();
            return yaku.condition(first, RiichiWord.DOUBLE_RIICHI, true);
        }
        return way.bareWind(false) || terms.take(Tiles.class).isPresent();
    }

    /** In "can I win on 3s" and "does 9s win?", the tile is no fourteenth: the waits are the answer. */
    boolean askedTile(int tilesInLine) {
        Term first = terms.peek();
        boolean isBeforeHand = tiles.pieces().isEmpty() && tilesInLine == Hand.FULL;
        boolean asks =
                first.is(Asking.class) || (isWinning(first) && terms.input().isQuestion());
        return asks
                && (isBeforeHand || tiles.size() == Hand.WAITING)
                && terms.tries(() -> {
                    boolean saysWin = false;
                    while (Asking.isInQuestion(terms.peek()) || isWinning(terms.peek())) {
                        saysWin |= isWinning(terms.take());
                    }
                    boolean isOn = terms.take(HandWord.ON);
                    Term tile = terms.take();
                    return Tiles.oneIn(tile).isPresent()
                            && (isOn || !isBeforeHand)
                            && (saysWin || terms.take(HandWord.WIN));
                });
    }

    private static boolean isWinning(Term term) {
        return (term.is(HandWord.WIN) || term.is(HandWord.RON)) && !term.isKey();
    }

    /** "On the last tile" is haitei or houtei, but "last tile 6s" names the winning one. */
    boolean lastOfWall() {
        Term first = terms.peek();
        if (!first.is(RiichiWord.LAST_TILE)) {
            return false;
        }
        boolean isOn = terms.previous().is(HandWord.ON);
        // Beside a size, its han is already counted.
        boolean isOfWall = hasTiles
                ? (tiles.winningTile().isPresent() && !terms.peek(1).is(Tiles.class)) || (isOn && terms.either())
                : terms.usually();
        return isOfWall && yaku.condition(first, way.isTakenAsDrawn() ? RiichiWord.HAITEI : RiichiWord.HOUTEI, true);
    }

    /** After a whole hand, {@code the 5p and 5s are red} and {@code 2p is the dora} add no tiles to it. */
    boolean remarkOnHeldTiles() {
        return Tiles.oneIn(terms.peek()).isPresent() && tiles.size() >= Hand.WAITING && terms.tries(this::takeRemark);
    }

    private boolean takeRemark() {
        Term first = terms.peek();
        List<Tile> named = new ArrayList<>();
        Term last;
        do {
            last = terms.take();
            Optional<Tile> tile = Tiles.oneIn(last);
            if (tile.isEmpty()) {
                return false;
            }
            named.add(tile.get());
        } while (terms.take(Common.AND) && Tiles.has(terms.peek(), Tiles.Form.RANKS));
        // "Sono" is also "they are".
        terms.take(HandWord.I_AM);
        Term word = terms.take();
        Term after = terms.peek();
        if (word.isKey() || (after.is(Tiles.class) && !after.isIdle()) || after.is(Amount.class)) {
            return false;
        }

        // The winning tile may be one of fourteen that is named again.
        TileCounts held = TileCounts.of((tiles.size() > Hand.FULL ? tiles.hand() : tiles.all()).tiles());
        boolean hasVerb = Gaps.hasVerb(last, word);
        boolean isWhole = tiles.size() >= Hand.FULL;
        if (word.is(RiichiWord.DORA) && !word.is(RiichiWord.INDICATOR)) {
            int dora = named.stream().mapToInt(held::count).sum();
            return hasVerb && isWhole && counts.tally(first, RiichiWord.DORA, dora);
        }
        // In the plural, the colour is known only as the dragon's name.
        return (isRed(word) || (hasVerb && Tiles.oneIn(word).equals(Optional.of(Tile.RED))))
                && named.stream().allMatch(tile -> isFive(tile) && held.count(tile) > 0)
                && (hasVerb || (tiles.winningTile().isPresent() && !word.is(RiichiWord.AKA)))
                && counts.nameRed(first, named);
    }

    /** {@code ron 5p red}. After an indicator, the word may be about that, or about the hand. */
    boolean redAfterFive() {
        Term first = terms.peek();
        Term before = terms.previous();
        Optional<Tile> five = Tiles.oneIn(before).filter(AsideGrammar::isFive);
        if (five.isEmpty() || !isRed(first) || first.is(RiichiWord.AKA) || tiles.size() < Hand.FULL) {
            return false;
        }
        boolean isHeld = tiles.pieces().stream().anyMatch(piece -> piece.word().end() == before.end());
        return (isHeld ? terms.usually() : terms.either())
                && terms.take(HandWord.RED_FIVE)
                && (!isHeld || counts.nameRed(first, List.of(five.get())));
    }

    /** {@code red 5p} says which five it is, and {@code red} only that there is one. */
    boolean redFive() {
        Term first = terms.peek();
        Optional<Tile> five = Tiles.oneIn(first).filter(Tile::isRed);
        return terms.take(HandWord.RED_FIVE)
                && (five.isPresent()
                        ? counts.nameRed(first, List.of(five.get()))
                        : counts.tally(first, RiichiWord.AKA, 1));
    }

    static boolean isRed(Term word) {
        return (word.is(HandWord.RED_FIVE) || word.is(RiichiWord.AKA)) && !Tiles.has(word, Tiles.Form.RANKS);
    }

    static boolean isFive(Tile tile) {
        return tile.rank() == 5 && tile.suit().makesRuns();
    }
}
