package dev.arbitro.game.mahjong.payment;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Says where a win would pay differently under another rule set, and which rule changed what it pays. */
public final class Alternatives {
    private Alternatives() {}

    /** A sentence on the rule sets under which the winner would collect otherwise, if there are any. */
    public static Optional<Text> otherRules(TableOptions table, ToIntFunction<TableOptions> totalAt) {
        Map<Integer, Choice> byTotal = ruleSets(RulePreset.allFor(table.players()))
                .byTotal(change ->
                        totalAt.applyAsInt(TableButtons.apply(table, change).orElseThrow()));
        byTotal.remove(totalAt.applyAsInt(table));
        List<Text> parts = new ArrayList<>();
        byTotal.forEach((total, alike) -> parts.add(outcome(total, WORDS.say(alike.key(), Text.and(alike.names())))));
        return parts.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("other.rules", Text.join("; ", parts)));
    }

    public static Choice ruleSets(List<RulePreset> sets) {
        return Choice.of("other.sets", sets, Names::of, set -> new Action(Names.of(set), "rules:" + Ids.of(set)));
    }

    /** What the winner would collect, and when. */
    public static Text outcome(int total, Text when) {
        return WORDS.say(total == 0 ? "other.no-yaku" : "other.total", when, total);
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
