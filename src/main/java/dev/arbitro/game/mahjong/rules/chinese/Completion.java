package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Knit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningShape;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** When a family of rules holds a hand complete. */
public final class Completion {
    private final WinningShape[] shapes;
    private final boolean fifthCopyIsAWait;

    /** Under some rules a hand also waits for a tile of which it holds all four. */
    public Completion(Set<WinningShape> shapes, boolean fifthCopyIsAWait) {
        this.shapes = EnumSet.copyOf(shapes).toArray(WinningShape[]::new);
        this.fifthCopyIsAWait = fifthCopyIsAWait;
    }

    public Set<WinningShape> shapes() {
        return EnumSet.copyOf(List.of(shapes));
    }

    /** Every way to arrange a win. An incomplete hand has none. */
    public List<Arrangement> arrangements(Win win) {
        WinFacts facts = new WinFacts(win, this);
        List<Arrangement> found = new ArrayList<>(2);
        for (WinningShape shape : shapes) {
            if (shape == WinningShape.SETS) {
                addSplits(found, facts, shape, facts.concealed);
            } else if (shape.fits(facts.concealed)) {
                if (shape.hasSets()) {
                    Knit knit = Knit.within(facts.concealed).orElseThrow();
                    addSplits(found, facts, shape, facts.concealed.minus(knit.nine()));
                } else {
                    found.add(new Arrangement(facts, shape, List.of(), 0));
                }
            }
        }
        return found;
    }

    private static void addSplits(List<Arrangement> found, WinFacts facts, WinningShape shape, TileCounts tiles) {
        for (Decomposition split : Decomposition.allOf(tiles)) {
            found.add(new Arrangement(facts, shape, split.sets(), split.pair().bit()));
        }
    }

    /** Those of some kinds that complete a hand of thirteen, of which it holds some tiles in all. */
    long waits(TileCounts concealed, TileCounts held, long among) {
        long waits = 0;
        for (WinningShape shape : shapes) {
            for (long left = shape.mayComplete(concealed) & among; left != 0; left &= left - 1) {
                Tile tile = Tile.KINDS.get(Long.numberOfTrailingZeros(left));
                if ((fifthCopyIsAWait || held.count(tile) < Tile.COPIES) && shape.fits(concealed.plus(tile))) {
                    waits |= tile.bit();
                }
            }
        }
        return waits;
    }
}
