package dev.arbitro.game.poker.money.debts;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import java.util.List;
import java.util.function.Predicate;

/** Lists what is still owed, in a reply and in JSON. */
public record DebtsWording(Debts debts) {

    /** So many fit in one message. */
    private static final int MAX_LISTED = 30;

    public PaidButton buttonOf(Debt debt) {
        return PaidButton.of(debts.latestGameOf(debt), true, debt);
    }

    /** With players named, it has only the debts that they owe or are owed. */
    public Reply.Builder reply(Predicate<Participant> asked) {
        List<Debt> owed = owed(asked);
        Reply.Builder reply = Reply.titled(
                switch (owed.size()) {
                    case 0 -> WORDS.say("debts.none");
                    case 1 -> owed.get(0).wordedAs("debt");
                    default -> WORDS.say("debts.several", owed.size());
                });
        if (owed.size() > 1) {
            reply.paragraph(owed.stream()
                    .limit(MAX_LISTED)
                    .map(debt -> debt.wordedAs("debt"))
                    .toList());
        }
        if (owed.size() > MAX_LISTED) {
            reply.note(WORDS.say("debts.more", owed.size() - MAX_LISTED));
        }
        return PaidButton.under(reply, owed, this::buttonOf).shared();
    }

    /** Each transfer names its currency only where they differ. */
    public void writeTo(Json json, Predicate<Participant> asked) {
        List<Debt> owed = owed(asked);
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

    public List<Debt> owed(Predicate<Participant> asked) {
        return debts.owed().stream()
                .filter(debt -> asked.test(debt.from()) || asked.test(debt.to()))
                .toList();
    }
}
