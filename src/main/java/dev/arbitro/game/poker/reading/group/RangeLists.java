package dev.arbitro.game.poker.reading.group;

import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;

/** Joins the hands and ranges that make one range: {@code AsKs,QQ+}, or {@code AhKh vs QQ+, AK}. */
record RangeLists(int partings, boolean joinsWholeHands) {

    static List<Pile> joined(List<Pile> piles, Variant game) {
        List<Pile> players = piles.stream().filter(RangeLists::holdsHands).toList();
        // AsKs,QhQd alone is two players, and in Omaha the halves of a hand.
        boolean isParted = players.size() > 1
                || players.stream().anyMatch(pile -> pile.cardsWord().text().matches(".*[^, ] .*"));
        RangeLists lists = new RangeLists(players.size() - 1, Range.isPlayedIn(game) && isParted);
        return piles.stream()
                .map(pile -> holdsHands(pile) && pile.pieces().size() > 1 ? lists.joined(pile) : pile)
                .toList();
    }

    private Pile joined(Pile pile) {
        boolean hasRange = pile.pieces().stream().anyMatch(piece -> piece.size() == 2 && !piece.hasSuits());
        List<Cards> pieces = new ArrayList<>();
        for (Cards piece : pile.pieces()) {
            int last = pieces.size() - 1;
            if (last >= 0 && continues(pieces.get(last), piece, hasRange)) {
                pieces.set(last, pieces.get(last).union(piece));
            } else {
                pieces.add(piece);
            }
        }
        return new Pile(pile.role(), pile.word(), pile.owner(), pieces, pile.chips(), pile.isFolded());
    }

    private boolean continues(Cards list, Cards next, boolean hasRange) {
        if (list.size() != 2 || next.size() != 2) {
            return false;
        }
        String gap =
                next.word().source().substring(list.word().end(), next.word().position());
        if (gap.equals(",")) {
            return hasRange || joinsWholeHands;
        }
        if (list.hasSuits() || next.hasSuits()) {
            return false;
        }
        return gap.strip().equals(",") ? partings > 0 : partings == 1 && isOneRange(list, next);
    }

    /** Beside one opponent, {@code 22+ A2s+} is one range. {@code KK QQ} are two players, as are terms of which one holds the other. */
    private static boolean isOneRange(Cards list, Cards next) {
        return (list.range().isPresent() || next.range().isPresent())
                && !next.word().source().startsWith(",", next.word().end())
                && !list.unlisted().containsAll(next.unlisted())
                && !next.unlisted().containsAll(list.unlisted());
    }

    private static boolean holdsHands(Pile pile) {
        return (pile.role() == Role.LOOSE || pile.isShowing()) && !pile.pieces().isEmpty();
    }
}
