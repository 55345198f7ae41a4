package dev.arbitro.game.mahjong.rules.chinese;

import static java.lang.Long.bitCount;

import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.stream.Stream;

/** Something that can be counted in an arranged hand. A kong is also a pung. */
public enum Measure {
    CHOWS(Kinds.NUMBERS),
    PUNGS,
    /** Concealed kongs among them. */
    CONCEALED_PUNGS,
    KONGS,
    CONCEALED_KONGS,
    WIND_PUNGS(Kinds.WINDS),
    DRAGON_PUNGS(Kinds.DRAGONS),
    SEAT_PUNGS(Kinds.WINDS),
    ROUND_PUNGS(Kinds.WINDS),
    /** Pungs of terminals, and of winds that are neither the seat's nor the round's, nor one of three. */
    PLAIN_ORPHAN_PUNGS(Kinds.TERMINALS | Kinds.WINDS),
    /** A concealed kong is not melded. */
    MELDED_SETS,
    /** Of the three numbered ones. */
    SUITS(Kinds.NUMBERS),
    /** This and the next three count kinds. */
    HONOURS(Kinds.HONOURS),
    WINDS(Kinds.WINDS),
    DRAGONS(Kinds.DRAGONS),
    TERMINALS(Kinds.TERMINALS),
    /** The most kinds of which each follows the one before. */
    RANKS_IN_A_ROW(Kinds.NUMBERS),
    KNITTED_TILES(Kinds.NUMBERS),
    /** Four alike that are no kong. */
    HOGS,
    /** Flowers and seasons together. */
    BONUS_TILES,
    FLOWERS,
    SEASONS,
    OWN_FLOWERS,
    OWN_SEASONS;

    private final long kinds;

    Measure() {
        this(-1);
    }

    Measure(long kinds) {
        this.kinds = kinds;
    }

    /** The kinds of which a hand needs one to have any of this. */
    long kinds() {
        return kinds;
    }

    boolean countsPungs() {
        return compareTo(PUNGS) >= 0 && compareTo(PLAIN_ORPHAN_PUNGS) <= 0;
    }

    boolean countsSets() {
        return compareTo(MELDED_SETS) <= 0;
    }

    int in(Arrangement hand) {
        return switch (this) {
            case CHOWS -> hand.chows();
            case MELDED_SETS -> hand.meldedSets();
            case SUITS -> Kinds.suitsIn(hand.kinds());
            case HONOURS, WINDS, DRAGONS, TERMINALS -> bitCount(hand.kinds() & kinds);
            case RANKS_IN_A_ROW -> inARow(hand.kinds() & kinds);
            case KNITTED_TILES -> hand.knittedTiles();
            case HOGS -> hand.all().quads() - bitCount(hand.kongs());
            case BONUS_TILES -> hand.situation().flowers().count();
            case FLOWERS, SEASONS ->
                hand.situation().flowers().of(this == SEASONS).size();
            case OWN_FLOWERS, OWN_SEASONS -> owns(hand.situation(), this == OWN_SEASONS) ? 1 : 0;
            default -> bitCount(pungsIn(hand));
        };
    }

    /** The groups that were counted, where pointing at them helps. */
    List<List<Tile>> groupsIn(Arrangement hand) {
        return switch (this) {
            case CHOWS ->
                hand.chows() == 0
                        ? List.of()
                        : Stream.concat(hand.strands().stream(), hand.setsThat(Group::isRun).stream())
                                .toList();
            case MELDED_SETS -> hand.setsThat(Group::open);
            case KNITTED_TILES -> hand.strands();
            case HOGS ->
                Tile.KINDS.stream()
                        .filter(kind -> hand.all().count(kind) == Tile.COPIES && !kind.isIn(hand.kongs()))
                        .map(kind -> hand.tilesIn(kind.bit()))
                        .toList();
            default ->
                countsPungs() ? hand.setsThat(set -> !set.isRun() && set.first().isIn(pungsIn(hand))) : List.of();
        };
    }

    private long pungsIn(Arrangement hand) {
        return switch (this) {
            case CONCEALED_PUNGS -> hand.concealedPungs();
            case KONGS -> hand.kongs();
            case CONCEALED_KONGS -> hand.concealedKongs();
            case SEAT_PUNGS -> hand.pungs() & hand.situation().seat().tile().bit();
            case ROUND_PUNGS -> hand.pungs() & hand.situation().round().tile().bit();
            case PLAIN_ORPHAN_PUNGS -> hand.pungs() & kinds & ~scoringWinds(hand);
            default -> hand.pungs() & kinds;
        };
    }

    private static long scoringWinds(Arrangement hand) {
        Situation situation = hand.situation();
        return bitCount(hand.pungs() & Kinds.WINDS) >= 3
                ? Kinds.WINDS
                : situation.seat().tile().bit() | situation.round().tile().bit();
    }

    private static boolean owns(Situation situation, boolean season) {
        return situation
                .flowers()
                .named()
                .contains(Flower.of(season, situation.seat().ordinal() + 1));
    }

    private static int inARow(long kinds) {
        int length = 0;
        for (long ends = kinds; ends != 0; ends &= (ends << 1) & ~Kinds.ofRanks(1)) {
            length++;
        }
        return length;
    }
}
