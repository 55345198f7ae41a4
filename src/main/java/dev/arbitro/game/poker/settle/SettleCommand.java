package dev.arbitro.game.poker.settle;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.MoneyWords;
import dev.arbitro.game.poker.money.SettleUpWording;
import dev.arbitro.game.poker.money.check.Nets;
import dev.arbitro.game.poker.money.group.NetsParts;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.util.List;
import java.util.Optional;

/** {@code /settle}: who pays whom. It keeps nothing. */
public final class SettleCommand implements Command {
    private static final Bundle WORDS = MoneyWords.WORDS.extendedBy(SettleCommand.class);

    private static final Usage USAGE = Usage.of(
            "settle",
            "players",
            WORDS,
            List.of("Anna +53.50 Bruno -35 Carla +15 Dario -33.50", "Anna 20+20 out 73.50, Bruno 50 out 16.50"),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE_BARE);

    private static final Scanner SCANNER = new Scanner(MoneyWord.VOCABULARY, Amounts::at);

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return offerOpenLedger(request).orElseGet(() -> new CommandHelp(USAGE, true));
        }
        Nets query = read(input, request);
        return query.unbalanced(input)
                .<Outcome>map(refusal -> refusal)
                .orElseGet(() -> Ruling.of(
                        () -> reply(query, USAGE.line(request.withDisplayNames(input.text()))),
                        json -> wording(query).writeTo(json)));
    }

    private static Reply reply(Nets query, String line) {
        Reply.Builder reply = wording(query).reply();
        if (!query.withoutCashOut().isEmpty()) {
            reply.note(WORDS.say("settled.no-cash-out", Balances.names(query.withoutCashOut())));
        }
        return Balances.withLine(reply, line);
    }

    /** The transfers are searched for only when they are shown, so trying a repair costs nothing. */
    private static SettleUpWording wording(Nets query) {
        return new SettleUpWording(query.players(), SettleUp.spreading(query.balances()), query.money());
    }

    private static Optional<Outcome> offerOpenLedger(Request request) {
        return request.caller().stream()
                .flatMap(caller -> caller.log().open("ledger").stream())
                .findAny()
                .map(night -> Refusal.of(CommonError.AMBIGUOUS, 0, WORDS.say("ledger.open"))
                        .withRepair(() -> Fix.choice(WORDS.say("button.settle"), "/ledger end game:" + night.number()))
                        .withRepair(() -> Fix.choice(WORDS.say("button.show"), "/ledger show game:" + night.number())));
    }

    /** A text with no command must have a loss or a cash-out to be taken for this one. */
    @Override
    public boolean recognizes(Input input, Request request) {
        return SCANNER.scan(input).stream().anyMatch(term -> term.is(Common.MINUS) || term.is(MoneyWord.OUT))
                && read(input, request).balances().stream().anyMatch(balance -> balance.cents() < 0);
    }

    /** A new figure makes a new difference, which nobody has agreed to spread. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        Reader<NetsParts> reader = reader(request);
        Input unspread = Input.of(
                input.without(reader.sketch(input).parts().spread().stream().toList()));
        return reader.corrected(unspread, correction).stream().limit(1).toList();
    }

    private static Nets read(Input input, Request request) {
        return reader(request).read(input, parts -> Nets.check(parts, input), Nets::spelling);
    }

    private static Reader<NetsParts> reader(Request request) {
        return Reader.of(SCANNER, new NameFinder(request, List.of()), NetsParts::group);
    }
}
