package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;

/** Collects the {@link TableOptions} of a text. */
public final class TableReader {
    private static final int MAX_COUNTERS = 99;

    private final Once<RulePreset> ruleSet = new Once<>();
    private final Once<TableOptions.Switch> kuitan = new Once<>();
    private final Once<TableOptions.Switch> kiriage = new Once<>();
    private final Once<Integer> honba = new Once<>();
    private final Once<Integer> sticks = new Once<>();

    /** Takes the term if it is about the table. */
    public boolean accept(Term term) {
        switch (term.keyword()) {
            case RULES -> ruleSet.set(ruleSetOf(term), term.word());
            case KUITAN -> kuitan.set(position(term), term.word());
            case KIRIAGE -> kiriage.set(position(term), term.word());
            case HONBA -> honba.set(counters(term), term.word());
            case STICKS -> sticks.set(counters(term), term.word());
            default -> {
                return false;
            }
        }
        return true;
    }

    public TableOptions table() {
        return new TableOptions(ruleSet.get(), kuitan.get(), kiriage.get(), honba.get(), sticks.get());
    }

    /** Replies call two of the sets by names that are not their ids, and players type those back. */
    private static RulePreset ruleSetOf(Term term) {
        return switch (term.value().lower()) {
            case "m.league", "m-league" -> RulePreset.MLEAGUE;
            case "mahjongsoul", "mahjong-soul" -> RulePreset.MAJSOUL;
            default -> Options.choice(term.key(), term.value(), RulePreset.class);
        };
    }

    private static TableOptions.Switch position(Term term) {
        return Options.choice(term.key(), term.value(), TableOptions.Switch.class);
    }

    private static int counters(Term term) {
        return (int) Options.number(term.key(), term.value(), 0, MAX_COUNTERS);
    }
}
