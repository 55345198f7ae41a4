package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Misfit;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.List;
import java.util.stream.Stream;

/**
 * Plays one act of a line. Where it does not fit, this asks for what would make it fit.
 *
 * @param books with the line's earlier acts
 */
record ActCheck(ClauseActs.Said said, Books books, Night night) {

    List<Movement> movements() {
        try {
            List<Movement> movements = said.act().in(books);
            // "Bob cashes out 50 instead" may be in place of somebody else's.
            if (said.deed().has(MoneyWord.INSTEAD)
                    && movements.stream().anyMatch(movement -> !movement.is(Movement.Mark.INSTEAD))) {
                throw ClauseActs.unclear(said.deed()).toException();
            }
            return movements;
        } catch (Misfit misfit) {
            throw question(misfit).toException();
        }
    }

    private Refusal question(Misfit misfit) {
        Input input = night.input();
        Refusal plain = misfit.refusal(books.money()).at(input.end());
        return switch (misfit.kind()) {
            case NOT_IN ->
                said.act().direction() == Movement.Direction.BUYIN
                        ? night.stranger(said.who()).withAdvice(WORDS.say("player.stranger.rebuy"))
                        : night.stranger(said.who());
            case NO_AMOUNT -> MissingParts.amount(said.clause(), night.usual().usualBuyIns(), night);
            case NO_RATE -> plain.withAdvice(WORDS.say("chips.advice")).withExample("/ledger 2000 chips for 20");
            case NO_BANK ->
                plain.withAdvice(WORDS.say("bank.who"))
                        .withRepairs(() -> Night.choices(
                                Stream.concat(books.players().stream(), night.namedPlayers(said.clause()))
                                        .distinct()
                                        .toList(),
                                name -> input.text() + ", bank " + name))
                        .withExample("/ledger bank Anna");
            case ALREADY_OUT -> secondCashOut(misfit);
            default -> plain;
        };
    }

    private Refusal secondCashOut(Misfit misfit) {
        Word deed = said.deed().word();
        Text earlier = books.money().of(misfit.amount());
        return Refusal.of(
                        CommonError.AMBIGUOUS,
                        night.input().end(),
                        WORDS.say(
                                "cashout.second", misfit.player().orElseThrow().shown(), earlier))
                .withRepairs(() -> Stream.of("instead", "more")
                        .map(mark -> Fix.choice(
                                WORDS.say("button.cashout." + mark, earlier),
                                Fix.replacing(deed, deed.text() + " " + mark).line()))
                        .toList());
    }
}
