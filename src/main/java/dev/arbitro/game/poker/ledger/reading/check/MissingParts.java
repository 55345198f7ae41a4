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
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.query.EntryPart;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Asks for the one part that a line of buy-ins and cash-outs lacks. */
record MissingParts(List<Clause> all, Night night) {

    Refusal name(Clause clause) {
        Word words = clause.word();
        return night.books().accounts().isEmpty()
                ? players(clause.hasFigure())
                : clause.noName()
                        .withRepairs(() -> Night.choices(
                                night.books().stillPlaying(),
                                name -> night.input().replacing(words, name + " " + words.text())));
    }

    Refusal amount(Clause clause, List<Money> likely) {
        if (clause.who().isEmpty()) {
            return night.missing(ScoreError.BAD_PLAYER, "player.missing");
        }
        MoneyFormat money = night.usual().money();
        Word words = clause.word();
        boolean mayBeChips = clause.has(MoneyWord.IN_CHIPS)
                || (clause.has(MoneyWord.OUT) && night.books().rate().isPresent());
        String unit = mayBeChips && money.equals(MoneyFormat.PLAIN) ? " money" : "";
        return clause.noAmount()
                .withRepairs(() -> likely.stream()
                        .filter(unused ->
                                !clause.hasFigure() && night.input().text().startsWith(words.text()))
                        .map(amount ->
                                night.choice(money.of(amount), words, words.text() + " " + money.typed(amount) + unit))
                        .toList());
    }

    /** A choice seats last night's players again. It has no mentions, so it cannot seat an account. */
    Refusal players(boolean hasAmount) {
        Books usual = night.usual();
        if (!night.books().accounts().isEmpty()) {
            return night.missing(ScoreError.BAD_PLAYER, "player.missing");
        }
        Refusal refusal = night.missing(ScoreError.BAD_PLAYER, "player.first");
        String names = usual.players().stream().map(Participant::name).collect(Collectors.joining(", "));
        String line = night.input().text() + " " + names
                + (hasAmount ? "" : " " + usual.money().typed(usual.stake()));
        return usual.stake().isPositive() && usual.players().stream().noneMatch(Participant::isAccount)
                ? refusal.withRepair(() -> Fix.choice(WORDS.say("button.same-players"), line))
                : refusal;
    }

    /** A count of a stack can only be a cash-out, and what somebody has left need not be one. */
    Refusal direction(Clause clause) {
        List<Figure> figures = clause.figures();
        boolean isCount = all.stream().anyMatch(one -> one.has(LedgerWord.COUNTED));
        if (figures.stream().anyMatch(figure -> figure.sign() == Figure.Sign.MINUS)) {
            return results(clause);
        }
        if (figures.isEmpty() || (clause.has(MoneyWord.REMAINS) && (!isCount || figures.size() > 1))) {
            return night.missing(CommonError.BAD_OPTION, "verb.missing");
        }
        boolean mayCashOut = night.namedPlayers(clause)
                .allMatch(player -> night.books().accountOf(player).isPresent());
        // No button can lead to a second question, so each answers that one too.
        boolean needsUnit = all.size() == 1 && new ChipsOrMoney(night.books(), night.input()).isOpenIn(clause.deeds());
        Word words = clause.word();
        List<Fix> choices = new ArrayList<>();
        if (!isCount) {
            choices.add(night.choice(WORDS.say("button.buyin"), words, "buyin " + words.text()));
        }
        for (String unit : needsUnit ? List.of(" chips", " money") : List.of("")) {
            Word figure = figures.get(0).word();
            String text = new StringBuilder(words.text())
                    .insert(figure.end() - words.position(), unit)
                    .toString();
            choices.add(night.choice(WORDS.say("button.cashout"), words, "cashout " + text));
        }
        if (all.size() == 1) {
            choices.addAll(asCashOut(clause));
        }
        String question = isCount ? "direction.cashout" : mayCashOut ? "direction.missing" : "direction.buyin";
        return night.missing(CommonError.AMBIGUOUS, question).withRepairs(() -> choices);
    }

    /** Wins and losses are no entry of an open night, but may be a whole other one, a debt, or say what one who leaves takes. */
    Refusal results(Clause clause) {
        Books books = night.books();
        return night.missing(CommonError.BAD_OPTION, "direction.net")
                .withRepairs(() -> books.accounts().isEmpty()
                        ? List.of(Fix.choice(
                                WORDS.say("button.result"),
                                "result " + night.input().text()))
                        : clause.has(LedgerWord.OWES) ? asLoan() : asCashOut(clause));
    }

    /** "Tom leaves with +30" may give his result, or what he takes. */
    Refusal meaningOfPlus(Clause clause, Figure figure) {
        return night.missing(
                        CommonError.AMBIGUOUS, "direction.plus", figure.word().quoted())
                .withRepairs(() -> asCashOut(clause))
                .withRepair(() -> night.choice(
                        WORDS.say("button.cashout"),
                        figure.word(),
                        " " + figure.word().text().substring(1)));
    }

    /** "Tom owes Sue 20". */
    private List<Fix> asLoan() {
        List<Participant> named = all.stream().flatMap(night::namedPlayers).toList();
        List<Figure> figures =
                all.stream().flatMap(clause -> clause.figures().stream()).toList();
        if (named.size() != 2 || figures.size() != 1 || all.get(0).who().size() != 1) {
            return List.of();
        }
        String loan = NameFinder.quoted(named.get(1).name()) + " lent "
                + NameFinder.quoted(named.get(0).name());
        return List.of(Fix.choice(
                WORDS.say("button.tonight"),
                References.inGameOf(
                        night.input(),
                        Input.of(loan + " " + figures.get(0).word().text()))));
    }

    /** "Tom leaves, down 40" and "Tom broke even". */
    private List<Fix> asCashOut(Clause clause) {
        List<Deed> sized = clause.deeds().stream()
                .filter(deed -> deed.figure().isPresent())
                .toList();
        Optional<Money> net = clause.has(MoneyWord.EVEN)
                ? Optional.of(Money.ZERO).filter(unused -> sized.isEmpty())
                : sized.stream()
                        .findAny()
                        .filter(deed -> sized.size() == 1
                                && (clause.has(MoneyWord.OUT)
                                        || deed.figure().orElseThrow().sign() == Figure.Sign.PLUS))
                        .flatMap(Deed::net);
        Books books = night.books();
        return night.namedPlayers(clause)
                .filter(player -> clause.who().size() == 1
                        && clause.deeds().stream().noneMatch(deed -> deed.isIn() || deed.has(MoneyWord.CHIPS)))
                .flatMap(player -> books.accountOf(player).stream())
                .flatMap(account -> net
                        .map(result ->
                                new EntryPart(Verb.CASHOUT, List.of(account.player()), result.minus(account.net())))
                        .stream())
                .map(part -> night.choice(
                        WORDS.say("button.net"),
                        clause.word(),
                        part.spelling(books.money(), books.rate().isPresent())))
                .toList();
    }
}
