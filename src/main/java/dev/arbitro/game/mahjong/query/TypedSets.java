package dev.arbitro.game.mahjong.query;

import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** The groups in which a player typed the concealed tiles, so that the command line can show them the same way. */
public record TypedSets(List<List<Tile>> groups) {

    /**
     * Writes tiles that are still in the order typed, though some may have been taken out, made red or added at the end.
     * Tiles that were typed one by one are joined. A hand that a repair has filled out is written by suit.
     */
    private String write(List<Tile> concealed) {
        if (concealed.size() > groups.stream().mapToInt(List::size).sum() + 1) {
            return Notation.spaced(concealed);
        }
        List<List<Tile>> written = new ArrayList<>();
        Deque<Tile> left = new ArrayDeque<>(concealed);
        boolean followsSingle = false;
        for (List<Tile> group : groups) {
            boolean isSingle = group.size() == 1;
            if (!(isSingle && followsSingle)) {
                written.add(new ArrayList<>());
            }
            for (Tile typed : group) {
                if (!left.isEmpty() && left.getFirst().kind() == typed.kind()) {
                    written.get(written.size() - 1).add(left.removeFirst());
                }
            }
            followsSingle = isSingle;
        }
        written.add(List.copyOf(left));
        return written.stream()
                .filter(tiles -> !tiles.isEmpty())
                .map(Notation::spaced)
                .collect(Collectors.joining(" "));
    }

    public String write(Hand hand) {
        return Notation.withMelds(write(hand.concealed()), hand);
    }

    /** The winning tile is set apart, unless it was only assumed. */
    public String write(WinningHand tiles) {
        return tiles.isTileAssumed() ? write(tiles.full()) : write(tiles.hand()) + " +" + tiles.tile();
    }
}
