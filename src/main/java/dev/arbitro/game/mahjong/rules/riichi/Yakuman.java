package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.Kinds.DRAGONS;
import static dev.arbitro.game.mahjong.rules.Kinds.GREENS;
import static dev.arbitro.game.mahjong.rules.Kinds.HONOURS;
import static dev.arbitro.game.mahjong.rules.Kinds.TERMINALS;
import static dev.arbitro.game.mahjong.rules.Kinds.WINDS;

import java.util.function.Predicate;

/** The limit hands: each with its multiple where {@link Rule#DOUBLE_YAKUMAN} is played, and its rule. */
@SuppressWarnings("ImmutableEnumChecker") // The rules are stateless.
public enum Yakuman implements Merit {
    TENHOU(1, hand -> hand.claims(Claim.TENHOU)),
    CHIIHOU(1, hand -> hand.claims(Claim.CHIIHOU)),
    KOKUSHI(1, hand -> hand.is(Reading.Form.THIRTEEN_ORPHANS) && !hand.waited(Wait.TANKI)),
    KOKUSHI_13(2, hand -> hand.is(Reading.Form.THIRTEEN_ORPHANS) && hand.waited(Wait.TANKI)),
    SUUANKOU(1, hand -> hand.concealedTriplets() == 4 && !hand.waited(Wait.TANKI)),
    SUUANKOU_TANKI(2, hand -> hand.concealedTriplets() == 4 && hand.waited(Wait.TANKI)),
    DAISANGEN(1, hand -> hand.tripletsOf(DRAGONS) == 3),
    SHOUSUUSHII(1, hand -> hand.tripletsOf(WINDS) == 3 && hand.pairIsOf(WINDS)),
    DAISUUSHII(2, hand -> hand.tripletsOf(WINDS) == 4),
    TSUUIISOU(1, hand -> hand.hasOnly(HONOURS)),
    CHINROUTOU(1, hand -> hand.hasOnly(TERMINALS)),
    RYUUIISOU(1, hand -> hand.hasOnly(GREENS)),
    CHUUREN(1, hand -> hand.hasNineGates() && !hand.waitedOnNineGates()),
    JUNSEI_CHUUREN(2, Facts::waitedOnNineGates),
    SUUKANTSU(1, hand -> hand.kans() == 4);

    private final int multiple;
    private final Predicate<Facts> rule;

    Yakuman(int multiple, Predicate<Facts> rule) {
        this.multiple = multiple;
        this.rule = rule;
    }

    /** How many yakuman this one is worth to a hand: 0 if the hand lacks it. */
    int multipleIn(Facts hand) {
        if (!rule.test(hand)) {
            return 0;
        }
        return hand.plays(Rule.DOUBLE_YAKUMAN) ? multiple : 1;
    }
}
