package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.riichi.Objection.Reason;
import java.util.List;
import java.util.Optional;

/** Finds why a complete hand does not score a yaku. It reads the hand again, so that {@link Scorer} pays nothing for it. */
public final class ClaimCheck {
    private final Win win;
    private final List<Award> awards;
    private final ReadingFacts scored;
    private final List<ReadingFacts> readings;

    /** The reading and the awards are the verdict's. A hand with no yaku has no awards. */
    public ClaimCheck(Win win, RiichiRules rules, Interpretation reading, List<Award> awards) {
        WinFacts facts = WinFacts.of(win, rules);
        this.win = win;
        this.awards = awards;
        this.scored = new ReadingFacts(facts, reading);
        this.readings =
                Interpretation.allOf(
                                facts.concealed(),
                                win.hand().melds(),
                                win.tile().kind(),
                                win.situation().isTsumo())
                        .stream()
                        .map(other -> new ReadingFacts(facts, other))
                        .toList();
    }

    /** Nothing if the hand scores it. */
    public Optional<Objection> objectionTo(HanSource claim) {
        if (isAwarded(claim)) {
            return Optional.empty();
        }
        if (holds(claim, scored)) {
            return Optional.of(Objection.of(whyLeftOut(claim)));
        }
        return higherForm(claim).or(() -> poorerReading(claim)).or(() -> ownObjection(claim));
    }

    private boolean isAwarded(HanSource claim) {
        return awards.stream().anyMatch(award -> award.hanSource() == claim);
    }

    private Reason whyLeftOut(HanSource claim) {
        if (isAwarded(Yaku.RENHOU)) {
            return Reason.UNDER_RENHOU;
        }
        return claim == Yaku.RENHOU ? Reason.RENHOU_PAYS_LESS : Reason.UNDER_YAKUMAN;
    }

    private Optional<Objection> higherForm(HanSource claim) {
        // Thirteen orphans meets the rule of honroutou, but is no higher form of any yaku.
        if (claim instanceof Yaku && scored.is(Interpretation.Form.THIRTEEN_ORPHANS)) {
            return Optional.empty();
        }
        return claim.higherForms().stream()
                .filter(form -> holds(form, scored))
                .findFirst()
                // A yakuman or renhou takes the place of the higher form too.
                .map(form -> isAwarded(form) ? form : awards.get(0).hanSource())
                .map(Objection::countsAs);
    }

    private Optional<Objection> poorerReading(HanSource claim) {
        return readings.stream()
                .filter(reading -> holds(claim, reading))
                .findFirst()
                .map(reading -> Objection.of(Reason.OTHER_READING, new Objections(win, reading).allGroups()));
    }

    private Optional<Objection> ownObjection(HanSource claim) {
        Objections hand = new Objections(win, scored);
        if (claim instanceof Yaku yaku) {
            return yaku.objection(hand);
        }
        return claim instanceof Yakuman yakuman
                ? yakuman.objection(hand)
                : Optional.of(Objection.of(Reason.NOT_DECLARED));
    }

    private static boolean holds(HanSource claim, ReadingFacts hand) {
        if (claim instanceof Yaku yaku) {
            return (Yaku.metBy(hand) & yaku.bit()) != 0 && yaku.han(hand.isClosed()) > 0;
        }
        return claim instanceof Yakuman yakuman && (Yakuman.metBy(hand) & yakuman.bit()) != 0;
    }
}
