package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.wording.Percent;
import java.util.List;

/** The pot odds alone, where no cards were typed. */
record PotOddsRuling(Price price) implements Ruling {

    /** The cards that a hold'em player has not seen on the turn. */
    private static final int UNSEEN = 46;

    @Override
    public Reply reply() {
        CallLines lines = new CallLines(price);
        long outs = price.odds().call().cents() * UNSEEN / price.odds().total().cents() + 1;
        List<Text> advice = price.outs()
                .map(this::verdicts)
                .orElseGet(() -> List.of(WORDS.say("call.outs", outs), WORDS.say("call.add-cards")));
        return Reply.titled(lines.headline())
                .paragraph(advice)
                .note(lines.assumption())
                .commandLine("/odds " + price.text())
                .build();
    }

    private List<Text> verdicts(int outs) {
        int runouts = (UNSEEN + 1) * UNSEEN;
        int misses = (UNSEEN + 1 - outs) * (UNSEEN - outs);
        return List.of(
                verdict("call.one-card", outs, outs, UNSEEN),
                verdict("call.two-cards", outs, runouts - misses, runouts));
    }

    private Text verdict(String key, int outs, long hits, long deals) {
        int sign = Long.compare(
                hits * price.odds().total().cents(), deals * price.odds().call().cents());
        Text verdict = WORDS.say(sign > 0 ? "call.outs-pay" : sign == 0 ? "call.outs-even" : "call.outs-lose");
        return WORDS.say(key, outs, Percent.of(hits, deals), verdict);
    }

    @Override
    public void writeFields(Json json) {
        new CallLines(price).write(json);
    }
}
