package dev.arbitro.game.poker.odds;

import static dev.arbitro.game.poker.odds.OddsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.check.MoneyCheck;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.query.Price;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.wording.Percent;
import java.util.List;
import java.util.Optional;

/** The pot odds alone, where no cards were typed. */
record PotOddsRuling(Price price) implements Ruling {

    /** The cards that a hold'em player has not seen on the turn. */
    private static final int UNSEEN = 46;

    /** Whether the text is a pot with a bet or with outs, and has no cards. */
    static boolean isAsked(DealParts parts) {
        return parts.piles().isEmpty()
                && parts.options().amount(CardWord.POT).isPresent()
                && (parts.options().outs().isPresent() || priceIn(parts).isPresent());
    }

    /** Outs beside a pot lack only the bet, which is asked for. */
    static PotOddsRuling of(DealParts parts) {
        Refusal noBet = Refusal.of(CommonError.BAD_OPTION, parts.input().end(), WORDS.say("call.no-bet"))
                .withExample(
                        WORDS.say("example.odds.outs").plain(parts.request().language()));
        return new PotOddsRuling(priceIn(parts).orElseThrow(noBet::toException));
    }

    private static Optional<Price> priceIn(DealParts parts) {
        return new MoneyCheck(parts, new Faults()).price(parts.options().outs());
    }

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
