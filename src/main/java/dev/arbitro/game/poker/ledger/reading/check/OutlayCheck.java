package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Clip;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.reading.group.LedgerParts;
import dev.arbitro.game.poker.ledger.reading.group.PlayerTerms;
import dev.arbitro.game.poker.ledger.reading.query.EntryPart;
import dev.arbitro.game.poker.ledger.reading.query.LedgerOrder;
import dev.arbitro.game.poker.ledger.reading.scan.asides.AsideWord;
import dev.arbitro.game.poker.money.check.OneCurrency;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Whether an expense, a loan or a payment has all that it needs. */
record OutlayCheck(LedgerParts.Outlay parts, Night night) {

    private static final int MAX_LABEL_LENGTH = 40;

    LedgerOrder order() {
        return parts.kind() == LedgerParts.Outlay.Kind.PAYMENT
                ? payment()
                : expense(parts.kind() == LedgerParts.Outlay.Kind.LOAN);
    }

    private LedgerOrder payment() {
        if (parts.payers().isEmpty()
                && parts.others().isEmpty()
                && parts.figures().isEmpty()) {
            return new LedgerOrder.ShowDebts(List.of(), false);
        }
        if (parts.payers().size() != 1
                || parts.others().size() > 1
                || parts.figures().size() > 1) {
            throw night.missing(ScoreError.BAD_PLAYER, "paid.names")
                    .withExample("/ledger paid Bruno Anna 20")
                    .toException();
        }
        Term verb = parts.verb();
        MoneyFormat money = OneCurrency.of(parts.terms(), MoneyFormat.PLAIN);
        boolean mayBeLoan = !verb.is(MoneyWord.PAID)
                && parts.figures().stream()
                        .anyMatch(figure -> figure.requireUnsigned().isPositive())
                && !night.books().accounts().isEmpty();
        if (mayBeLoan || verb.is(AsideWord.PAYS)) {
            boolean isReversed = verb.is(AsideWord.RECEIVED);
            throw night.missing(CommonError.AMBIGUOUS, mayBeLoan ? "paid.or-loan" : "paid.or-not")
                    .withRepair(
                            () -> night.choice(WORDS.say("button.debt"), verb.word(), isReversed ? "was paid" : "paid"))
                    .withRepairs(() -> mayBeLoan ? asAdvance(money) : List.of())
                    .toException();
        }

        return new LedgerOrder.Pay(
                night.player(parts.payers().get(0)),
                parts.others().stream().findAny().map(night::player),
                parts.figures().stream()
                        .findAny()
                        .map(figure -> new Amount(figure.requireUnsigned().cents(), money.currency())),
                parts.terms().stream().anyMatch(term -> term.is(AsideWord.ANYWAY)));
    }

    private List<Fix> asAdvance(MoneyFormat money) {
        return parts.others().stream()
                .map(payee -> EntryPart.advance(
                        night.player(parts.payers().get(0)),
                        night.player(payee),
                        parts.figures().get(0).size()))
                .map(part -> Fix.choice(
                        WORDS.say("button.tonight"),
                        References.inGameOf(night.input(), Input.of(part.spelling(money, false)))))
                .toList();
    }

    private LedgerOrder expense(boolean isLoan) {
        List<Term> sharers = parts.others();
        if (night.books().accounts().isEmpty()) {
            throw night.stranger(parts.verb().word()).toException();
        }
        if (parts.payers().isEmpty() && !isLoan) {
            throw noPayer().toException();
        }
        if (parts.payers().size() != 1
                || parts.figures().size() != 1
                || !parts.figures().get(0).requireUnsigned().isPositive()
                || (isLoan
                        ? sharers.size() != 1
                        : !sharers.isEmpty() && !parts.excepted().isEmpty())) {
            throw night.missing(CommonError.BAD_OPTION, isLoan ? "loan.parts" : "expense.parts")
                    .withExample(isLoan ? "/ledger Carla lent Bruno 10" : "/ledger expense Carla 30 pizza")
                    .toException();
        }
        Participant payer = night.party(parts.payers().get(0));
        List<Participant> named = (sharers.isEmpty() ? parts.excepted() : sharers)
                .stream().map(night::seated).distinct().toList();
        if (!sharers.isEmpty() && named.equals(List.of(payer))) {
            throw ChatPlayers.twice(sharers.get(0).word(), payer).toException();
        }
        parts.label().stream().filter(this::mayBeSharer).findFirst().ifPresent(word -> {
            throw night.stranger(word.word()).toException();
        });
        return new LedgerOrder.Enter(new LedgerEntry.Expense(
                payer,
                parts.figures().get(0).size(),
                new Act.Who(named, sharers.isEmpty()),
                label(),
                OneCurrency.of(parts.terms(), night.books().money())));
    }

    /** A word that stands among the sharers, or is a slip for a player, is no label. */
    private boolean mayBeSharer(Term word) {
        List<Term> earlier = parts.terms().subList(0, parts.terms().indexOf(word));
        if (earlier.stream()
                .noneMatch(term -> term.is(AsideWord.FOR) || parts.excepted().contains(term))) {
            return false;
        }
        Term before = earlier.get(earlier.size() - 1);
        boolean isDue = before.is(AsideWord.FOR)
                || before.is(Common.AND)
                || before.is(Common.COMMA)
                || PlayerTerms.isPlayer(before);
        return isDue
                && (PlayerTerms.isCapitalised(word)
                        || before.isKey()
                        || (before.is(Common.AND) && PlayerTerms.isPlayer(earlier.get(earlier.size() - 2)))
                        || night.namesNear(word.word()).findAny().isPresent());
    }

    /** Its words keep any "and", "from" or filler between them. */
    private String label() {
        List<Word> runs = new ArrayList<>();
        boolean goesOn = false;
        for (Term term : parts.terms()) {
            boolean isLabel = parts.label().contains(term);
            if (isLabel) {
                runs.add(goesOn ? runs.remove(runs.size() - 1).through(term.word()) : term.word());
            }
            goesOn = isLabel || (goesOn && (term.is(Common.AND) || term.is(AsideWord.FROM)));
        }
        return Clip.to(
                MAX_LABEL_LENGTH,
                night.request().withDisplayNames(runs.stream().map(Word::text).collect(Collectors.joining(" "))));
    }

    /** A capitalised word of the label may be a slip for a player, or somebody who does not play. */
    private Refusal noPayer() {
        Word verb = parts.verb().word();
        Optional<Word> doubtful = parts.label().stream()
                .filter(PlayerTerms::isCapitalised)
                .map(Term::word)
                .findFirst();
        if (doubtful.filter(word -> night.namesNear(word).findAny().isPresent()).isPresent()) {
            return night.stranger(doubtful.orElseThrow());
        }
        return night.missing(ScoreError.BAD_PLAYER, "expense.payer")
                .withRepairs(() -> doubtful.stream()
                        .map(word -> night.choice(word.quoted(), word, NameFinder.quoted(word.text())))
                        .toList())
                .withRepairs(() -> Night.choices(
                        night.books().players(), name -> night.input().replacing(verb, verb.text() + " " + name)));
    }
}
