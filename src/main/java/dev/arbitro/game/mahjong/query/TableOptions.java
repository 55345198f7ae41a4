package dev.arbitro.game.mahjong.query;

import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Settings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * The rules and counters of one win.
 *
 * @param house the changes that the text or the chat makes to the rule set
 * @param honba empty if the text names none, as are the sticks
 */
public record TableOptions(
        RuleChoice choice,
        Map<RiichiWord, HouseSwitch> house,
        Optional<Integer> honba,
        Optional<Integer> sticks,
        Players players) {

    /** The house rules of a chat or a table, and nothing else. */
    public static TableOptions of(Settings settings) {
        RuleChoice choice = RuleChoice.of(Optional.empty(), settings, Players.FOUR);
        return new TableOptions(choice, HouseSwitch.allIn(settings), Optional.empty(), Optional.empty(), Players.FOUR);
    }

    public RulePreset ruleSet() {
        return choice.set();
    }

    public RiichiRules rules() {
        return rules(choice.set());
    }

    /** A rule set with the house changes, for this many players. */
    public RiichiRules rules(RulePreset set) {
        RiichiRules rules = set.rules().with(players);
        for (Map.Entry<RiichiWord, HouseSwitch> change : house.entrySet()) {
            rules = rules.with(HouseSwitch.optionOf(change.getKey()), change.getValue() != HouseSwitch.OFF);
        }
        return rules;
    }

    public TableOptions withRuleSet(RulePreset set) {
        return new TableOptions(new RuleChoice(set, RuleChoice.Source.TEXT), house, honba, sticks, players);
    }

    /** For a line with buttons. It names the rule set, so that a later change of the chat's setting cannot alter what they do. */
    public TableOptions pinned() {
        return withRuleSet(choice.set());
    }

    public TableOptions withKuitan() {
        Map<RiichiWord, HouseSwitch> changed = new TreeMap<>(house);
        changed.put(RiichiWord.KUITAN, HouseSwitch.ON);
        return new TableOptions(choice, changed, honba, sticks, players);
    }

    public TableOptions withHonba(int count) {
        return new TableOptions(choice, house, Optional.of(count), sticks, players);
    }

    public void writeTo(StringJoiner text) {
        honba.ifPresent(count -> text.add("honba:" + count));
        sticks.ifPresent(count -> text.add("sticks:" + count));
        if (players != Players.FOUR) {
            text.add("players:" + players.count());
        }
        if (choice.isTyped()) {
            text.add("rules:" + Ids.of(choice.set()));
        }
        HouseSwitch.RULES.stream()
                .filter(house::containsKey)
                .forEach(rule -> text.add(Ids.of(rule) + ":" + Ids.of(requireNonNull(house.get(rule)))));
    }
}
