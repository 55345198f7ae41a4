package dev.arbitro.game.poker.settle;

import static dev.arbitro.game.poker.settle.SettleWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommandHelp;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code /settle}: who pays whom. It keeps nothing. */
public final class SettleCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "settle",
            "players",
            WORDS,
            List.of("Anna +53.50 Bruno -35 Carla +15 Dario -33.50", "Anna 20+20 out 73.50, Bruno 50 out 16.50"),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE_BARE);

    private static final Scanner SCANNER = new Scanner(MoneyWord.VOCABULARY, Amounts::at);

    private static final int MAX_SIGN_REPAIRS = 3;

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        if (input.isEmpty()) {
            return offerOpenLedger(request).orElseGet(() -> new CommandHelp(USAGE, true));
        }
        SettleQuery query = read(input, request);
        Money difference = Money.sum(query.balances());
        if (difference.equals(Money.ZERO) || query.spreads()) {
            return new SettleRuling(query, USAGE.line(request.withDisplayNames(input.text())));
        }
        Refusal refusal = Balances.unbalanced(difference, query.money());
        for (Text line : Balances.lines(query.players(), query.balances(), query.money())) {
            refusal = refusal.withAdvice(Text.concat(line, Text.of(".")));
        }
        return refusal.withAdvice(Balances.spreadAdvice(difference))
                .withRepairs(() -> missingSigns(query, difference))
                .withRepair(() -> Fix.choice(Balances.spreadButton(), input.text() + " spread"));
    }

    /** A choice for each amount with no sign that would balance the books as a loss. */
    private static List<Fix> missingSigns(SettleQuery query, Money difference) {
        return IntStream.range(0, query.players().size())
                .filter(seat -> query.typed().get(seat).form() == TypedBalance.Form.BARE
                        && difference.isPositive()
                        && query.balances().get(seat).times(2).equals(difference))
                .limit(MAX_SIGN_REPAIRS)
                .mapToObj(seat -> {
                    Word amount = query.typed().get(seat).word();
                    return Fix.choice(
                            WORDS.say("button.lost", query.players().get(seat).shown()),
                            Fix.replacing(amount, "-" + amount.text()).line());
                })
                .toList();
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
        Reader<SettleParts> reader = reader(request);
        Input unspread = Input.of(
                input.without(reader.sketch(input).parts().spread().stream().toList()));
        return reader.corrected(unspread, correction).stream().limit(1).toList();
    }

    private static SettleQuery read(Input input, Request request) {
        return reader(request).read(input, parts -> SettleQuery.check(parts, input), SettleQuery::spelling);
    }

    private static Reader<SettleParts> reader(Request request) {
        return Reader.of(SCANNER, new Names(request, List.of()), SettleParts::group);
    }
}
