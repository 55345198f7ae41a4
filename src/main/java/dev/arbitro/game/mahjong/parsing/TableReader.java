package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.game.mahjong.rules.Players;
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
    private final Once<Players> players = new Once<>();

    public static boolean isAboutTable(Term term) {
        if (term instanceof Term.Count count) {
            return count.keyword() == Keyword.HONBA
                    || count.keyword() == Keyword.STICKS
                    || playersOf(count).isPresent();
        }
        return term instanceof Term.Preset || term instanceof Term.HouseRule;
    }

    /** How many play, by the first term that says so. */
    public static Players playersIn(List<Term> terms) {
        for (Term term : terms) {
            if (term instanceof Term.Count count && playersOf(count).isPresent()) {
                return playersOf(count).get();
            }
        }
        return Players.FOUR;
    }

    /** Only a game of three has kita. */
    private static Optional<Players> playersOf(Term.Count count) {
        return switch (count.keyword()) {
            case PLAYERS -> Players.of(count.count());
            case KITA -> Optional.of(Players.THREE);
            default -> Optional.empty();
        };
    }

    /** Whether a suit may have several red fives. */
    static boolean allowsAnyRedFives(List<Term> terms, Settings settings) {
        for (Term term : terms) {
            if (term instanceof Term.HouseRule rule && rule.keyword() == Keyword.AKA) {
                return rule.position() == HouseSwitch.ANY;
            }
        }
        return settings.find(HouseSwitch.AKA).equals(Optional.of(HouseSwitch.ANY));
    }

    /** Takes the term if it is about the table. */
    public void accept(Term term) {
        if (!isAboutTable(term)) {
            return;
        }
        if (term instanceof Term.Preset preset) {
            ruleSet.set(preset.preset(), term.word());
        } else if (term instanceof Term.HouseRule rule) {
            (rule.keyword() == Keyword.KUITAN ? kuitan : rule.keyword() == Keyword.KIRIAGE ? kiriage : aka)
                    .set(rule.position(), term.word());
        } else if (term instanceof Term.Count count && playersOf(count).isPresent()) {
            players.set(playersOf(count).get(), term.word());
        } else if (term instanceof Term.Count count) {
            (count.keyword() == Keyword.HONBA ? honba : sticks).set(count.count(), term.word());
        }
        checkRuleSet(term);
    }

    private void checkRuleSet(Term latest) {
        if (ruleSet.get().isPresent()
                && !ruleSet.get().get().allows(players.get().orElse(Players.FOUR))) {
            Word word = ruleSet.word().orElseThrow();
            throw TermRefusals.of(CommonError.CONTRADICTION, word, "players.rules")
                    .at(latest.word().position())
                    .withRepair(() -> Fix.dropping(word))
                    .toException();
        }
    }

    public TableOptions table(Settings settings) {
        return new TableOptions(
                ruleSet.get(),
                orChats(kuitan, settings, HouseSwitch.KUITAN),
                orChats(kiriage, settings, HouseSwitch.KIRIAGE),
                orChats(aka, settings, HouseSwitch.AKA),
                honba.get(),
                sticks.get(),
                players.get().orElse(Players.FOUR));
    }

    private static Optional<HouseSwitch> orChats(
            Once<HouseSwitch> typed, Settings settings, Setting<HouseSwitch> setting) {
        return typed.get().isPresent() ? typed.get() : settings.find(setting);
    }
}
