package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Figure;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks for the one part that a line of buy-ins and cash-outs lacks. */
final class MissingParts {

    private MissingParts() {}

    static Refusal name(Clause clause, Night night) {
        return clause.noName()
                .withRepairs(() -> Night.choices(
                        night.books().stillPlaying(),
                        name -> night.input()
                                .replacing(
                                        clause.word(),
                                        name + " " + clause.word().text())));
    }

    static Refusal amount(Clause clause, List<Money> likely, Night night) {
        if (clause.who().isEmpty()) {
            return night.missing(ScoreError.BAD_PLAYER, "player.missing");
        }
        MoneyFormat money = night.usual().money();
        return clause.noAmount()
                .withRepairs(() -> likely.stream()
                        .filter(unused -> !clause.hasFigure()
                                && night.input().text().startsWith(clause.word().text()))
                        .map(amount -> Fix.choice(
                                money.of(amount),
                                night.input()
                                        .replacing(clause.word(), clause.word().text() + " " + money.typed(amount))))
                        .toList());
    }

    /** A choice seats last night's players again. It has no mentions, so it cannot seat an account. */
    static Refusal players(Night night) {
        Refusal refusal = night.missing(ScoreError.BAD_PLAYER, "player.missing");
        Books usual = night.usual();
        if (!night.books().accounts().isEmpty()
                || !usual.stake().isPositive()
                || usual.players().stream().anyMatch(Participant::isAccount)) {
            return refusal;
        }
        String names = usual.players().stream().map(Participant::name).collect(Collectors.joining(", "));
        return refusal.withRepair(() -> Fix.choice(
                WORDS.say("button.same-players"),
                night.input().text() + " " + names + " " + usual.money().typed(usual.stake())));
    }

    static Refusal direction(Clause clause, Night night) {
        if (clause.deeds().stream()
                .flatMap(deed -> deed.figure().stream())
                .anyMatch(figure -> figure.sign() == Figure.Sign.MINUS)) {
            return results(night);
        }
        if (!clause.hasFigure()) {
            return night.missing(CommonError.BAD_OPTION, "verb.missing");
        }
        boolean mayCashOut = night.namedPlayers(clause)
                .allMatch(player -> night.books().accountOf(player).isPresent());
        return night.missing(CommonError.AMBIGUOUS, mayCashOut ? "direction.missing" : "direction.buyin")
                .withRepairs(() -> Stream.of("buyin", "cashout")
                        .map(verb -> Fix.choice(
                                WORDS.say("button." + verb),
                                night.input()
                                        .replacing(
                                                clause.word(),
                                                verb + " " + clause.word().text())))
                        .toList());
    }

    /** Wins and losses are no entry of an open night, but may be a whole other one. */
    static Refusal results(Night night) {
        return night.missing(CommonError.BAD_OPTION, "direction.net")
                .withRepairs(() -> night.books().accounts().isEmpty()
                        ? List.of(Fix.choice(
                                WORDS.say("button.result"),
                                "result " + night.input().text()))
                        : List.of());
    }
}
