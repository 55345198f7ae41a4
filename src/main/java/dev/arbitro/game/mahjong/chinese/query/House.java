package dev.arbitro.game.mahjong.chinese.query;

import dev.arbitro.core.Settings;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Rules;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.hk.HkSheet;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import dev.arbitro.game.mahjong.rules.mcr.McrRules;
import dev.arbitro.game.mahjong.rules.mcr.McrSheet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A family as one table plays it.
 *
 * @param chosen the switches that a line, a game or a chat has set
 */
public record House(Family family, Map<Switch, String> chosen) {
    public House {
        chosen = Map.copyOf(chosen);
    }

    /** As the chat's settings have it. */
    public static House of(Family family, Settings settings) {
        Map<Switch, String> chosen = new EnumMap<>(Switch.class);
        Switch.of(family).forEach(point -> settings.find(point.setting()).ifPresent(id -> chosen.put(point, id)));
        return new House(family, chosen);
    }

    public House with(Switch point, String choice) {
        Map<Switch, String> changed = new HashMap<>(chosen);
        changed.put(point, choice);
        return new House(family, changed);
    }

    public String choice(Switch point) {
        return chosen.getOrDefault(point, point.usual());
    }

    public boolean isMcr() {
        return family == Family.MCR;
    }

    public Rules rules() {
        return sheet().rules();
    }

    public SheetRules sheet() {
        if (isMcr()) {
            return new McrSheet(choice(Switch.READING).equals("chinese") ? McrRules.CHINESE : McrRules.GREEN_BOOK);
        }
        return new HkSheet(new HkRules(
                number(Switch.MIN),
                number(Switch.LIMIT),
                Ids.find(HkRules.Spice.class, choice(Switch.SPICY)).orElseThrow(),
                Ids.find(HkRules.Payer.class, choice(Switch.PAY)).orElseThrow(),
                choice(Switch.SEVEN_PAIRS).equals("on")));
    }

    public int number(Switch point) {
        return Integer.parseInt(choice(point));
    }

    /** The pattern with this id, if the family has it. */
    public Optional<Pattern> pattern(String id) {
        return isMcr()
                ? Ids.find(Fan.class, id).map(fan -> fan)
                : Ids.find(Faan.class, id).map(faan -> faan);
    }

    /** Its switches as a line has them. */
    public List<String> words() {
        return Switch.of(family).stream()
                .filter(chosen::containsKey)
                .map(point -> point.word() + ":" + choice(point))
                .toList();
    }
}
