package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.Ids;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Rule;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import dev.arbitro.game.mahjong.rules.riichi.Rules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;
import java.util.StringJoiner;

/** The rules and counters that a text names. Whatever it leaves out is empty. */
public record Table(
        Optional<RuleSet> ruleSet,
        Optional<Switch> kuitan,
        Optional<Switch> kiriage,
        Optional<Integer> honba,
        Optional<Integer> sticks) {
    /** A house change to one rule. */
    public enum Switch {
        ON,
        OFF
    }

    /** The rule set with the house changes. */
    public Rules rules(RuleSet set) {
        return changed(changed(set.rules(), Rule.OPEN_TANYAO, kuitan), Rule.KIRIAGE, kiriage);
    }

    public Table withRuleSet(RuleSet set) {
        return new Table(Optional.of(set), kuitan, kiriage, honba, sticks);
    }

    public Table withKuitan(Switch position) {
        return new Table(ruleSet, Optional.of(position), kiriage, honba, sticks);
    }

    public Payment payment(Value value, boolean dealer, boolean tsumo) {
        return Payment.of(value, dealer, tsumo, honba.orElse(0));
    }

    public int total(Payment payment) {
        return payment.total(sticks.orElse(0));
    }

    void writeTo(StringJoiner text) {
        honba.ifPresent(count -> text.add("honba:" + count));
        sticks.ifPresent(count -> text.add("sticks:" + count));
        ruleSet.ifPresent(set -> text.add("rules:" + Ids.of(set)));
        kuitan.ifPresent(position -> text.add("kuitan:" + Ids.of(position)));
        kiriage.ifPresent(position -> text.add("kiriage:" + Ids.of(position)));
    }

    private static Rules changed(Rules rules, Rule rule, Optional<Switch> change) {
        return change.isEmpty() ? rules : rules.with(rule, change.get() == Switch.ON);
    }
}
