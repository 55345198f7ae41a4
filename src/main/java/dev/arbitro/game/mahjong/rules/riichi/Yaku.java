package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.Kinds.DRAGONS;
import static dev.arbitro.game.mahjong.rules.Kinds.HONOURS;
import static dev.arbitro.game.mahjong.rules.Kinds.ORPHANS;
import static dev.arbitro.game.mahjong.rules.Kinds.SIMPLES;
import static dev.arbitro.game.mahjong.rules.Kinds.TERMINALS;
import static dev.arbitro.game.mahjong.rules.Kinds.hasOneFourSeven;
import static dev.arbitro.game.mahjong.rules.Kinds.hasRankInAllSuits;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Objection.Reason;
import java.util.List;
import java.util.Optional;

/** The yaku that are counted in han: each with its han in a closed hand and in an open one, and then its rule. */
public enum Yaku implements HanSource {
    RIICHI(1, 0),
    DOUBLE_RIICHI(2, 0),
    IPPATSU(1, 0),
    MENZEN_TSUMO(1, 0),
    HAITEI(1, 1),
    HOUTEI(1, 1),
    RINSHAN(1, 1),
    CHANKAN(1, 1),

    PINFU(1, 0),
    TANYAO(1, 1),
    IIPEIKOU(1, 0),
    HAKU(1, 1),
    HATSU(1, 1),
    CHUN(1, 1),
    SEAT_WIND(1, 1),
    ROUND_WIND(1, 1),

    CHIITOITSU(2, 0),
    TOITOI(2, 2),
    SANANKOU(2, 2),
    SANKANTSU(2, 2),
    SANSHOKU_DOUJUN(2, 1),
    SANSHOKU_DOUKOU(2, 2),
    ITTSU(2, 1),
    CHANTA(2, 1),
    HONROUTOU(2, 2),
    SHOUSANGEN(2, 2),

    JUNCHAN(3, 2),
    HONITSU(3, 2),
    RYANPEIKOU(3, 0),
    CHINITSU(6, 5),

    /** Stands alone: nothing is added to it, not even dora. */
    RENHOU(5, 0);

    private final int closedHan;
    private final int openHan;

    Yaku(int closedHan, int openHan) {
        this.closedHan = closedHan;
        this.openHan = openHan;
    }

    public int closedHan() {
        return closedHan;
    }

    /**
     * The rules, as the set of those that a hand meets, one bit each. They are one expression because a call
     * for each would add a third to the time that scoring takes.
     */
    static int metBy(ReadingFacts hand) {
        return RIICHI.when(hand.claims(Claim.RIICHI) && !hand.claims(Claim.DOUBLE_RIICHI))
                | DOUBLE_RIICHI.when(hand.claims(Claim.DOUBLE_RIICHI))
                | IPPATSU.when(hand.claims(Claim.IPPATSU))
                | MENZEN_TSUMO.when(hand.isTsumo())
                | HAITEI.when(hand.claims(Claim.HAITEI))
                | HOUTEI.when(hand.claims(Claim.HOUTEI))
                | RINSHAN.when(hand.claims(Claim.RINSHAN))
                | CHANKAN.when(hand.claims(Claim.CHANKAN))
                | PINFU.when(hand.runs() == 4 && hand.waited(Wait.RYANMEN) && !hand.hasValuePair())
                | TANYAO.when(hand.hasOnly(SIMPLES) && (hand.isClosed() || hand.plays(RuleOption.OPEN_TANYAO)))
                | IIPEIKOU.when(hand.twinRuns() == 1)
                | HAKU.when(hand.hasTriplet(Tile.WHITE))
                | HATSU.when(hand.hasTriplet(Tile.GREEN))
                | CHUN.when(hand.hasTriplet(Tile.RED))
                | SEAT_WIND.when(hand.hasTriplet(hand.seatWind()))
                | ROUND_WIND.when(hand.hasTriplet(hand.roundWind()))
                | CHIITOITSU.when(hand.is(Interpretation.Form.SEVEN_PAIRS))
                | TOITOI.when(hand.is(Interpretation.Form.SETS) && hand.runs() == 0)
                | SANANKOU.when(hand.concealedTriplets() == 3)
                | SANKANTSU.when(hand.kans() == 3)
                | SANSHOKU_DOUJUN.when(hasRankInAllSuits(hand.runStarts()))
                | SANSHOKU_DOUKOU.when(hasRankInAllSuits(hand.triplets()))
                | ITTSU.when(hasOneFourSeven(hand.runStarts()))
                | CHANTA.when(hand.runs() > 0 && hand.hasAny(HONOURS) && hand.everyGroupHas(ORPHANS))
                | HONROUTOU.when(hand.hasOnly(ORPHANS))
                | SHOUSANGEN.when(hand.tripletsOf(DRAGONS) == 2 && hand.pairIsOf(DRAGONS))
                | JUNCHAN.when(hand.runs() > 0 && hand.everyGroupHas(TERMINALS))
                | HONITSU.when(hand.suits() == 1 && hand.hasAny(HONOURS))
                | RYANPEIKOU.when(hand.twinRuns() == 2)
                | CHINITSU.when(hand.suits() == 1 && !hand.hasAny(HONOURS))
                | RENHOU.when(hand.claims(Claim.RENHOU) && hand.plays(RuleOption.RENHOU));
    }

    /** Why a hand fails the rule above, where it has none of the {@link #higherForms}. Scoring never calls this. */
    Optional<Objection> objection(Objections hand) {
        Optional<Objection> open = openHan == 0 ? hand.calledSets() : Optional.empty();
        return open.or(() -> switch (this) {
            case RIICHI, DOUBLE_RIICHI, IPPATSU, HAITEI, HOUTEI, RINSHAN, CHANKAN ->
                Optional.of(Objection.of(Reason.NOT_DECLARED));
            case MENZEN_TSUMO -> hand.winningTile(Reason.NOT_SELF_DRAWN);
            case PINFU -> hand.noSets().or(hand::triplets).or(hand::valuePair).or(hand::narrowWait);
            case TANYAO ->
                hand.tilesOf(ORPHANS, Reason.HAS_ORPHANS).or(() -> Optional.of(Objection.of(Reason.OPEN_TANYAO)));
            case IIPEIKOU, RYANPEIKOU -> hand.noSets().or(hand::noRun).or(hand::fewTwinRuns);
            case HAKU -> hand.noTripletOf(Tile.WHITE);
            case HATSU -> hand.noTripletOf(Tile.GREEN);
            case CHUN -> hand.noTripletOf(Tile.RED);
            case SEAT_WIND -> hand.noTripletOf(hand.facts().seatWind());
            case ROUND_WIND -> hand.noTripletOf(hand.facts().roundWind());
            case CHIITOITSU -> hand.melds().or(hand::notSevenPairs);
            case TOITOI -> hand.noSets().or(hand::runs);
            case SANANKOU -> hand.noSets().or(() -> hand.fewConcealedTriplets(3));
            case SANKANTSU -> hand.fewKans();
            case SANSHOKU_DOUJUN -> hand.noSets().or(hand::noRun).or(() -> hand.notInThreeSuits(Group.Shape.RUN));
            case SANSHOKU_DOUKOU -> hand.noSets().or(() -> hand.notInThreeSuits(Group.Shape.TRIPLET));
            case ITTSU -> hand.noSets().or(hand::noRun).or(hand::noFullStraight);
            case CHANTA -> hand.noSets().or(() -> hand.groupsWithout(ORPHANS, Reason.GROUP_OF_SIMPLES));
            case HONROUTOU -> hand.tilesOf(SIMPLES, Reason.HAS_SIMPLES);
            case SHOUSANGEN -> hand.noSets().or(() -> hand.notTripletsAndPair(DRAGONS));
            case JUNCHAN -> hand.noSets().or(() -> hand.groupsWithout(TERMINALS, Reason.GROUP_WITHOUT_TERMINAL));
            case HONITSU -> hand.otherSuits();
            case CHINITSU -> hand.otherSuits().or(() -> hand.tilesOf(HONOURS, Reason.HAS_HONOURS));
            case RENHOU ->
                Optional.of(
                        Objection.of(hand.facts().claims(Claim.RENHOU) ? Reason.NOT_IN_RULES : Reason.NOT_DECLARED));
        });
    }

    @Override
    public List<HanSource> higherForms() {
        return switch (this) {
            case RIICHI -> List.of(DOUBLE_RIICHI);
            case IIPEIKOU, CHIITOITSU -> List.of(RYANPEIKOU);
            case SANANKOU -> List.of(Yakuman.SUUANKOU, Yakuman.SUUANKOU_TANKI);
            case SANKANTSU -> List.of(Yakuman.SUUKANTSU);
            case CHANTA -> List.of(JUNCHAN, HONROUTOU);
            case SHOUSANGEN -> List.of(Yakuman.DAISANGEN);
            case JUNCHAN -> List.of(Yakuman.CHINROUTOU);
            case HONITSU -> List.of(CHINITSU, Yakuman.TSUUIISOU);
            default -> List.of();
        };
    }

    private int when(boolean met) {
        return met ? bit() : 0;
    }

    int bit() {
        return 1 << ordinal();
    }

    /** What it is worth to a hand that has it: 0 if it needs a closed hand and this one is open. */
    public int han(boolean closed) {
        return closed ? closedHan : openHan;
    }
}
