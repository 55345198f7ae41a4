package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Objection.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The checks of which {@link Yaku} and {@link Yakuman} make their objections. Each finds the tiles that are at fault. */
final class Objections {
    private static final List<Suit> NUMBERED = List.of(Suit.CHARACTERS, Suit.CIRCLES, Suit.BAMBOO);
    private static final List<Integer> NINE_GATES = List.of(1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9);

    private final Win win;
    private final ReadingFacts facts;
    private final Interpretation reading;
    private final List<Tile> tiles;
    private final TileCounts counts;

    Objections(Win win, ReadingFacts facts) {
        this.win = win;
        this.facts = facts;
        this.reading = facts.reading();
        this.tiles = Tile.sorted(win.hand().plus(win.tile()).tiles());
        this.counts = TileCounts.of(tiles);
    }

    ReadingFacts facts() {
        return facts;
    }

    static Optional<Objection> when(boolean isAtFault, Reason reason) {
        return isAtFault ? Optional.of(Objection.of(reason)) : Optional.empty();
    }

    Optional<Objection> calledSets() {
        return groups(
                Reason.OPEN_HAND,
                win.hand().melds().stream().filter(Meld::isOpen).map(Meld::tiles));
    }

    Optional<Objection> melds() {
        return calledSets()
                .or(() -> groups(Reason.HAS_KAN, win.hand().melds().stream().map(Meld::tiles)));
    }

    Optional<Objection> noSets() {
        return when(facts.is(Interpretation.Form.SEVEN_PAIRS), Reason.SEVEN_PAIRS)
                .or(() -> when(facts.is(Interpretation.Form.THIRTEEN_ORPHANS), Reason.THIRTEEN_ORPHANS));
    }

    Optional<Objection> triplets() {
        return groups(Reason.HAS_TRIPLET, sets(set -> !set.isRun()).stream());
    }

    Optional<Objection> runs() {
        return groups(Reason.HAS_RUN, sets(Group::isRun).stream());
    }

    Optional<Objection> noRun() {
        return when(facts.runs() == 0, Reason.NO_RUN);
    }

    Optional<Objection> valuePair() {
        return facts.hasValuePair() ? groups(Reason.VALUE_PAIR, Stream.of(pair())) : Optional.empty();
    }

    Optional<Objection> narrowWait() {
        return switch (reading.waited()) {
            case KANCHAN -> winningTile(Reason.MIDDLE_WAIT);
            case PENCHAN -> winningTile(Reason.EDGE_WAIT);
            case TANKI -> winningTile(Reason.PAIR_WAIT);
            case RYANMEN, SHANPON, ORPHAN -> Optional.empty();
        };
    }

    Optional<Objection> winningTile(Reason reason) {
        return groups(reason, Stream.of(List.of(win.tile().kind())));
    }

    /** Each kind of these that the hand has. */
    Optional<Objection> tilesOf(long kinds, Reason reason) {
        return groups(
                reason,
                Tile.KINDS.stream()
                        .filter(kind -> kind.isIn(kinds) && counts.count(kind) > 0)
                        .map(List::of));
    }

    Optional<Objection> groupsWithout(long kinds, Reason reason) {
        return groups(reason, allGroups().stream().filter(group -> (Kinds.of(group) & kinds) == 0));
    }

    /** The tiles outside the hand's longest suit. */
    Optional<Objection> otherSuits() {
        Suit longest = longestSuit();
        return groups(
                Reason.MIXED_SUITS,
                NUMBERED.stream()
                        .filter(suit -> suit != longest)
                        .map(this::inSuit)
                        .filter(held -> !held.isEmpty()));
    }

    Optional<Objection> fewTwinRuns() {
        List<List<Tile>> runs = sets(Group::isRun);
        Stream<List<Tile>> twins = runs.stream().distinct().filter(run -> Collections.frequency(runs, run) > 1);
        return groups(Reason.ONE_TWIN_RUN, twins).or(() -> groups(Reason.NO_TWIN_RUNS, runs.stream()));
    }

    Optional<Objection> noTripletOf(Tile honour) {
        List<List<Tile>> needed = List.of(List.of(honour));
        List<List<Tile>> otherWinds =
                sets(set -> honour.isIn(Kinds.WINDS) && set.first().isIn(Kinds.WINDS));
        if (counts.count(honour) == 2) {
            return Optional.of(Objection.of(Reason.ONLY_A_PAIR, List.of(), needed));
        }
        return Optional.of(
                Objection.of(otherWinds.isEmpty() ? Reason.NO_TRIPLET : Reason.OTHER_WIND, otherWinds, needed));
    }

    Optional<Objection> notSevenPairs() {
        return groups(Reason.UNPAIRED, kindsHeld(copies -> copies % 2 == 1))
                .or(() -> groups(Reason.REPEATED_PAIR, kindsHeld(copies -> copies == Tile.COPIES)));
    }

    Optional<Objection> fewConcealedTriplets(int needed) {
        List<List<Tile>> triplets = sets(set -> !set.isRun());
        if (facts.concealedTriplets() >= needed) {
            return Optional.empty();
        }
        if (triplets.size() < needed) {
            return Optional.of(Objection.of(Reason.FEW_TRIPLETS, triplets));
        }
        boolean isOpenedByRon = facts.waited(Wait.SHANPON) && !facts.isTsumo();
        if (isOpenedByRon && facts.concealedTriplets() + 1 == needed) {
            return groups(
                    Reason.OPENED_BY_RON,
                    Stream.of(reading.sets().get(reading.completed()).tiles()));
        }
        Stream<Meld> called = win.hand().melds().stream()
                .filter(meld -> meld.isOpen() && !meld.group().isRun());
        return groups(Reason.CALLED_TRIPLET, called.map(Meld::tiles));
    }

    Optional<Objection> fewKans() {
        return Optional.of(Objection.of(Reason.FEW_KANS, sets(set -> set.shape() == Group.Shape.KAN)));
    }

    /** For the same run, or the same triplet, in each suit. */
    Optional<Objection> notInThreeSuits(Group.Shape shape) {
        int lastRank = shape == Group.Shape.RUN ? 7 : 9;
        return lacksGroups(IntStream.rangeClosed(1, lastRank)
                .mapToObj(rank -> NUMBERED.stream()
                        .map(suit -> set(shape, Tile.of(suit, rank)))
                        .toList()));
    }

    Optional<Objection> noFullStraight() {
        return lacksGroups(NUMBERED.stream()
                .map(suit -> Stream.of(1, 4, 7)
                        .map(rank -> set(Group.Shape.RUN, Tile.of(suit, rank)))
                        .toList()));
    }

    Optional<Objection> notAllTriplets(long honours) {
        return lacksGroups(Stream.of(Kinds.tilesOf(honours).stream()
                .map(kind -> set(Group.Shape.TRIPLET, kind))
                .toList()));
    }

    /** For a pair of one of these honours, and a triplet of each other. */
    Optional<Objection> notTripletsAndPair(long honours) {
        return lacksGroups(Kinds.tilesOf(honours).stream()
                .map(pair -> Kinds.tilesOf(honours).stream()
                        .map(kind -> Collections.nCopies(kind == pair ? 2 : 3, kind))
                        .toList()));
    }

    Optional<Objection> missingOrphans() {
        return lacksTiles(Kinds.tilesOf(Kinds.ORPHANS).stream());
    }

    Optional<Objection> missingGates() {
        Suit suit = longestSuit();
        return lacksTiles(NINE_GATES.stream().map(rank -> Tile.of(suit, rank)));
    }

    /** The sets and the pair. */
    List<List<Tile>> allGroups() {
        if (!facts.is(Interpretation.Form.SETS)) {
            return kindsHeld(copies -> copies > 0).toList();
        }
        return Stream.concat(sets(set -> true).stream(), Stream.of(pair())).toList();
    }

    /** Compares the hand with the nearest of the patterns that would make the yaku. A kan stands for its triplet. */
    private Optional<Objection> lacksGroups(Stream<List<List<Tile>>> patterns) {
        List<List<Tile>> groups = allGroups().stream()
                .map(group -> group.stream().limit(3).toList())
                .toList();
        List<List<Tile>> nearest = patterns.max(Comparator.comparingLong(
                        pattern -> pattern.stream().filter(groups::contains).count()))
                .orElseThrow();
        List<List<Tile>> held = nearest.stream().filter(groups::contains).toList();
        List<List<Tile>> needed =
                nearest.stream().filter(group -> !groups.contains(group)).toList();
        return Optional.of(Objection.of(held.isEmpty() ? Reason.LACKS_EVERY_GROUP : Reason.LACKS_GROUPS, held, needed));
    }

    private Optional<Objection> lacksTiles(Stream<Tile> pattern) {
        List<Tile> missing = new ArrayList<>(pattern.toList());
        tiles.forEach(tile -> missing.remove(tile.kind()));
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of(Objection.of(Reason.LACKS_TILES, List.of(), List.of(missing)));
    }

    private static Optional<Objection> groups(Reason reason, Stream<List<Tile>> atFault) {
        List<List<Tile>> groups = atFault.toList();
        return groups.isEmpty() ? Optional.empty() : Optional.of(Objection.of(reason, groups));
    }

    private List<List<Tile>> sets(Predicate<Group> wanted) {
        return reading.sets().stream().filter(wanted).map(Group::tiles).toList();
    }

    private List<Tile> pair() {
        return List.of(reading.pair(), reading.pair());
    }

    private Stream<List<Tile>> kindsHeld(IntPredicate copies) {
        return Tile.KINDS.stream()
                .filter(kind -> copies.test(counts.count(kind)))
                .map(kind -> Collections.nCopies(counts.count(kind), kind));
    }

    private Suit longestSuit() {
        return Collections.max(
                NUMBERED, Comparator.comparingInt(suit -> inSuit(suit).size()));
    }

    private List<Tile> inSuit(Suit suit) {
        return tiles.stream().filter(tile -> tile.suit() == suit).toList();
    }

    private static List<Tile> set(Group.Shape shape, Tile first) {
        return new Group(shape, first, false).tiles();
    }
}
