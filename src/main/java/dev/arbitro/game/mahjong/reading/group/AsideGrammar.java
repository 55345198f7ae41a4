package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes the phrases whose sense depends on how much of the hand was typed before them. */
record AsideGrammar(
        Terms terms, boolean hasTiles, TypedTiles tiles, WayGrammar way, CountGrammar counts, YakuGrammar yaku) {

    /** No more words stand between a subject and what is said of it. */
    private static final int MAX_AHEAD = 5;

    private static final Pattern VERB = Pattern.compile("(?iu) (is|was|are|were|has|had|è|era|erano|sono|ha|aveva) ");
    private static final Pattern DECLARED = Pattern.compile("(?iu) (declared|called) ");
    private static final Pattern OWNS = Pattern.compile("(?i)['’]s ");
    private static final Pattern OF = Pattern.compile("(?i) (of|di|del) ");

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

    /** In "he was in riichi", "on the dealer's riichi" and "il 6s del banco", the winner may be meant, or somebody else. */
    boolean ofSomebodyElse() {
        Term first = terms.peek();
        if (hasTiles && isOwner(first)) {
            Word phrase = new Word(terms.input().text(), terms.previous().end() + 1, first.end());
            terms.take();
            throw whose(phrase, seatOf(first).strip());
        }
        int lead = first.is(HandWord.ON) || first.is(HandWord.FROM) ? 1 : 0;
        boolean isSubject = isSubject(lead);
        boolean isOnRiichi = hasTiles && first.is(HandWord.ON) && terms.peek(1).is(RiichiWord.RIICHI);
        if (!isSubject && !isOnRiichi && !first.is(Asking.DOUBT)) {
            return false;
        }
        int ahead = isSubject ? lead + 1 : 1;
        while (ahead < MAX_AHEAD && isInQuestion(terms.peek(ahead))) {
            ahead++;
        }
        Term said = terms.peek(ahead);
        if (isSubject && first.is(HandWord.DEALER) && terms.peek(ahead + 1).is(RiichiWord.HONBA)) {
            // The honba count whoever had them.
            terms.take();
            throw whose(
                    new Word(terms.input().text(), first.position(), said.position() - 1),
                    seatOf(first).strip());
        }
        if (!said.is(RiichiWord.RIICHI) && !said.is(HandWord.DEALER)) {
            return false;
        }
        terms.take(ahead + 1);
        if (isOwner(terms.peek())) {
            terms.take();
        }
        throw whose(terms.since(first), seatOf(first) + said.word().text());
    }

    private boolean isSubject(int ahead) {
        Term player = terms.peek(ahead);
        if (!(isSeat(player) || player.is(HandWord.NON_DEALER) || (hasTiles && player.is(Common.EVERYONE)))
                || terms.previous().is(HandWord.I_AM)) {
            return false;
        }
        Term next = terms.peek(ahead + 1);
        return isBetween(VERB, player, next)
                || (ahead > 0 && next.is(Common.ASKS))
                || (hasTiles && isBetween(OWNS, player, next))
                || (hasTiles && !player.is(HandWord.NON_DEALER) && isFound(DECLARED, player.end(), next.end()));
    }

    /** A self-drawn tile can only be the winner's. */
    private boolean isOwner(Term player) {
        Term owned = terms.previous();
        return isSeat(player)
                && (owned.is(RiichiWord.RIICHI)
                        || (Tiles.oneIn(owned).isPresent() && !way.tsumo().is(true)))
                && isBetween(OF, owned, player);
    }

    private static boolean isSeat(Term term) {
        return term.is(HandWord.DEALER)
                || (Tiles.has(term, Tiles.Form.NAME)
                        && term.as(Tiles.class).flatMap(Tiles::wind).isPresent());
    }

    /** The words that put the winner in this player's seat, if it names one. */
    private static String seatOf(Term player) {
        return player.is(HandWord.DEALER)
                ? "dealer "
                : isSeat(player) ? "seat:" + player.word().text() + " " : "";
    }

    private static RefusalException whose(Word phrase, String ofWinner) {
        return TextFaults.of(CommonError.AMBIGUOUS, phrase, "word.whose")
                .withRepair(() -> TextFaults.choice(phrase, ofWinner))
                .withRepairs(() -> TextFaults.without(phrase))
                .toException();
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
                    while (isInQuestion(terms.peek()) || isWinning(terms.peek())) {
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

    private static boolean isInQuestion(Term term) {
        return term.is(Asking.class) || term.is(Common.ME) || term.is(Common.ASKS);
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
        boolean hasVerb = isBetween(VERB, last, word);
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

    /** No grammar sees "is" or "of", so they are looked for in the gap. */
    private boolean isBetween(Pattern words, Term one, Term next) {
        return isFound(words, one.end(), next.position());
    }

    private boolean isFound(Pattern words, int start, int end) {
        return words.matcher(terms.input().text()).region(start, end).find();
    }
}
