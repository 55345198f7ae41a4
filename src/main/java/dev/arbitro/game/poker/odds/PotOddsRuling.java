package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.Price;
import java.util.List;

/** The pot odds alone, where no cards were typed. */
record PotOddsRuling(Price price) implements Ruling {

    /** The cards that a hold'em player has not seen on the turn. */
    private static final int UNSEEN = 46;

    @Override
    public Reply reply() {
        CallLines lines = new CallLines(price);
        long outs = price.odds().call().cents() * UNSEEN / price.odds().total().cents() + 1;
        List<Text> advice = List.of(WORDS.say("call.outs", outs), WORDS.say("call.add-cards"));
        return Reply.titled(lines.headline())
                .paragraph(advice)
                .note(lines.assumption())
                .commandLine("/odds " + price.text())
                .build();
    }

    @Override
    public void writeFields(Json json) {
        new CallLines(price).write(json);
    }
}
