package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.chinese.wording.Reasons;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.rules.chinese.Objection;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.mcr.McrRules;
import dev.arbitro.game.mahjong.wording.Assumptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A win that was announced by its number or by the names of its fan: who pays what. */
record AnnouncementRuling(Asked.Announced announced) implements Valued {

    @Override
    public TallyReport totals() {
        return new TallyReport(
                announced.said().house(),
                announced.tally(),
                announced.said().situation().isSelfDrawn());
    }

    @Override
    public Reply reply() {
        Said said = announced.said();
        TallyReport totals = totals();
        List<Text> lines = new ArrayList<>(totals.lines(pattern -> List.of()));
        announced.number().ifPresent(number -> {
            if (number > totals.tally().points()) {
                lines.add(0, WORDS.say("limit.cut", number, totals.tally().points()));
            }
        });
        Reasons.uncounted(uncounted()).ifPresent(lines::add);
        Reply.Builder reply = Reply.titled(totals.verdict().capitalized())
                .paragraph(lines)
                .commandLine(announced.line())
                .actions(Buttons.usable(announced, Buttons.otherWay(said)));
        if (!said.saysHowItWon()) {
            Assumptions.say(List.of(WORDS.say("assumed.discard"))).ifPresent(reply::note);
        }
        if (announced.number().isEmpty()) {
            reply.note(WORDS.say("announced.unseen"));
        } else if (!said.flowers().inPlay()) {
            reply.note(WORDS.say("announced." + said.house().family().id(), McrRules.MINIMUM));
        }
        totals.switches().ifPresent(reply::note);
        return reply.build();
    }

    @Override
    public void writeFields(Json json) {
        totals().write(json);
        json.field(
                "excluded", uncounted().keySet().stream().map(ChineseWords::id).toList());
    }

    private Map<Pattern, Objection> uncounted() {
        Tally tally = announced.tally();
        Map<Pattern, Objection> uncounted = new LinkedHashMap<>();
        for (Pattern pattern : announced.said().named().keySet()) {
            if (!tally.has(pattern)) {
                announced.said().rules().exclusion(pattern, tally).ifPresent(why -> uncounted.put(pattern, why));
            }
        }
        return uncounted;
    }
}
