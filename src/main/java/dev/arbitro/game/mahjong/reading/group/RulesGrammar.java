package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.RuleSetName;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;

/** Takes a rule set and the house changes to it: {@code rules:ema}, {@code ema}, {@code kuitan:off}, {@code no kiriage}. */
public final class RulesGrammar {
    private final Terms terms;
    private final Once<RulePreset> ruleSet = new Once<>();
    private final Once<HouseSwitch> kuitan = new Once<>();
    private final Once<HouseSwitch> kiriage = new Once<>();
    private final Once<HouseSwitch> aka = new Once<>();

    public RulesGrammar(Terms terms) {
        this.terms = terms;
    }

    public Once<RulePreset> ruleSet() {
        return ruleSet;
    }

    /** The switch of {@code KUITAN}, {@code KIRIAGE} or {@code AKA}. */
    public Once<HouseSwitch> house(RiichiWord rule) {
        return rule == RiichiWord.KUITAN ? kuitan : rule == RiichiWord.KIRIAGE ? kiriage : aka;
    }

    /** Takes one phrase at the cursor. */
    public boolean step() {
        Term first = terms.peek();
        if (first.is(RiichiWord.RULES) || first.is(RuleSetName.class)) {
            return takeRuleSet();
        }
        boolean isDenied = first.is(Common.NOT);
        Term word = terms.peek(isDenied ? 1 : 0);
        RiichiWord rule = word.is(RiichiWord.KUITAN)
                ? RiichiWord.KUITAN
                : word.is(RiichiWord.KIRIAGE) ? RiichiWord.KIRIAGE : RiichiWord.AKA;
        if (!word.is(rule)) {
            return false;
        }
        // In "kiriage no riichi", the "no" is the next word's.
        boolean mayBeValue = !isDenied
                && (word.isKey()
                        || !terms.peek(1).is(Common.NOT)
                        || terms.peek(2).isIdle());
        Optional<HouseSwitch> position =
                mayBeValue ? HouseSwitch.of(terms.peek(1).meanings(), rule) : Optional.empty();
        if (position.isEmpty() && (rule == RiichiWord.AKA || (word.is(RiichiWord.OPEN_TANYAO) && !isDenied))) {
            return false;
        }
        terms.take();
        if (isDenied || position.isPresent()) {
            terms.take();
        } else if (word.isKey()) {
            throw Options.notAmong(Ids.of(rule), Values.takeWrong(terms, word), List.of("on", "off"))
                    .toException();
        }
        terms.says(HouseSwitch.settingOf(rule), terms.since(first));
        house(rule).set(position.orElse(isDenied ? HouseSwitch.OFF : HouseSwitch.ON), terms.since(first));
        return true;
    }

    private boolean takeRuleSet() {
        Term first = terms.peek();
        boolean wordLeads = terms.take(RiichiWord.RULES);
        RulePreset preset =
                terms.take(RuleSetName.class).map(RuleSetName::preset).orElse(null);
        if (preset == null) {
            Word typed = Values.takeWrong(terms, first);
            throw Options.notAmong("rules", typed, Ids.all(RulePreset.class))
                    .at(Values.positionOfFault(terms, typed))
                    .toException();
        }
        if (!wordLeads && !terms.peek().isKey()) {
            terms.take(RiichiWord.RULES);
        }
        terms.says(RiichiWord.RULES, terms.since(first));
        ruleSet.set(preset, terms.since(first));
        return true;
    }
}
