package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.Kinds.DRAGONS;
import static dev.arbitro.game.mahjong.rules.Kinds.GREENS;
import static dev.arbitro.game.mahjong.rules.Kinds.HONOURS;
import static dev.arbitro.game.mahjong.rules.Kinds.TERMINALS;
import static dev.arbitro.game.mahjong.rules.Kinds.WINDS;

import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Objection.Reason;
import java.util.List;
import java.util.Optional;

/** The limit hands: each with its multiple where {@link RuleOption#DOUBLE_YAKUMAN} is played, and then its rule. */
public enum Yakuman implements HanSource {
    TENHOU(1),
    CHIIHOU(1),
    KOKUSHI(1),
    KOKUSHI_13(2),
    SUUANKOU(1),
    SUUANKOU_TANKI(2),
    DAISANGEN(1),
    SHOUSUUSHII(1),
    DAISUUSHII(2),
    TSUUIISOU(1),
    CHINROUTOU(1),
    RYUUIISOU(1),
    CHUUREN(1),
    JUNSEI_CHUUREN(2),
    SUUKANTSU(1);

    private final int multiple;

    Yakuman(int multiple) {
        this.multiple = multiple;
    }

    /** The rules, as the set of those that a hand meets, one bit each. */
    static int metBy(ReadingFacts hand) {
        return TENHOU.when(hand.claims(Claim.TENHOU))
                | CHIIHOU.when(hand.claims(Claim.CHIIHOU))
                | KOKUSHI.when(hand.is(Interpretation.Form.THIRTEEN_ORPHANS) && !hand.waited(Wait.TANKI))
                | KOKUSHI_13.when(hand.is(Interpretation.Form.THIRTEEN_ORPHANS) && hand.waited(Wait.TANKI))
                | SUUANKOU.when(hand.concealedTriplets() == 4 && !hand.waited(Wait.TANKI))
                | SUUANKOU_TANKI.when(hand.concealedTriplets() == 4 && hand.waited(Wait.TANKI))
                | DAISANGEN.when(hand.tripletsOf(DRAGONS) == 3)
                | SHOUSUUSHII.when(hand.tripletsOf(WINDS) == 3 && hand.pairIsOf(WINDS))
                | DAISUUSHII.when(hand.tripletsOf(WINDS) == 4)
                | TSUUIISOU.when(hand.hasOnly(HONOURS))
                | CHINROUTOU.when(hand.hasOnly(TERMINALS))
                | RYUUIISOU.when(hand.hasOnly(GREENS))
                | CHUUREN.when(hand.hasNineGates() && !hand.waitedOnNineGates())
                | JUNSEI_CHUUREN.when(hand.waitedOnNineGates())
                | SUUKANTSU.when(hand.kans() == 4);
    }

    /** Why a hand fails the rule above, where it has none of the {@link #higherForms}. Scoring never calls this. */
    Optional<Objection> objection(Objections hand) {
        return switch (this) {
            case TENHOU, CHIIHOU -> Optional.of(Objection.of(Reason.NOT_DECLARED));
            case KOKUSHI, KOKUSHI_13 ->
                hand.tilesOf(Kinds.SIMPLES, Reason.HAS_SIMPLES)
                        .or(hand::missingOrphans)
                        .or(() -> hand.winningTile(Reason.NOT_EVERY_WAIT));
            case SUUANKOU, SUUANKOU_TANKI ->
                hand.noSets().or(() -> hand.fewConcealedTriplets(4)).or(() -> hand.winningTile(Reason.NOT_PAIR_WAIT));
            case DAISANGEN -> hand.noSets().or(() -> hand.notAllTriplets(DRAGONS));
            case SHOUSUUSHII -> hand.noSets().or(() -> hand.notTripletsAndPair(WINDS));
            case DAISUUSHII -> hand.noSets().or(() -> hand.notAllTriplets(WINDS));
            case TSUUIISOU -> hand.tilesOf(~HONOURS, Reason.HAS_NUMBERS);
            case CHINROUTOU ->
                hand.tilesOf(Kinds.SIMPLES, Reason.HAS_SIMPLES).or(() -> hand.tilesOf(HONOURS, Reason.HAS_HONOURS));
            case RYUUIISOU -> hand.tilesOf(~GREENS, Reason.NOT_GREEN);
            case CHUUREN, JUNSEI_CHUUREN ->
                hand.melds()
                        .or(hand::otherSuits)
                        .or(() -> hand.tilesOf(HONOURS, Reason.HAS_HONOURS))
                        .or(hand::missingGates)
                        .or(() -> hand.winningTile(Reason.NOT_EVERY_WAIT));
            case SUUKANTSU -> hand.fewKans();
        };
    }

    @Override
    public List<HanSource> higherForms() {
        return switch (this) {
            case KOKUSHI -> List.of(KOKUSHI_13);
            case SUUANKOU -> List.of(SUUANKOU_TANKI);
            case SHOUSUUSHII -> List.of(DAISUUSHII);
            case CHUUREN -> List.of(JUNSEI_CHUUREN);
            default -> List.of();
        };
    }

    public boolean needsClosedHand() {
        return switch (this) {
            case TENHOU, CHIIHOU, KOKUSHI, KOKUSHI_13, SUUANKOU, SUUANKOU_TANKI, CHUUREN, JUNSEI_CHUUREN -> true;
            default -> false;
        };
    }

    int bit() {
        return 1 << ordinal();
    }

    private int when(boolean met) {
        return met ? bit() : 0;
    }

    public int multiple(RiichiRules rules) {
        return rules.has(RuleOption.DOUBLE_YAKUMAN) ? multiple : 1;
    }
}
