package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.TileScanner;
import java.util.List;

/** Gives a meld the tiles typed apart after it, as in {@code chi:6m 7m 8m} or {@code pon E E E}. */
final class SpacedMelds {
    private SpacedMelds() {}

    /** Joins terms in place. A meld takes single tiles only, and only if enough of them follow to fill it. */
    static void join(List<Term> terms, Word text) {
        for (int at = 0; at < terms.size(); at++) {
            Term meld = terms.get(at);
            int end = at + sizeOf(meld.keyword());
            if (end > at && end <= terms.size() && isOneTile(meld) && areLooseTiles(terms.subList(at + 1, end))) {
                Word last = terms.get(end - 1).word();
                int stop = last.position() + last.length();
                Word tiles = text.slice(meld.value().position(), stop);
                terms.set(at, new Term(meld.keyword(), text.slice(meld.word().position(), stop), tiles));
                terms.subList(at + 1, end).clear();
            }
        }
    }

    private static int sizeOf(Keyword keyword) {
        return switch (keyword) {
            case CHI, PON -> 3;
            case KAN, ANKAN -> 4;
            default -> 0;
        };
    }

    private static boolean areLooseTiles(List<Term> terms) {
        return terms.stream().allMatch(term -> term.keyword() == Keyword.TILES && isOneTile(term));
    }

    private static boolean isOneTile(Term term) {
        return TileScanner.looksLikeOneTile(term.value().lower());
    }
}
