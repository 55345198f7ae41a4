package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.TileLexer;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the tiles that are said in one breath: {@code 123m}, {@code 1-2-3m}, {@code chun chun}, {@code pair of 5p}. */
final class RunGrammar {
    private final Terms terms;
    private final Language language;
    private final Set<Suit> absentSuits = EnumSet.of(Suit.CHARACTERS, Suit.CIRCLES, Suit.BAMBOO);
    private int tilesInLine;
    private int suitlessGroups;
    private @Nullable Boolean isEAnd;

    RunGrammar(Terms terms, Language language) {
        this.terms = terms;
        this.language = language;
        for (Term term : terms.rest()) {
            Tiles found = term.as(Tiles.class).orElse(null);
            if (found != null && found.isNotation() && !term.isIdle()) {
                tilesInLine += found.tiles().size();
                absentSuits.remove(found.tiles().get(0).suit());
            }
            suitlessGroups += term.is(Common.DIGITS) && term.word().length() > 1 ? 1 : 0;
        }
    }

    /** Those in notation, wherever they stand. */
    int tilesInLine() {
        return tilesInLine;
    }

    Optional<List<Tile>> take() {
        Term first = terms.peek();
        if (first.is(Tiles.class)) {
            return isAnd() ? Optional.empty() : Optional.of(takeRepeated());
        }
        int copies = copiesBefore();
        if (copies == 0) {
            return first.is(Common.DIGITS) ? terms.attempt(this::takeSharingSuit) : Optional.empty();
        }
        return terms.attempt(() -> {
            terms.take();
            terms.take(Common.TIMES);
            return Tiles.oneIn(terms.take()).filter(tile -> terms.usually()).map(tile -> copiesOf(tile, copies));
        });
    }

    /** A red five that stands for its set is only one of its tiles. */
    static List<Tile> copiesOf(Tile tile, int copies) {
        List<Tile> tiles = new ArrayList<>(Collections.nCopies(copies - 1, tile.kind()));
        tiles.add(tile);
        return tiles;
    }

    /** {@code two 9 dots}, {@code 3 red dragons}, {@code 3x 5p}; but {@code 2 3m} is two ranks. */
    private int copiesBefore() {
        Term first = terms.peek();
        int count = first.count();
        boolean counts =
                !first.is(Common.DIGITS) || terms.peek(1).is(Common.TIMES) || Tiles.has(terms.peek(1), Tiles.Form.NAME);
        return count >= 1 && count <= Tile.COPIES && counts ? count : sizeOfSet(first);
    }

    static int sizeOfSet(Term word) {
        return word.is(HandWord.PAIR) ? 2 : word.is(HandWord.TRIPLET) ? 3 : 0;
    }

    private List<Tile> takeRepeated() {
        Tiles first = terms.take(Tiles.class).orElseThrow();
        if (first.tiles().size() > 1) {
            return first.tiles();
        }
        int copies = 1;
        int times = terms.peek().is(Common.TIMES) ? terms.peek(1).count() : 0;
        if (times >= 2 && times <= Tile.COPIES) {
            terms.take(2);
            copies = times;
        } else if (sizeOfSet(terms.peek()) > 0 && Tiles.oneIn(terms.peek(1)).isEmpty() && terms.usually()) {
            copies = sizeOfSet(terms.take());
        } else {
            while (first.form() == Tiles.Form.NAME && terms.peek().is(first) && !WayGrammar.windLeads(terms, 0)) {
                terms.take();
                copies++;
            }
        }
        return first.tiles().get(0).isRed()
                ? copiesOf(first.tiles().get(0), copies)
                : Collections.nCopies(copies, first.tiles().get(0));
    }

    /** In {@code 123 456 789m} the digits take the suit that follows. One group alone may just have lost its letter. */
    private Optional<List<Tile>> takeSharingSuit() {
        Term first = terms.peek();
        StringBuilder ranks = new StringBuilder();
        while (terms.peek().is(Common.DIGITS) && ranks.length() < Hand.FULL) {
            ranks.append(terms.take().word().text());
            if (terms.peek().is(Common.MINUS) || terms.peek().is(Common.COMMA)) {
                terms.take();
            }
        }
        Term last = terms.take();
        if (!Tiles.has(last, Tiles.Form.RANKS)
                || !Character.isDigit(last.word().text().charAt(0))) {
            return Optional.empty();
        }
        List<Tile> suited = last.as(Tiles.class).orElseThrow().tiles();
        boolean mayHaveLost = absentSuits.size() == 1
                && suitlessGroups == 1
                && ranks.length() > 1
                && ranks.length() == first.word().length();
        Suit suit = mayHaveLost && terms.either()
                ? absentSuits.iterator().next()
                : suited.get(0).suit();
        List<Tile> tiles = TileLexer.inSuit(ranks.toString(), suit, first.position());
        tiles.addAll(suited);
        return Optional.of(tiles);
    }

    /** Every lone {@code e} of a line is East, or none is. Italian for "and" is the likelier in an Italian chat. */
    private boolean isAnd() {
        if (!isLoneE()) {
            return false;
        }
        if (isEAnd == null) {
            isEAnd = terms.usually() == (language == Language.IT || tilesInLine >= Hand.FULL);
        }
        return isEAnd;
    }

    boolean isLoneE() {
        return terms.peek().is(Common.AND)
                && terms.peek().word().text().equals("e")
                && !terms.previous().isKey()
                && !isLetter(terms.previous())
                && !isLetter(terms.peek(1));
    }

    private static boolean isLetter(Term term) {
        return Tiles.has(term, Tiles.Form.LETTERS)
                && term.word().length() == 1
                && term.word().text().equals(term.word().lower());
    }
}
