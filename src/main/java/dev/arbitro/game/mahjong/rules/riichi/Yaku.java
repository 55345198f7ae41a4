package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.Kinds.DRAGONS;
import static dev.arbitro.game.mahjong.rules.Kinds.HONOURS;
import static dev.arbitro.game.mahjong.rules.Kinds.ORPHANS;
import static dev.arbitro.game.mahjong.rules.Kinds.SIMPLES;
import static dev.arbitro.game.mahjong.rules.Kinds.TERMINALS;
import static dev.arbitro.game.mahjong.rules.Kinds.hasOneFourSeven;
import static dev.arbitro.game.mahjong.rules.Kinds.hasRankInAllSuits;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.function.Predicate;

/** The yaku that are counted in han: each with its han in a closed hand, its han in an open one, and its rule. */
@SuppressWarnings("ImmutableEnumChecker") // The rules are stateless.
public enum Yaku implements Merit {
    RIICHI(1, 0, hand -> hand.claims(Claim.RIICHI) && !hand.claims(Claim.DOUBLE_RIICHI)),
    DOUBLE_RIICHI(2, 0, hand -> hand.claims(Claim.DOUBLE_RIICHI)),
    IPPATSU(1, 0, hand -> hand.claims(Claim.IPPATSU)),
    MENZEN_TSUMO(1, 0, Facts::isTsumo),
    HAITEI(1, 1, hand -> hand.claims(Claim.HAITEI)),
    HOUTEI(1, 1, hand -> hand.claims(Claim.HOUTEI)),
    RINSHAN(1, 1, hand -> hand.claims(Claim.RINSHAN)),
    CHANKAN(1, 1, hand -> hand.claims(Claim.CHANKAN)),

    PINFU(1, 0, hand -> hand.runs() == 4 && hand.waited(Wait.RYANMEN) && !hand.hasValuePair()),
    TANYAO(1, 1, hand -> hand.hasOnly(SIMPLES) && (hand.isClosed() || hand.plays(Rule.OPEN_TANYAO))),
    IIPEIKOU(1, 0, hand -> hand.twinRuns() == 1),
    HAKU(1, 1, hand -> hand.hasTriplet(Tile.WHITE)),
    HATSU(1, 1, hand -> hand.hasTriplet(Tile.GREEN)),
    CHUN(1, 1, hand -> hand.hasTriplet(Tile.RED)),
    SEAT_WIND(1, 1, hand -> hand.hasTriplet(hand.seatWind())),
    ROUND_WIND(1, 1, hand -> hand.hasTriplet(hand.roundWind())),

    CHIITOITSU(2, 0, hand -> hand.is(Reading.Form.SEVEN_PAIRS)),
    TOITOI(2, 2, hand -> hand.is(Reading.Form.SETS) && hand.runs() == 0),
    SANANKOU(2, 2, hand -> hand.concealedTriplets() == 3),
    SANKANTSU(2, 2, hand -> hand.kans() == 3),
    SANSHOKU_DOUJUN(2, 1, hand -> hasRankInAllSuits(hand.runStarts())),
    SANSHOKU_DOUKOU(2, 2, hand -> hasRankInAllSuits(hand.triplets())),
    ITTSU(2, 1, hand -> hasOneFourSeven(hand.runStarts())),
    CHANTA(2, 1, hand -> hand.runs() > 0 && hand.hasAny(HONOURS) && hand.everyGroupHas(ORPHANS)),
    HONROUTOU(2, 2, hand -> hand.hasOnly(ORPHANS)),
    SHOUSANGEN(2, 2, hand -> hand.tripletsOf(DRAGONS) == 2 && hand.pairIsOf(DRAGONS)),

    JUNCHAN(3, 2, hand -> hand.runs() > 0 && hand.everyGroupHas(TERMINALS)),
    HONITSU(3, 2, hand -> hand.suits() == 1 && hand.hasAny(HONOURS)),
    RYANPEIKOU(3, 0, hand -> hand.twinRuns() == 2),
    CHINITSU(6, 5, hand -> hand.suits() == 1 && !hand.hasAny(HONOURS)),

    /** Stands alone: nothing is added to it, not even dora. */
    RENHOU(5, 0, hand -> hand.claims(Claim.RENHOU) && hand.plays(Rule.RENHOU));

    private final int closedHan;
    private final int openHan;
    private final Predicate<Facts> rule;

    Yaku(int closedHan, int openHan, Predicate<Facts> rule) {
        this.closedHan = closedHan;
        this.openHan = openHan;
        this.rule = rule;
    }

    public int closedHan() {
        return closedHan;
    }

    /** What this yaku is worth to a hand: 0 if the hand lacks it. */
    int hanIn(Facts hand) {
        int han = hand.isClosed() ? closedHan : openHan;
        return han > 0 && rule.test(hand) ? han : 0;
    }
}
