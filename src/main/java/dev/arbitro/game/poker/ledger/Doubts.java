package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;
import static dev.arbitro.game.poker.ledger.LedgerKind.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.reading.mending.MendOrder;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.reading.query.Clues;
import dev.arbitro.game.poker.ledger.reading.query.Restatement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The questions that come before an entry which may not be meant as it was typed. */
final class Doubts {

    private Doubts() {}

    /** A buy-in long after the last entry may be the first of another night. */
    static Refusal sameNight(Ledger open, Input buyIn) {
        String close = open.books().isBalanced() ? "end" : "show";
        return LEDGERS.refusal(CommonError.AMBIGUOUS, "stale", open.number(), Dates.inWords(open.day()))
                .withAdvice(WORDS.say("stale.advice"))
                .withRepair(() -> Fix.choice(WORDS.say("button.same-night"), buyIn.text() + " " + open.reference()))
                .withRepair(() -> Fix.choice(WORDS.say("button.stale." + close), close + " " + open.reference()));
    }

    /** Refuses a result that a night of the same day has already. */
    static void requireNew(LedgerEntry.Result night, Input typed, Request request) {
        WhoIsWho players = request.players();

        Set<List<Object>> own = night.accounts().stream()
                .map(account -> List.<Object>of(
                        players.of(account.player()).id(),
                        Ledger.thousandths(account.net()),
                        night.money().currency()))
                .collect(Collectors.toSet());
        request.requireCaller()
                .log()
                .scores(Ledger.LEAGUE_ID, Period.of(night.day()), Reach.CHANNEL)
                .forEachGame(game -> {
                    Set<List<Object>> results = game.stream()
                            .map(score ->
                                    List.<Object>of(players.of(score.player()).id(), score.amount(), score.currency()))
                            .collect(Collectors.toSet());
                    if (results.equals(own)) {
                        throw LEDGERS.refusal(
                                        CommonError.AMBIGUOUS,
                                        "result.again",
                                        game.get(0).game())
                                .withRepair(() -> Fix.choice(WORDS.say("button.again"), typed.text() + " again"))
                                .toException();
                    }
                });
    }

    /** Offers to take the latest part that the clues are about out of its entry. */
    static Refusal takeBack(Ledger night, Clues clues, GameFinder<Ledger> finder) {
        Refusal offer = LEDGERS.refusal(CommonError.BAD_OPTION, "take-back.none", night.number());
        Books books = Books.EMPTY;
        for (Line line : night.standing()) {
            LedgerEntry entry = EntryFormat.read(line.text());
            Optional<String> rest = new Restatement(entry, books).without(clues);
            if (rest.isPresent()) {
                boolean isAll = rest.get().isEmpty();
                String mend = MendOrder.opening(isAll ? Mend.Kind.DELETE : Mend.Kind.EDIT, line.number()) + rest.get();
                offer = LEDGERS.refusal(
                                CommonError.AMBIGUOUS,
                                isAll ? "take-back.all" : "take-back.part",
                                line.number(),
                                LEDGERS.board(night).wording(line))
                        .withRepair(() ->
                                Fix.choice(WORDS.say("button.take-back"), mend.strip() + finder.referenceTo(night)));
            }
            books = books.after(entry);
        }
        return offer.withExample(LEDGERS.line("history " + night.reference()));
    }
}
