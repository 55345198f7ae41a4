package dev.arbitro.game.mahjong.reading.group;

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
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Takes a rule set and the house changes to it: {@code rules:ema}, {@code ema}, {@code kuitan:off}, {@code no kiriage}. */
public final class RulesGrammar {
    private final Terms terms;
    private final Once<RulePreset> ruleSet = new Once<>();
    private final Map<RiichiWord, Once<HouseSwitch>> house = new TreeMap<>();

    RulesGrammar(Terms terms) {
        this.terms = terms;
    }

    public Once<RulePreset> ruleSet() {
        return ruleSet;
    }

    /** The switches that were typed. */
    public Map<RiichiWord, Once<HouseSwitch>> house() {
        return house;
    }

    /** Takes one phrase at the cursor. */
    boolean step() {
        Term first = terms.peek();
        if (first.is(RiichiWord.RULES) || first.is(RuleSetName.class)) {
            return takeRuleSet();
        }
        boolean isDenied = first.is(Common.NOT);
        Term word = terms.peek(isDenied ? 1 : 0);
        RiichiWord rule = word.as(RiichiWord.class).orElse(RiichiWord.ANY);
        if (!HouseSwitch.RULES.contains(rule)) {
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
        HouseSwitch said = position.orElse(isDenied ? HouseSwitch.OFF : HouseSwitch.ON);
        return terms.says(
                HouseSwitch.settingOf(rule), first, house.computeIfAbsent(rule, absent -> new Once<>()), said);
    }

    private boolean takeRuleSet() {
        Term first = terms.peek();
        boolean wordLeads = terms.take(RiichiWord.RULES);
        RuleSetName name = terms.take(RuleSetName.class)
                .orElseThrow(() -> Values.notAmong(terms, first, "rules", Ids.all(RulePreset.class)));
        if (!wordLeads && !terms.peek().isKey()) {
            terms.take(RiichiWord.RULES);
        }
        return terms.says(RiichiWord.RULES, first, ruleSet, name.preset());
    }
}
