package dev.arbitro.game.mahjong.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to see a winning hand: its shape, and the place that the winning tile took.
 *
 * @param sets the concealed sets and then the melds; empty unless the form is {@link Form#SETS}
 * @param pair the pair; of seven pairs, the one that was completed
 * @param completed the place among the sets of the one that the winning tile completed, else {@link #NO_SET}
 */
public record Interpretation(Form form, List<Group> sets, Tile pair, Wait waited, int completed) {
    public static final int NO_SET = -1;

    /** The three winning shapes. */
    public enum Form {
        SETS,
        SEVEN_PAIRS,
        THIRTEEN_ORPHANS
    }

    /** Every reading of a win. The concealed tiles include the winning one, which is given as its kind. */
    public static List<Interpretation> allOf(TileCounts concealed, List<Meld> melds, Tile winning, boolean tsumo) {
        List<Interpretation> readings = new ArrayList<>(4);
        for (Decomposition split : Decomposition.allOf(concealed)) {
            if (split.pair() == winning) {
                readings.add(ofSets(melds, tsumo, split, Wait.TANKI, NO_SET));
            }
            for (int i = 0; i < split.sets().size(); i++) {
                Group set = split.sets().get(i);
                if (set.contains(winning)) {
                    readings.add(ofSets(melds, tsumo, split, Wait.of(set, winning), i));
                }
            }
        }
        if (concealed.pairs() == 7) {
            readings.add(new Interpretation(Form.SEVEN_PAIRS, List.of(), winning, Wait.TANKI, NO_SET));
        } else if (concealed.kinds() == 13 && concealed.orphans().size() == Hand.FULL) {
            readings.add(ofOrphans(concealed, winning));
        }
        return readings;
    }

    private static Interpretation ofSets(
            List<Meld> melds, boolean tsumo, Decomposition split, Wait wait, int completed) {
        Group[] sets = new Group[4];
        int count = 0;
        for (Group set : split.sets()) {
            sets[count++] = set;
        }
        for (Meld meld : melds) {
            sets[count++] = meld.group();
        }
        // A triplet completed by ron counts as open, although the hand stays closed.
        if (wait == Wait.SHANPON && !tsumo) {
            sets[completed] = sets[completed].opened();
        }
        return new Interpretation(
                Form.SETS, List.of(sets[0], sets[1], sets[2], sets[3]), split.pair(), wait, completed);
    }

    private static Interpretation ofOrphans(TileCounts concealed, Tile winning) {
        Tile pair = Tile.KINDS.stream()
                .filter(tile -> concealed.count(tile) == 2)
                .findFirst()
                .orElseThrow();
        return new Interpretation(
                Form.THIRTEEN_ORPHANS, List.of(), pair, pair == winning ? Wait.TANKI : Wait.ORPHAN, NO_SET);
    }
}
