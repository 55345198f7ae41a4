package dev.arbitro.game.mahjong.query;

import dev.arbitro.core.Settings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RuleSetName;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The rules and counters that a text names, with the chat's house rules where it names none. Others are empty. */
public record TableOptions(
        Optional<RulePreset> ruleSet,
        Optional<HouseSwitch> kuitan,
        Optional<HouseSwitch> kiriage,
        Optional<HouseSwitch> aka,
        Optional<Integer> honba,
        Optional<Integer> sticks,
        Players players) {

    /** The house rules of a chat or a table, and nothing else. */
    public static TableOptions of(Settings settings) {
        return new TableOptions(
                Optional.empty(),
                settings.find(HouseSwitch.KUITAN),
                settings.find(HouseSwitch.KIRIAGE),
                settings.find(HouseSwitch.AKA),
                Optional.empty(),
                Optional.empty(),
                Players.FOUR);
    }

    /** The rule set with this id, or with another name such as {@code Mahjong Soul}. */
    public static Optional<RulePreset> presetNamed(String name) {
        return Ids.find(RulePreset.class, name)
                .or(() -> RiichiScanner.VOCABULARY.meaningsOf(name).stream()
                        .flatMap(meaning ->
                                meaning instanceof RuleSetName named ? Stream.of(named.preset()) : Stream.empty())
                        .findAny());
    }

    /** The rule set with the house changes, for this many players. */
    public RiichiRules rules(RulePreset set) {
        RiichiRules rules = changed(set.rules().with(players), RuleOption.OPEN_TANYAO, kuitan);
        return changed(changed(rules, RuleOption.KIRIAGE, kiriage), RuleOption.RED_FIVES, aka);
    }

    public TableOptions withRuleSet(RulePreset set) {
        return new TableOptions(Optional.of(set), kuitan, kiriage, aka, honba, sticks, players);
    }

    public TableOptions withKuitan(HouseSwitch position) {
        return new TableOptions(ruleSet, Optional.of(position), kiriage, aka, honba, sticks, players);
    }

    public TableOptions withHonba(int count) {
        return new TableOptions(ruleSet, kuitan, kiriage, aka, Optional.of(count), sticks, players);
    }

    public Payment payment(Value value, boolean dealer, boolean tsumo) {
        return Payment.of(value, dealer, tsumo, honba.orElse(0), players);
    }

    public int total(Payment payment) {
        return payment.total(sticks.orElse(0));
    }

    public void writeTo(StringJoiner text) {
        honba.ifPresent(count -> text.add("honba:" + count));
        sticks.ifPresent(count -> text.add("sticks:" + count));
        if (players != Players.FOUR) {
            text.add("players:" + players.count());
        }
        ruleSet.ifPresent(set -> text.add("rules:" + Ids.of(set)));
        kuitan.ifPresent(position -> text.add("kuitan:" + Ids.of(position)));
        kiriage.ifPresent(position -> text.add("kiriage:" + Ids.of(position)));
        aka.ifPresent(position -> text.add("aka:" + Ids.of(position)));
    }

    private static RiichiRules changed(RiichiRules rules, RuleOption rule, Optional<HouseSwitch> change) {
        return change.isEmpty() ? rules : rules.with(rule, change.get() != HouseSwitch.OFF);
    }
}
