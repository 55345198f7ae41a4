package dev.arbitro.game.poker.money;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.money.Transfer;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Says who pays whom, in a reply and in JSON.
 *
 * @param parties the players, and then any others who pay or are paid
 * @param paid what changed hands for a transfer, once nothing is left of it
 */
public record SettleUpWording(
        List<Participant> parties, SettleUp settleUp, MoneyFormat money, Function<Transfer, Optional<Money>> paid) {

    public SettleUpWording(List<Participant> players, SettleUp settleUp, MoneyFormat money) {
        this(players, settleUp, money, transfer -> Optional.empty());
    }

    private List<Participant> players() {
        return parties.subList(0, settleUp.nets().size());
    }

    public Text headline() {
        List<Transfer> transfers = settleUp.transfers();
        return switch (transfers.size()) {
            case 0 -> WORDS.say("settled.none");
            case 1 -> line(transfers.get(0), amount -> amount);
            default -> WORDS.say(settleUp.isFewest() ? "settled.fewest" : "settled.many", transfers.size());
        };
    }

    public Reply.Builder reply() {
        Reply.Builder reply = Reply.titled(headline());
        if (settleUp.transfers().size() > 1) {
            reply.paragraph(settleUp.transfers().stream()
                    .map(transfer -> line(transfer, Text::bold))
                    .toList());
        }
        reply.paragraph(Balances.lines(players(), settleUp.nets(), money));
        Money difference = settleUp.difference();
        if (!difference.equals(Money.ZERO)) {
            reply.note(WORDS.say(difference.isPositive() ? "spread.over" : "spread.short", money.of(difference.abs())));
        }
        return reply;
    }

    private Text line(Transfer transfer, UnaryOperator<Text> style) {
        Optional<Money> made = paid.apply(transfer);
        return WORDS.say(
                made.isPresent() ? "transfer.made" : "transfer",
                parties.get(transfer.from()).shown(),
                style.apply(money.of(made.orElse(transfer.amount()))),
                parties.get(transfer.to()).shown());
    }

    public void writeTo(Json json) {
        Balances.write(json, "net", players(), settleUp.nets());
        json.field("count", settleUp.transfers().size())
                .objects(
                        "transfers",
                        settleUp.transfers(),
                        transfer -> json.field(
                                        "from", parties.get(transfer.from()).name())
                                .field("to", parties.get(transfer.to()).name())
                                .field("amount", transfer.amount().decimal()));
        if (!settleUp.difference().equals(Money.ZERO)) {
            json.field("difference", settleUp.difference().decimal());
        }
    }
}
