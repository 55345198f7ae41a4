package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.asking.Asking;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes the phrases whose sense depends on how much of the hand was typed before them. */
record AsideGrammar(
        Terms terms, boolean hasTiles, TypedTiles tiles, WayGrammar way, CountGrammar counts, YakuGrammar yaku) {

    /** No more words stand between a subject and what is said of it. */
    private static final int MAX_AHEAD = 5;

    private static final Pattern VERB = Pattern.compile("(?iu) (is|was|are|were|has|had|è|era|erano|ha|aveva) ");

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

    /** In "he was in riichi" and "the dealer had riichi", the winner may be meant, or somebody else. */
    boolean ofSomebodyElse() {
        Term first = terms.peek();
        boolean isSubject = first.is(HandWord.DEALER)
                && !terms.previous().is(HandWord.I_AM)
                && hasVerbBetween(first, terms.peek(1));
        if (!isSubject && !first.is(Asking.DOUBT)) {
            return false;
        }
        int ahead = 1;
        while (ahead < MAX_AHEAD
                && (terms.peek(ahead).is(Asking.class) || terms.peek(ahead).is(Common.ME))) {
            ahead++;
        }
        Term said = terms.peek(ahead);
        if (!said.is(RiichiWord.RIICHI) && !said.is(HandWord.DEALER)) {
            return false;
        }
        terms.take(ahead + 1);
        Word phrase = terms.since(first);
        String ofWinner = (isSubject ? "dealer " : "") + said.word().text();
        throw TextFaults.of(CommonError.AMBIGUOUS, phrase, "word.whose")
                .withRepair(() -> TextFaults.choice(phrase, ofWinner))
                .withRepairs(() -> TextFaults.without(phrase))
                .toException();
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

    /** After a whole hand, {@code the 5p is red} and {@code 2p is the dora} speak of tiles that it has. */
    boolean remarkOnHeldTile() {
        Term first = terms.peek();
        int ahead = terms.peek(1).is(Common.AND) ? 2 : 1;
        Term word = terms.peek(ahead);
        boolean isRed = word.is(HandWord.RED_FIVE) || word.is(RiichiWord.AKA);
        if (!(isRed || word.is(RiichiWord.DORA)) || word.isKey() || tiles.size() != Hand.FULL) {
            return false;
        }

        Term after = terms.peek(ahead + 1);
        Optional<Tile> named = Tiles.oneIn(first).filter(tile -> !isRed || tile.rank() == 5);
        int held = named.map(TileCounts.of(tiles.all().tiles())::count).orElse(0);
        if (!hasVerbBetween(first, word)
                || held == 0
                || (after.is(Tiles.class) && !after.isIdle())
                || after.is(Amount.class)) {
            return false;
        }
        terms.take(ahead + 1);
        return counts.tally(first, isRed ? RiichiWord.AKA : RiichiWord.DORA, isRed ? 1 : held);
    }

    /** No grammar sees "is", so it is looked for in the gap. */
    private boolean hasVerbBetween(Term one, Term next) {
        return VERB.matcher(terms.input().text())
                .region(one.end(), next.position())
                .find();
    }
}
