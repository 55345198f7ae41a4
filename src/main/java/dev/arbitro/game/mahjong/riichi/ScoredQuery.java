package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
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

    /** The other tiles that it may have been won on, where that would change the total. None if the tile was given. */
    List<Tile> tilesThatPayOtherwise() {
        return query.isTileAssumed()
                ? query.concealedKinds().stream()
                        .filter(kind -> totalOn(kind) != total())
                        .toList()
                : List.of();
    }

    /** A tile that the other words rule out changes nothing. */
    int totalOn(Tile winning) {
        return after(ButtonChanges.winningTile(winning)).orElse(this).total();
    }

    /** It names the rule set, so that a later change of the chat's setting cannot alter what a button does. */
    String commandLine() {
        return RiichiCommand.USAGE.line(pinned().text());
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
        return verdict instanceof Verdict.Score;
    }

    Payment payment(Verdict.Score score) {
        Situation situation = situation();
        return query.table().payment(score.value(), situation.isDealer(), situation.isTsumo());
    }

    /** All that the winner collects: nothing without a win. */
    int total() {
        return verdict instanceof Verdict.Score score ? query.table().total(payment(score)) : 0;
    }

    /** The yaku that the player named and the hand does not score. */
    List<HanSource> missedYaku() {
        List<Award> awards = verdict instanceof Verdict.Score score ? score.awards() : List.of();
        return query.namedYaku().stream()
                .filter(yaku -> awards.stream().noneMatch(award -> award.hanSource() == yaku))
                .toList();
    }
}
