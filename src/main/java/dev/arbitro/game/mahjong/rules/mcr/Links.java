package dev.arbitro.game.mahjong.rules.mcr;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.chinese.Arrangement;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the linking fan of an arrangement: those worth most, such that none joins two sets that are joined already,
 * directly or through others, and no set serves in the same fan twice. Honours never link.
 *
 * <p>Some of the hand's sets are an {@code int}, with a bit for each set.
 */
final class Links {
    /** A fan, and the sets that make it. */
    private record Joint(Fan fan, int sets) {}

    private static final int MAX_STEP = 8;
    private static final @Nullable Fan[] BY_LINK = new Fan[key(true, 4, true, MAX_STEP) + 1];

    /** In four bits for each set, the sets to which it is joined. At first that is only itself. */
    private static final int APART = 0x8421;

    static {
        for (Fan fan : Fan.ALL) {
            fan.link()
                    .ifPresent(link -> link.steps()
                            .forEach(step -> BY_LINK[
                                    key(link.ofChows(), link.size(), link.suits() == Link.Suits.PURE, step)] = fan));
        }
    }

    /** Those that can link, by rank and then by suit. */
    private final Group[] sets = new Group[4];

    private final long pair;
    private final List<Joint> present = new ArrayList<>();

    /** A bit for each of those present. */
    private int chosen;

    private int chosenPoints;

    Links(Arrangement hand) {
        pair = hand.pair();
        int count = 0;
        for (int index = 0; index < hand.setCount(); index++) {
            Group set = hand.set(index);
            if (set.first().suit().makesRuns()) {
                int place = count++;
                for (; place > 0 && order(sets[place - 1]) > order(set); place--) {
                    sets[place] = sets[place - 1];
                }
                sets[place] = set;
            }
        }
        int chows = 0;
        for (int place = 0; place < count; place++) {
            chows |= sets[place].isRun() ? 1 << place : 0;
        }
        find(chows);
        find((1 << count) - 1 - chows);
        if (present.size() > 1) {
            choose(0, 0, 0, APART);
        } else {
            chosen = present.size();
        }
    }

    /** Looks at every two or more of some sets, which are all chows or all pungs. */
    private void find(int alike) {
        for (int some = alike & -alike; some != 0; some = (some - alike) & alike) {
            Fan fan = Integer.bitCount(some) < 2 ? null : fanOf(some);
            if (fan != null) {
                present.add(new Joint(fan, some));
            }
        }
    }

    /** Adds how often each counts to a table of fan by their ordinals. */
    void countIn(int[] times) {
        for (int left = chosen; left != 0; left &= left - 1) {
            times[present.get(Integer.numberOfTrailingZeros(left)).fan().ordinal()]++;
        }
    }

    List<List<Tile>> groupsOf(Fan fan) {
        return joints(true)
                .filter(joint -> joint.fan() == fan)
                .flatMap(joint -> tilesOf(joint).stream())
                .toList();
    }

    /** Why some sets that make the fan do not score it. */
    Optional<Objection> passedOver(Fan fan) {
        return joints(false).filter(joint -> joint.fan() == fan).findFirst().map(this::objectionTo);
    }

    private Objection objectionTo(Joint passed) {
        Optional<Joint> larger = joints(true)
                .filter(joint -> (passed.sets() & ~joint.sets()) == 0)
                .findFirst();
        if (larger.isPresent()) {
            return Objection.of(Reason.PART_OF, larger.get().fan());
        }
        return Objection.of(reuses(passed, chosen) ? Reason.SET_USED_TWICE : Reason.ALREADY_JOINED, tilesOf(passed));
    }

    private Stream<Joint> joints(boolean areChosen) {
        return IntStream.range(0, present.size())
                .filter(index -> has(chosen, index) == areChosen)
                .mapToObj(present::get);
    }

    private List<List<Tile>> tilesOf(Joint joint) {
        return IntStream.range(0, sets.length)
                .filter(index -> has(joint.sets(), index))
                .mapToObj(index -> sets[index].tiles())
                .toList();
    }

    private void choose(int from, int taken, int points, int joined) {
        if (points > chosenPoints) {
            chosen = taken;
            chosenPoints = points;
        }
        for (int index = from; index < present.size(); index++) {
            Joint joint = present.get(index);
            if (areApart(joint.sets(), joined) && !reuses(joint, taken)) {
                choose(index + 1, taken | (1 << index), points + joint.fan().points(), join(joint.sets(), joined));
            }
        }
    }

    private boolean reuses(Joint joint, int taken) {
        for (int left = taken; left != 0; left &= left - 1) {
            Joint other = present.get(Integer.numberOfTrailingZeros(left));
            if (other.fan() == joint.fan() && (other.sets() & joint.sets()) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Each of the sets is joined to none of them but itself. */
    private static boolean areApart(int some, int joined) {
        return (joined & among(some)) == (APART & among(some));
    }

    private static int join(int some, int joined) {
        int ofSome = joined & (0xF * lanes(some));
        return joined | among((ofSome | (ofSome >> 4) | (ofSome >> 8) | (ofSome >> 12)) & 0xF);
    }

    /** The state in which each of the sets is joined to all of them, and the others to nothing. */
    private static int among(int some) {
        return some * lanes(some);
    }

    /** The lowest of the four bits of each of the sets. */
    private static int lanes(int some) {
        return (some & 1) | ((some & 2) << 3) | ((some & 4) << 6) | ((some & 8) << 9);
    }

    private @Nullable Fan fanOf(int some) {
        Group first = sets[Integer.numberOfTrailingZeros(some)];
        int size = Integer.bitCount(some);
        int step =
                sets[Integer.numberOfTrailingZeros(some & (some - 1))].first().rank()
                        - first.first().rank();
        int rank = first.first().rank();
        long kinds = 0;
        for (int left = some; left != 0; left &= left - 1, rank += step) {
            Group set = sets[Integer.numberOfTrailingZeros(left)];
            if (set.first().rank() != rank) {
                return size == 4 ? terminalChows() : null;
            }
            kinds |= set.first().bit();
        }
        int suits = Kinds.suitsIn(kinds);
        return suits == 1 || suits == size ? BY_LINK[key(first.isRun(), size, suits == 1, step)] : null;
    }

    private @Nullable Fan terminalChows() {
        if ((pair & Kinds.ofRanks(5)) == 0 || !isTerminalPair(sets[0], sets[2]) || !isTerminalPair(sets[1], sets[3])) {
            return null;
        }
        return switch (Kinds.suitsIn(sets[0].kinds() | sets[1].kinds() | pair)) {
            case 1 -> Fan.PURE_TERMINAL_CHOWS;
            case 3 -> Fan.THREE_SUITED_TERMINAL_CHOWS;
            default -> null;
        };
    }

    private static boolean isTerminalPair(Group low, Group high) {
        return low.isRun() && low.first().rank() == 1 && high.kinds() == low.kinds() << 6;
    }

    private static int order(Group set) {
        return 4 * set.first().rank() + set.first().suit().ordinal();
    }

    private static int key(boolean ofChows, int size, boolean pure, int step) {
        return ((step * 5 + size) * 2 + (ofChows ? 1 : 0)) * 2 + (pure ? 1 : 0);
    }

    private static boolean has(int bits, int index) {
        return ((bits >> index) & 1) != 0;
    }
}
