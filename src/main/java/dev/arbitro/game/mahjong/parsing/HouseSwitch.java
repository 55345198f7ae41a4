package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Setting;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A house change to one rule. The ids are stored in chats' settings. */
public enum HouseSwitch {
    ON,
    OFF,
    /** For red fives only: on, with no limit of one in each suit. */
    ANY;

    public static final Setting<HouseSwitch> KUITAN = setting(Keyword.KUITAN);
    public static final Setting<HouseSwitch> KIRIAGE = setting(Keyword.KIRIAGE);
    public static final Setting<HouseSwitch> AKA = setting(Keyword.AKA);

    static List<HouseSwitch> positionsOf(Keyword rule) {
        return rule == Keyword.AKA ? List.of(ON, OFF, ANY) : List.of(ON, OFF);
    }

    static Optional<HouseSwitch> of(Meaning word, Keyword rule) {
        HouseSwitch position = word == Keyword.ON ? ON : word == Keyword.OFF ? OFF : word == Keyword.ANY ? ANY : null;
        return Optional.ofNullable(position).filter(positionsOf(rule)::contains);
    }

    private static Setting<HouseSwitch> setting(Keyword rule) {
        Function<String, Optional<HouseSwitch>> reader = typed -> TermScanner.meaningsOf(typed).stream()
                .flatMap(word -> of(word, rule).stream())
                .findAny();
        return new Setting<>(
                rule.id(),
                MahjongWords.WORDS,
                positionsOf(rule).stream().map(Ids::of).toList(),
                Setting.AUTO,
                reader,
                Ids::of);
    }
}
