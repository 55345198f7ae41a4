package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.reading.scan.AsideWord;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Answers a question from the books. The board, which follows the answer, says the rest. */
record Answers(Books books, Request request) {

    private static final int MAX_NAMED = 8;

    /** Empty where the board's own first line is the answer. */
    Optional<Text> to(Mood mood, List<Term> terms) {
        if (mood == Mood.DENIAL) {
            return Optional.of(Mood.DENIAL.nothingRecorded());
        }
        List<Text> sentences = new ArrayList<>(terms.stream()
                .flatMap(term -> playerIn(term).flatMap(books::accountOf).stream())
                .distinct()
                .limit(MAX_NAMED)
                .map(this::position)
                .toList());
        if (sentences.isEmpty()) {
            aboutTheTable(terms).ifPresent(sentences::add);
        }
        boolean readsLikeEntry = terms.stream().noneMatch(term -> term.is(Common.ASKS) || term.is(EntryWord.SHOW))
                && terms.stream()
                        .anyMatch(term -> term.is(EntryWord.class)
                                || term.is(AsideWord.class)
                                || term.is(MoneyWord.PAID)
                                || MoneyWord.isAny(term, MoneyWord.INWARD)
                                || MoneyWord.isAny(term, MoneyWord.OUTWARD));
        if (readsLikeEntry) {
            sentences.add(Mood.QUESTION.nothingRecorded());
        }
        return sentences.isEmpty() ? Optional.empty() : Optional.of(Text.join(" ", sentences));
    }

    private Optional<Participant> playerIn(Term term) {
        return term.is(Common.ME) || term.is(MoneyWord.SPEAKER)
                ? ChatPlayers.sender(books.players(), request)
                : term.as(Name.class).map(Name::player);
    }

    private Text position(Account account) {
        MoneyFormat money = books.money();
        return WORDS.say(
                account.hasLeft() ? "answer.left" : "answer.playing",
                account.player().shown(),
                money.of(account.in()),
                money.of(account.out()),
                money.signed(account.net()));
    }

    /** Nobody's result is known before they cash out. */
    private Optional<Text> aboutTheTable(List<Term> terms) {
        if (terms.stream().anyMatch(term -> term.is(MoneyWord.WON) || term.is(MoneyWord.LOST))) {
            int sign = terms.stream().anyMatch(term -> term.is(MoneyWord.WON)) ? 1 : -1;
            return Optional.of(books.accounts().stream()
                    .filter(Account::hasLeft)
                    .max(Comparator.comparing(account -> account.net().times(sign)))
                    .map(account -> WORDS.say(
                            sign > 0 ? "answer.best" : "answer.worst",
                            account.player().shown(),
                            books.money().signed(account.net())))
                    .orElse(WORDS.say("answer.no-results")));
        }
        List<Text> playing =
                books.stillPlaying().stream().map(Participant::shown).toList();
        boolean asksWho = terms.stream()
                .anyMatch(term -> WORDS.wordsInAnyLanguage("word.who")
                        .contains(term.word().lower()));
        return asksWho
                        && !playing.isEmpty()
                        && playing.size() <= MAX_NAMED
                        && terms.stream().anyMatch(term -> term.is(MoneyWord.IN) || term.is(MoneyWord.OUT))
                ? Optional.of(WORDS.say("answer.still-playing", Text.and(playing)))
                : Optional.empty();
    }
}
