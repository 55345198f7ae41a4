package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;
import java.util.StringJoiner;

/** The rules and counters that a text names. Whatever it leaves out is empty. */
public record TableOptions(
        Optional<RulePreset> ruleSet,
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
    public RiichiRules rules(RulePreset set) {
        return changed(changed(set.rules(), RuleOption.OPEN_TANYAO, kuitan), RuleOption.KIRIAGE, kiriage);
    }

    public TableOptions withRuleSet(RulePreset set) {
        return new TableOptions(Optional.of(set), kuitan, kiriage, honba, sticks);
    }

    public TableOptions withKuitan(Switch position) {
        return new TableOptions(ruleSet, Optional.of(position), kiriage, honba, sticks);
    }

    public Payment payment(Value value, boolean dealer, boolean tsumo) {
        return Payment.of(value, dealer, tsumo, honba.orElse(0));
    }

    public int total(Payment payment) {
        return payment.total(sticks.orElse(0));
    }

    public void writeTo(StringJoiner text) {
        honba.ifPresent(count -> text.add("honba:" + count));
        sticks.ifPresent(count -> text.add("sticks:" + count));
        ruleSet.ifPresent(set -> text.add("rules:" + Ids.of(set)));
        kuitan.ifPresent(position -> text.add("kuitan:" + Ids.of(position)));
        kiriage.ifPresent(position -> text.add("kiriage:" + Ids.of(position)));
    }

    private static RiichiRules changed(RiichiRules rules, RuleOption rule, Optional<Switch> change) {
        return change.isEmpty() ? rules : rules.with(rule, change.get() == Switch.ON);
    }
}
