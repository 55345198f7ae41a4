package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One thing that a pattern asks of a hand. */
public sealed interface Need {

    /** How often the hand meets it: 0 or 1, unless it is {@link #each} of something. */
    int times(Arrangement hand);

    /** Why a hand does not meet it. */
    Objection objection(Arrangement hand);

    /** The groups by which a hand meets it. There are none if it speaks of the whole hand. */
    default List<List<Tile>> groups(Arrangement hand) {
        return List.of();
    }

    static Need exactly(int count, Measure measure) {
        return new Count(measure, count, count, false);
    }

    static Need between(int min, int max, Measure measure) {
        return new Count(measure, min, max, false);
    }

    static Need atLeast(int count, Measure measure) {
        return between(count, Integer.MAX_VALUE, measure);
    }

    static Need no(Measure measure) {
        return exactly(0, measure);
    }

    static Need some(Measure measure) {
        return atLeast(1, measure);
    }

    static Need each(Measure measure) {
        return new Count(measure, 1, Integer.MAX_VALUE, true);
    }

    static Need only(long kinds) {
        return new Only(kinds);
    }

    static Need pairOf(long kinds) {
        return new PairOf(kinds);
    }

    static Need inEverySet(long kinds) {
        return new InEverySet(kinds);
    }

    static Need shaped(WinningShape shape) {
        return new Shaped(shape);
    }

    static Need wonBy(Circumstance circumstance) {
        return new WonBy(circumstance);
    }

    static Need soleWait(Wait wait) {
        return new SoleWait(wait);
    }

    private static int once(boolean holds) {
        return holds ? 1 : 0;
    }

    record Count(Measure measure, int min, int max, boolean repeats) implements Need {
        @Override
        public int times(Arrangement hand) {
            int count = measure.in(hand);
            return repeats ? count : once(allows(count));
        }

        boolean allows(int count) {
            return count >= min && count <= max;
        }

        @Override
        public Objection objection(Arrangement hand) {
            if (measure.countsSets() && !hand.shape().hasSets()) {
                return Objection.ofShape(hand);
            }
            int count = measure.in(hand);
            long claimed = hand.pungs() & hand.win().tile().bit() & ~hand.concealedPungs();
            boolean isInHand = hand.concealed().count(hand.win().tile()) >= 3;
            if (measure == Measure.CONCEALED_PUNGS && count == min - 1 && claimed != 0 && isInHand) {
                return Objection.of(
                        Reason.COMPLETED_BY_DISCARD,
                        List.of(hand.tilesIn(claimed).subList(0, 3)));
            }
            return Objection.ofCount(measure, count, measure.groupsIn(hand));
        }

        @Override
        public List<List<Tile>> groups(Arrangement hand) {
            return measure.groupsIn(hand);
        }
    }

    /** Every tile is of these kinds. */
    record Only(long kinds) implements Need {
        @Override
        public int times(Arrangement hand) {
            return once((hand.kinds() & ~kinds) == 0);
        }

        @Override
        public Objection objection(Arrangement hand) {
            return Objection.of(
                    Reason.STRAY_TILES,
                    List.of(hand.tilesIn(~kinds).stream().distinct().toList()));
        }
    }

    record PairOf(long kinds) implements Need {
        @Override
        public int times(Arrangement hand) {
            return once((hand.pair() & kinds) != 0);
        }

        @Override
        public Objection objection(Arrangement hand) {
            return hand.shape().hasSets() ? Objection.of(Reason.OTHER_PAIR, groups(hand)) : Objection.ofShape(hand);
        }

        @Override
        public List<List<Tile>> groups(Arrangement hand) {
            return List.of(hand.pairTiles());
        }
    }

    /** Four sets and the pair each have a tile of these kinds. */
    record InEverySet(long kinds) implements Need {
        @Override
        public int times(Arrangement hand) {
            if (hand.shape() != WinningShape.SETS || (hand.pair() & kinds) == 0) {
                return 0;
            }
            for (int index = 0; index < hand.setCount(); index++) {
                if ((hand.set(index).kinds() & kinds) == 0) {
                    return 0;
                }
            }
            return 1;
        }

        @Override
        public Objection objection(Arrangement hand) {
            if (hand.shape() != WinningShape.SETS) {
                return Objection.ofShape(hand);
            }
            List<List<Tile>> without = hand.setsThat(set -> (set.kinds() & kinds) == 0);
            return without.isEmpty()
                    ? Objection.of(Reason.OTHER_PAIR, List.of(hand.pairTiles()))
                    : Objection.of(Reason.STRAY_SETS, without);
        }
    }

    record Shaped(WinningShape shape) implements Need {
        @Override
        public int times(Arrangement hand) {
            return once(hand.shape() == shape);
        }

        @Override
        public Objection objection(Arrangement hand) {
            return Objection.ofShape(hand);
        }
    }

    record WonBy(Circumstance circumstance) implements Need {
        @Override
        public int times(Arrangement hand) {
            boolean isInOwnMelds = circumstance == Circumstance.LAST_COPY
                    && hand.all().minus(hand.concealed()).count(hand.win().tile()) == 3;
            return once(isInOwnMelds || hand.situation().has(circumstance));
        }

        @Override
        public Objection objection(Arrangement hand) {
            if (hand.situation().isSelfDrawn() ? circumstance.isDiscard() : circumstance.isDraw()) {
                return Objection.of(circumstance.isDraw() ? Reason.NOT_SELF_DRAWN : Reason.SELF_DRAWN);
            }
            return Objection.of(Reason.NOT_DECLARED);
        }
    }

    /** The winning tile took this place, and no other kind would have completed the hand. */
    record SoleWait(Wait place) implements Need {
        @Override
        public int times(Arrangement hand) {
            return once(hand.fits(place) && hand.otherWaits() == 0);
        }

        @Override
        public Objection objection(Arrangement hand) {
            if (!hand.shape().hasSets()) {
                return Objection.ofShape(hand);
            }
            List<Tile> completed = hand.concealedGroups().get(hand.completedGroup(Optional.empty()));
            return !hand.fits(place)
                    ? Objection.of(Reason.OTHER_PLACE, List.of(completed))
                    : Objection.of(
                            Reason.OTHER_WAITS,
                            Kinds.tilesOf(hand.otherWaits()).stream()
                                    .map(List::of)
                                    .toList());
        }

        @Override
        public List<List<Tile>> groups(Arrangement hand) {
            return hand.completedBy(place).stream().toList();
        }
    }

    /** The concealed tiles hold 1112345678999 of the winning tile's suit, and perhaps did so before it came. */
    record Gates(boolean beforeWinning) implements Need {
        private static final int GATES = 0311_111_113;

        @Override
        public int times(Arrangement hand) {
            Tile tile = hand.win().tile();
            int held = (beforeWinning ? hand.concealed().minus(tile) : hand.concealed()).pattern(tile.suit());
            return once(beforeWinning ? held == GATES : holdsGates(held));
        }

        private static boolean holdsGates(int pattern) {
            return IntStream.rangeClosed(1, 9)
                    .allMatch(rank -> TileCounts.copies(pattern, rank) >= TileCounts.copies(GATES, rank));
        }

        @Override
        public Objection objection(Arrangement hand) {
            return Objection.of(
                    Reason.OTHER_TILES, List.of(Tile.sorted(hand.win().hand().concealed())));
        }
    }

    /** The table plays with flowers. */
    record FlowersInPlay() implements Need {
        @Override
        public int times(Arrangement hand) {
            return once(hand.situation().flowers().inPlay());
        }

        @Override
        public Objection objection(Arrangement hand) {
            return Objection.of(Reason.FLOWERS_NOT_IN_PLAY);
        }
    }
}
