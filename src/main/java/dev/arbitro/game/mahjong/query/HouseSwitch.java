package dev.arbitro.game.mahjong.query;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A house change to one rule. The ids are stored in chats' settings. */
public enum HouseSwitch {
    ON,
    OFF,
    /** For red fives only: on, with no limit of one in each suit. */
    ANY;

    public static final List<RiichiWord> RULES = List.of(RiichiWord.KUITAN, RiichiWord.KIRIAGE, RiichiWord.AKA);

    public static final Setting<HouseSwitch> KUITAN = setting(RiichiWord.KUITAN);
    public static final Setting<HouseSwitch> KIRIAGE = setting(RiichiWord.KIRIAGE);
    public static final Setting<HouseSwitch> AKA = setting(RiichiWord.AKA);

    public static Setting<HouseSwitch> settingOf(RiichiWord rule) {
        return rule == RiichiWord.KUITAN ? KUITAN : rule == RiichiWord.KIRIAGE ? KIRIAGE : AKA;
    }

    /** The rules that a chat or a table has changed. */
    public static Map<RiichiWord, HouseSwitch> allIn(Settings settings) {
        Map<RiichiWord, HouseSwitch> house = new TreeMap<>();
        RULES.forEach(rule -> settings.find(settingOf(rule)).ifPresent(position -> house.put(rule, position)));
        return house;
    }

    static RuleOption optionOf(RiichiWord rule) {
        return rule == RiichiWord.KUITAN
                ? RuleOption.OPEN_TANYAO
                : rule == RiichiWord.KIRIAGE ? RuleOption.KIRIAGE : RuleOption.RED_FIVES;
    }

    private static List<HouseSwitch> positionsOf(RiichiWord rule) {
        return rule == RiichiWord.AKA ? List.of(ON, OFF, ANY) : List.of(ON, OFF);
    }

    /** The position that a word with these meanings gives the rule. */
    public static Optional<HouseSwitch> of(List<Meaning> word, RiichiWord rule) {
        HouseSwitch position = word.contains(RiichiWord.YES)
                ? ON
                : word.contains(RiichiWord.NO) ? OFF : word.contains(RiichiWord.ANY) ? ANY : null;
        return Optional.ofNullable(position).filter(positionsOf(rule)::contains);
    }

    private static Setting<HouseSwitch> setting(RiichiWord rule) {
        Function<String, Optional<HouseSwitch>> reader = typed -> of(RiichiScanner.VOCABULARY.meaningsOf(typed), rule);
        return new Setting<>(
                Ids.of(rule),
                MahjongWords.WORDS,
                positionsOf(rule).stream().map(Ids::of).toList(),
                Setting.AUTO,
                reader,
                Ids::of);
    }
}
