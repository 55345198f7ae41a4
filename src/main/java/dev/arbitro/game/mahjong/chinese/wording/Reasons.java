package dev.arbitro.game.mahjong.chinese.wording;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.WinningShape;
import dev.arbitro.game.mahjong.rules.chinese.Measure;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Objection.Reason;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says why a fan does not count. */
public final class Reasons {
    private Reasons() {}

    /** A sentence on a fan that the player named. Where the hand lacks it, the sentence says what it is. */
    public static Text missed(Family family, Pattern pattern, int times, Objection objection) {
        Text name = Text.concat(ChineseWords.name(pattern), Text.of(times > 1 ? " ×" + times : ""));
        Text reason = of(objection, WORDS.say("reason.it"), 1);
        return objection.reason().compareTo(Reason.OTHER_ARRANGEMENT) >= 0 && pattern != Fan.CHICKEN_HAND
                ? WORDS.say("missed.excluded", name, reason)
                : WORDS.say("missed.lacking", name, ChineseWords.definition(family, pattern), reason);
    }

    /** One sentence on the fan that are there and do not count. Those that fall for one reason are named together. */
    public static Optional<Text> uncounted(Map<Pattern, Objection> objections) {
        Map<Objection, List<Pattern>> byReason = new LinkedHashMap<>();
        objections.forEach((pattern, why) ->
                byReason.computeIfAbsent(why, unused -> new ArrayList<>()).add(pattern));
        List<Text> clauses = new ArrayList<>();
        byReason.forEach((why, patterns) -> {
            Text names = ChineseWords.names(patterns);
            clauses.add(
                    why.groups().isEmpty()
                            ? of(why, names, patterns.size())
                            : WORDS.say("uncounted." + Ids.of(why.reason()), names, groupsOf(why)));
        });
        return clauses.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("uncounted", Text.join("; ", clauses)));
    }

    private static Text of(Objection objection, Text names, int named) {
        Text groups = groupsOf(objection);
        Object subject = objection.subject().orElse("");
        if (subject instanceof Measure measure) {
            Text counted = WORDS.say("measure." + Ids.of(measure), objection.count());
            String key = objection.count() == 0 ? "none" : objection.groups().isEmpty() ? "count" : "count-of";
            return WORDS.say("reason." + key, objection.count(), counted, groups);
        }
        if (subject instanceof WinningShape shape) {
            return WORDS.say("shape." + Ids.of(shape));
        }
        String key = "reason." + Ids.of(objection.reason());
        return subject instanceof Pattern other
                ? WORDS.say(key, names, named, ChineseWords.name(other))
                : WORDS.say(key, groups, objection.groups().size(), objection.count());
    }

    private static Text groupsOf(Objection objection) {
        return Text.and(objection.groups().stream().map(Names::ofGroup).toList());
    }
}
