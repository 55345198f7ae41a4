package dev.arbitro.game.poker.settle;

import static dev.arbitro.game.poker.settle.SettleWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.SettleUpWording;
import dev.arbitro.game.poker.money.check.Nets;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.util.List;

/** The transfers are searched for only when they are shown, so trying a repair costs nothing. */
record SettleRuling(Nets query, String line) implements Ruling {
    @Override
    public Reply reply() {
        Reply.Builder reply = wording().reply();
        List<Text> busted =
                query.withoutCashOut().stream().map(Participant::shown).toList();
        if (!busted.isEmpty()) {
            reply.note(WORDS.say("settled.no-cash-out", Text.and(busted)));
        }
        return Balances.withLine(reply, line);
    }

    @Override
    public void writeFields(Json json) {
        wording().writeTo(json);
    }

    private SettleUpWording wording() {
        return new SettleUpWording(query.players(), SettleUp.spreading(query.balances()), query.money());
    }
}
