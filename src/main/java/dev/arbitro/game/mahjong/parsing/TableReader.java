package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;

/** Collects the {@link TableOptions} of one reading. */
public final class TableReader {
    private final Once<RulePreset> ruleSet = new Once<>();
    private final Once<HouseSwitch> kuitan = new Once<>();
    private final Once<HouseSwitch> kiriage = new Once<>();
    private final Once<HouseSwitch> aka = new Once<>();
    private final Once<Integer> honba = new Once<>();
    private final Once<Integer> sticks = new Once<>();

    public static boolean isAboutTable(Term term) {
        return term instanceof Term.Preset
                || term instanceof Term.HouseRule
                || (term instanceof Term.Count count
                        && (count.keyword() == Keyword.HONBA || count.keyword() == Keyword.STICKS));
    }

    /** Whether a suit may have several red fives. The word may come after the tiles, so it is looked for first. */
    public static boolean allowsAnyRedFives(List<Term> terms, Settings settings) {
        for (Term term : terms) {
            if (term instanceof Term.HouseRule rule && rule.keyword() == Keyword.AKA) {
                return rule.position() == HouseSwitch.ANY;
            }
        }
        return settings.find(HouseSwitch.AKA).equals(Optional.of(HouseSwitch.ANY));
    }

    /** Takes the term if it is about the table. */
    public boolean accept(Term term) {
        if (!isAboutTable(term)) {
            return false;
        }
        if (term instanceof Term.Preset preset) {
            ruleSet.set(preset.preset(), term.word());
        } else if (term instanceof Term.HouseRule rule) {
            (rule.keyword() == Keyword.KUITAN ? kuitan : rule.keyword() == Keyword.KIRIAGE ? kiriage : aka)
                    .set(rule.position(), term.word());
        } else if (term instanceof Term.Count count) {
            (count.keyword() == Keyword.HONBA ? honba : sticks).set(count.count(), term.word());
        }
        return true;
    }

    public TableOptions table(Settings settings) {
        return new TableOptions(
                ruleSet.get(),
                orChats(kuitan, settings, HouseSwitch.KUITAN),
                orChats(kiriage, settings, HouseSwitch.KIRIAGE),
                orChats(aka, settings, HouseSwitch.AKA),
                honba.get(),
                sticks.get());
    }

    private static Optional<HouseSwitch> orChats(
            Once<HouseSwitch> typed, Settings settings, Setting<HouseSwitch> setting) {
        return typed.get().isPresent() ? typed.get() : settings.find(setting);
    }
}
