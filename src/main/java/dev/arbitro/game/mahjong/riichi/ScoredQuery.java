package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.USAGE;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Furiten;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import java.util.List;
import java.util.Optional;

/** A query with its verdict, from which a reply can ask what would happen if one thing were different. */
public record ScoredQuery(RiichiQuery query, RuleChoice choice, Verdict verdict) {
    static ScoredQuery of(RiichiQuery query, RuleChoice choice) {
        return new ScoredQuery(
                query, choice, Scorer.judge(query.win(), query.table().rules(choice.set())));
    }

    /** The query that a button with this word of {@link ButtonChanges} leads to, unless it would be a contradiction. */
    Optional<ScoredQuery> after(String change) {
        return ButtonChanges.apply(pinned(), change)
                .map(changed ->
                        of(changed, new RuleChoice(changed.table().ruleSet().orElseThrow(), RuleChoice.Source.TEXT)));
    }

    /** A change that the other words rule out, or that makes the ron furiten, changes nothing. */
    int totalAfter(String change) {
        return after(change)
                .filter(changed -> changed.discardedWaits().isEmpty())
                .orElse(this)
                .total();
    }

    /** A sentence on the rule sets under which it would pay otherwise, if there are any. */
    Optional<Text> underOtherRules() {
        return Alternatives.ruleSets(query.table().players(), total(), set -> totalAfter(ButtonChanges.rules(set)));
    }

    /** The waits among the winner's discards that forbid this win. None for a tsumo. */
    List<Tile> discardedWaits() {
        List<Tile> discards = query.typedSituation().discards();
        return discards.isEmpty() || situation().isTsumo() ? List.of() : Furiten.discardedWaits(query.hand(), discards);
    }

    int doraCount() {
        Situation situation = situation();
        return situation
                .dora()
                .countIn(
                        situation.withKita(TileCounts.of(query.fullHand().tiles())),
                        query.table().players());
    }

    /** It names the rule set, so that a later change of the chat's setting cannot alter what a button does. */
    String commandLine() {
        return USAGE.line(pinned().text());
    }

    /** The line to offer as a repair. It leaves out the {@code unused:} words, which only buttons need. */
    String repairLine() {
        return USAGE.line(pinned().with(query.typedSituation().withoutUnused()).text());
    }

    private RiichiQuery pinned() {
        return query.with(query.table().withRuleSet(choice.set()));
    }

    RiichiRules rules() {
        return query.table().rules(choice.set());
    }

    Situation situation() {
        return query.typedSituation().situation();
    }

    boolean isWin() {
        return verdict instanceof Verdict.Score && discardedWaits().isEmpty();
    }

    Payment payment(Verdict.Score score) {
        Situation situation = situation();
        return query.table().payment(score.value(), situation.isDealer(), situation.isTsumo());
    }

    /** All that the winner collects: nothing without a win. */
    int total() {
        return verdict instanceof Verdict.Score score ? query.table().total(payment(score)) : 0;
    }
}
