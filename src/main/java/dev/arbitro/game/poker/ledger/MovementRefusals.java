package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerWords.VERBS;
import static dev.arbitro.game.poker.ledger.LedgerWords.WORDS;
import static dev.arbitro.game.poker.ledger.LedgerWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Refuses a buy-in or a cash-out that is incomplete, with repairs from what the night has seen.
 *
 * @param usual the books whose names and amounts the repairs use
 */
record MovementRefusals(EntryText text, Books books, Books usual) {

    /** The repair seats last night's players again. */
    Refusal noPlayers() {
        Refusal refusal = refusal(ScoreError.BAD_PLAYER, text.end(), "player.missing");
        boolean canSeatAgain = books.accounts().isEmpty()
                && !usual.accounts().isEmpty()
                // A repair has no mentions, and a name would stand apart from its account in the standings.
                && usual.players().stream().noneMatch(Participant::isAccount);
        if (!canSeatAgain) {
            return refusal;
        }
        String names = usual.players().stream().map(Participant::name).collect(Collectors.joining(", "));
        return refusal.withRepair(() -> Fix.choice(
                WORDS.say("button.same-players"),
                line() + " " + names + " " + typed(usual.usualBuyIns().get(0))));
    }

    Refusal noName(Word amount) {
        return refusal(ScoreError.BAD_PLAYER, amount, "amount.no-name", amount.quoted())
                .withRepairs(() -> new Roster(books.players())
                        .choices(name -> Fix.replacing(amount, name + " " + amount.text())
                                .line()));
    }

    /** The repairs part {@code Anna20}, drop a remark such as {@code please}, or offer the likely amounts. */
    Refusal noAmount(Clause clause, Verb verb) {
        Word names = clause.who()
                .get(0)
                .word()
                .through(clause.who().get(clause.who().size() - 1).word());
        Word all = clause.word();
        Refusal refusal = refusal(ScoreError.BAD_PLAYER, names, "amount.missing", names.quoted());
        if (!new Roster(usual.players()).isNamedAt(List.of(names), 0)) {
            if (names.text().matches(".*\\d")) {
                return Clause.noAmount(names);
            }
            if (names.text().equals(names.lower())
                    && text.rest().size() > clause.who().size()) {
                return refusal.withRepair(() -> Fix.dropping(all));
            }
        }
        List<Money> likely = verb == Verb.CASHOUT
                ? Stream.concat(Stream.of(books.onTable()).filter(Money::isPositive), Stream.of(Money.ZERO))
                        .toList()
                : usual.usualBuyIns();
        return refusal.withRepairs(() -> likely.stream()
                .map(amount -> Fix.choice(
                        usual.money().of(amount),
                        Fix.replacing(all, all.text() + " " + typed(amount)).line()))
                .toList());
    }

    /** For a cash-out or a rebuy of somebody who has not bought in. */
    Refusal stranger(Word name, Verb verb) {
        if (books.accounts().isEmpty()) {
            return LedgerTurn.nothingOpen().refusal();
        }
        Roster seated = new Roster(books.players());
        // The words after the amount of "cashout Anna 20 thanks" are no player's name.
        boolean endsText = name.end() == line().length() && text.rest().size() > 2;
        Refusal refusal = refusal(ScoreError.BAD_PLAYER, name, "player.stranger", name.quoted())
                .withRepairs(() -> endsText && seated.nearTo(name.text()).isEmpty()
                        ? List.of(Fix.dropping(name))
                        : seated.repairs(name));
        return verb == Verb.REBUY ? refusal.withAdvice(WORDS.say("player.stranger.rebuy")) : refusal;
    }

    /** For a text that says neither in nor out. */
    Refusal noDirection() {
        Optional<Word> result = text.rest().stream()
                .skip(1)
                .filter(MovementRefusals::tellsResult)
                .findFirst();
        if (result.isPresent()) {
            return refusal(CommonError.BAD_OPTION, result.get(), "direction.net");
        }
        Optional<Refusal> misspelt = text.rest().stream()
                .skip(1)
                .flatMap(word -> asTypo(word).stream())
                .findFirst();
        if (misspelt.isPresent()) {
            return misspelt.get();
        }
        Word first = text.rest().get(0);
        Refusal unknown = VERBS.unknown(text);
        if (Keyword.SPREAD.isSpelled(first)) {
            return unknown.withRepair(() -> Fix.of("end " + line()));
        }
        boolean opensWithPlayer = new Roster(books.players()).isNamedAt(text.rest(), 0);
        if (!line().matches(".*\\d.*")
                || (!opensWithPlayer && !unknown.repairs().get().isEmpty())) {
            return unknown;
        }
        String inAndOut = line().replaceAll("(?<=\\d) (?=\\p{Sc}?\\d)", " out ");
        if (!inAndOut.equals(line())) {
            return refusal(CommonError.AMBIGUOUS, first, "direction.columns")
                    .withRepair(() -> Fix.of("buyin " + inAndOut));
        }
        return refusal(CommonError.AMBIGUOUS, first, "direction.missing")
                .withRepair(() -> Fix.choice(WORDS.say("button.buyin"), "buyin " + line()))
                .withRepair(() -> Fix.choice(WORDS.say("button.cashout"), "cashout " + line()));
    }

    private static boolean tellsResult(Word word) {
        boolean isVerb = Keyword.WON.isSpelled(word) || Keyword.LOST.isSpelled(word);
        return (isVerb && word.text().equals(word.lower())) || word.text().matches("-\\p{Sc}?\\d.*");
    }

    /** Mends {@code Anna rebys 20}. */
    private Optional<Refusal> asTypo(Word word) {
        return Keyword.LEDGER
                .respelling(word)
                .filter(meant ->
                        word.text().equals(word.lower()) && !new Roster(books.players()).isNamedAt(List.of(word), 0))
                .map(meant -> Options.unknown(word).withRepair(() -> Fix.replacing(word, meant)));
    }

    Refusal bothDirections(Word keyword) {
        Word verb = new EntryText(text.input()).rest().get(0);
        return refusal(CommonError.CONTRADICTION, keyword, "direction.both", verb.quoted(), keyword.quoted())
                .withRepair(() -> Fix.keeping(verb, keyword))
                .withRepair(() -> Fix.keeping(keyword, verb));
    }

    private String typed(Money amount) {
        return usual.money().currency() + amount;
    }

    private String line() {
        return text.input().text();
    }
}
