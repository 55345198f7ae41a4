package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Says where a win would pay differently under another assumption or rule, and which rule changed what it pays. */
public final class Alternatives {
    private Alternatives() {}

    public static Optional<Text> ruleSets(Players players, int total, ToIntFunction<RulePreset> totalUnder) {
        return differences(total, RulePreset.allFor(players), totalUnder, Alternatives::underSets)
                .map(list -> WORDS.say("other.rules", list));
    }

    private static Text underSets(List<RulePreset> sets) {
        return WORDS.say("other.sets", Text.and(sets.stream().map(Names::of).toList()));
    }

    /** The options that change the total: those with the same total together, and the highest first. */
    public static <T> Optional<Text> differences(
            int actual, List<T> options, ToIntFunction<T> totalOf, Function<List<T>, Text> name) {
        Map<Integer, List<T>> byTotal = new TreeMap<>(Comparator.reverseOrder());
        for (T option : options) {
            byTotal.computeIfAbsent(totalOf.applyAsInt(option), any -> new ArrayList<>())
                    .add(option);
        }
        byTotal.remove(actual);
        List<Text> parts = new ArrayList<>();
        byTotal.forEach((total, same) ->
                parts.add(WORDS.say(total == 0 ? "other.no-yaku" : "other.total", name.apply(same), total)));
        return parts.isEmpty() ? Optional.empty() : Optional.of(Text.join("; ", parts));
    }

    /** The key of the note for a red five that does not count: the rule set has none, or the table switched them off. */
    public static String plainFivesNote(RulePreset set) {
        return set.rules().has(RuleOption.RED_FIVES) ? "note.red-fives-off" : "note.no-red-fives";
    }

    /** The key of the note for a value that a rule rounded up or capped. */
    public static Optional<String> limitNote(int han, int fu, RiichiRules rules) {
        if (han >= Limit.YAKUMAN.han()) {
            return Optional.of(rules.has(RuleOption.COUNTED_YAKUMAN) ? "note.counted-yakuman" : "note.capped");
        }
        boolean roundedUp = !Value.of(han, fu, rules).equals(Value.of(han, fu, rules.with(RuleOption.KIRIAGE, false)));
        return roundedUp ? Optional.of("note.kiriage") : Optional.empty();
    }
}
