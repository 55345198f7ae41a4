package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Takes the tiles that lie on the table: the indicators of the dora and the ura dora, and the player's discards. */
public final class ShownGrammar {
    /** The tiles after one word, which is {@code DORA}, {@code URA} or {@code DISCARDS}. */
    public record Shown(RiichiWord kind, Word word, List<Tile> tiles) {}

    private final Terms terms;
    private final TileGrammar hand;
    private final List<Shown> shown = new ArrayList<>(2);
    private final Set<RiichiWord> indicated = new HashSet<>();

    ShownGrammar(Terms terms, TileGrammar hand) {
        this.terms = terms;
        this.hand = hand;
    }

    public List<Shown> all() {
        return shown;
    }

    public List<Tile> of(RiichiWord kind) {
        List<Tile> tiles = new ArrayList<>();
        for (Shown list : shown) {
            if (list.kind() == kind) {
                tiles.addAll(list.tiles());
            }
        }
        return tiles;
    }

    /** The kinds of dora whose tiles were called indicators. */
    public Set<RiichiWord> indicated() {
        return indicated;
    }

    boolean step() {
        Term first = terms.peek();
        RiichiWord kind = first.as(RiichiWord.class).orElse(RiichiWord.ANY);
        if (kind != RiichiWord.DISCARDS && kind != RiichiWord.DORA && kind != RiichiWord.URA) {
            return false;
        }
        Term value = terms.peek(1);
        if (value.is(Fault.class)) {
            terms.take();
            return true;
        }
        if (kind != RiichiWord.DISCARDS
                && (!value.is(Tiles.class) || (isAnd(value) && !first.isKey()) || WayGrammar.windLeads(terms, 1))) {
            return false;
        }
        terms.take();
        List<Tile> tiles = new ArrayList<>();
        if (!value.is(Tiles.class)) {
            tiles.addAll(hand.runs()
                    .take()
                    .orElseThrow(() -> Options.badValue(
                                    "discards",
                                    Values.takeWrong(terms, first),
                                    TextFaults.WORDS.say("discards.expected"))
                            .toException()));
        }
        while (tiles.isEmpty() || goesOn(kind)) {
            tiles.addAll(terms.take(Tiles.class).orElseThrow().tiles());
        }
        return add(first, first, tiles);
    }

    /** {@code 1p is the dora indicator}, after a whole hand. */
    boolean tileFirst() {
        Term first = terms.peek();
        Term word = terms.peek(1);
        if (!word.is(RiichiWord.INDICATOR)
                || word.isKey()
                || terms.peek(2).is(Tiles.class)
                || terms.peek(2).is(Amount.class)
                || Tiles.oneIn(first).isEmpty()
                || hand.typed().size() < Hand.WAITING) {
            return false;
        }
        terms.take(2);
        return add(first, word, List.of(Tiles.oneIn(first).orElseThrow()));
    }

    private boolean add(Term first, Term word, List<Tile> tiles) {
        RiichiWord kind = word.as(RiichiWord.class).orElseThrow();
        if (word.is(RiichiWord.INDICATOR)) {
            indicated.add(kind);
        }
        terms.says(kind, terms.since(first));
        return shown.add(new Shown(kind, terms.since(first), tiles));
    }

    /** Tiles that touch are one list. After a space they are likelier to be the hand's, unless that is whole. */
    private boolean goesOn(RiichiWord kind) {
        boolean hasGap = terms.peek().is(Common.COMMA) || terms.peek().is(Common.MINUS) || isAnd(terms.peek());
        Term next = terms.peek(hasGap ? 1 : 0);
        if (!next.is(Tiles.class) || isAnd(next) || WayGrammar.windLeads(terms, hasGap ? 1 : 0)) {
            return false;
        }
        boolean touches = terms.previous().touches(terms.peek())
                && (!hasGap || terms.peek().touches(next));
        boolean fits = kind == RiichiWord.DISCARDS || Tiles.oneIn(next).isPresent();
        boolean goesOn = touches || (fits && !isRedInHand(hasGap ? 1 : 0) && terms.usually() == isWhole(kind, next));
        if (goesOn && hasGap) {
            terms.take();
        }
        return goesOn;
    }

    /** In {@code dora 4s, the 5p is red} the five is the hand's, and in {@code dora 4s, red 5p} it may be. */
    private boolean isRedInHand(int ahead) {
        Term five = terms.peek(ahead);
        if (Tiles.oneIn(five).filter(AsideGrammar::isFive).isEmpty()) {
            return false;
        }
        Term word = terms.peek(ahead + (isAnd(terms.peek(ahead + 1)) ? 2 : 1));
        return five.is(HandWord.RED_FIVE)
                ? hand.typed().size() >= Hand.FULL && terms.either()
                : AsideGrammar.isRed(word) && !word.is(RiichiWord.AKA) && terms.usually();
    }

    /** In {@code dora 1s east} and {@code dora 1s haku}, the name is likelier to be a wind or a yaku. */
    private boolean isWhole(RiichiWord kind, Term next) {
        int size = hand.typed().size();
        return kind == RiichiWord.DISCARDS
                ? size > 0
                : size >= Hand.WAITING
                        && Tiles.has(next, Tiles.Form.NAME) == Tiles.has(terms.previous(), Tiles.Form.NAME);
    }

    private static boolean isAnd(Term term) {
        return term.is(Common.AND) && !term.word().text().equals("E");
    }
}
