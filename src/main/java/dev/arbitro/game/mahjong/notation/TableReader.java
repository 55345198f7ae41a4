package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.Options;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;

/** Collects the {@link Table} of a text. */
final class TableReader {
    private static final int MOST_COUNTERS = 99;

    private final Once<RuleSet> ruleSet = new Once<>();
    private final Once<Table.Switch> kuitan = new Once<>();
    private final Once<Table.Switch> kiriage = new Once<>();
    private final Once<Integer> honba = new Once<>();
    private final Once<Integer> sticks = new Once<>();

    /** Takes the term if it is about the table. */
    boolean accept(Term term) {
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

    Table table() {
        return new Table(ruleSet.get(), kuitan.get(), kiriage.get(), honba.get(), sticks.get());
    }

    /** Replies call two of the sets by names that are not their ids, and players type those back. */
    private static RuleSet ruleSetOf(Term term) {
        return switch (term.value().lower()) {
            case "m.league", "m-league" -> RuleSet.MLEAGUE;
            case "mahjongsoul", "mahjong-soul" -> RuleSet.MAJSOUL;
            default -> Options.choice(term.key(), term.value(), RuleSet.class);
        };
    }

    private static Table.Switch position(Term term) {
        return Options.choice(term.key(), term.value(), Table.Switch.class);
    }

    private static int counters(Term term) {
        return (int) Options.number(term.key(), term.value(), 0, MOST_COUNTERS);
    }
}
