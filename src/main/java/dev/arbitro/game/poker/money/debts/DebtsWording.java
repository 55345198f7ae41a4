package dev.arbitro.game.poker.money.debts;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;

/** Lists some of what is still owed, in a reply and in JSON. */
public record DebtsWording(Debts debts, List<Debt> owed) {

    /** So many fit in one message. */
    private static final int MAX_LISTED = 30;

    public Reply.Builder reply() {
        List<Text> lines = owed.stream()
                .limit(MAX_LISTED)
                .map(debt -> debt.wordedAs("debt"))
                .toList();
        Reply.Builder reply = switch (owed.size()) {
            case 0 -> Reply.titled(WORDS.say("debts.none"));
            case 1 -> Reply.titled(lines.get(0));
            default -> Reply.titled(WORDS.say("debts.several", owed.size())).paragraph(lines);
        };
        if (owed.size() > MAX_LISTED) {
            reply.note(WORDS.say("debts.more", owed.size() - MAX_LISTED));
        }
        return PaidButton.under(reply, owed, debt -> PaidButton.netted(debts, debt))
                .shared();
    }

    /** Each transfer names its currency only where they differ. */
    public void writeTo(Json json) {
        List<String> signs =
                owed.stream().map(debt -> debt.money().currency()).distinct().toList();
        json.objects("transfers", owed, debt -> {
            json.field("from", debt.from().name())
                    .field("to", debt.to().name())
                    .field("amount", debt.amount().decimal());
            if (signs.size() > 1) {
                json.field("currency", debt.money().currency());
            }
        });
        if (signs.size() == 1 && !signs.get(0).isEmpty()) {
            json.field("currency", signs.get(0));
        }
    }
}
