package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerWords.WORDS;
import static dev.arbitro.game.poker.ledger.LedgerWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.scorekeeping.TypedName;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.money.Clause;
import dev.arbitro.game.poker.money.Keyword;
import dev.arbitro.game.poker.money.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes players of the names in one entry: those of the ledger, and newcomers, whom it remembers. */
final class PlayerFinder {

    /** A player, and the words that name them. */
    record Named(Participant player, Word word) {}

    private final Books books;
    private final Request request;
    private final List<Participant> known;

    PlayerFinder(Books books, Request request) {
        this.books = books;
        this.request = request;
        this.known = new ArrayList<>(books.players());
    }

    /** A name with a space is also known from the standings, so it needs its quotes only on its first night. */
    boolean isKnown(Word name) {
        return find(name).isPresent()
                || (name.text().contains(" ")
                        && request.requireCaller()
                                .log()
                                .nameOf(Participant.idOf(name.text()))
                                .isPresent());
    }

    /**
     * Each word is a player, unless commas part the names.
     *
     * @param isSentence whether the names stand before their verb, as in {@code Anna buys in 20}
     */
    List<Named> in(Clause clause, boolean isSentence) {
        if ((isSentence || clause.standsInList()) && !clause.has(Keyword.EACH)) {
            clause.longNames().forEach(name -> requireOneReading(name, clause));
        }
        List<Named> named = new ArrayList<>();
        for (Term name : namesIn(clause)) {
            for (Participant player :
                    playersCalled(name, isSentence && clause.who().size() == 1)) {
                if (named.stream().anyMatch(other -> other.player().equals(player))) {
                    throw TypedName.twice(name.word(), player).toException();
                }
                named.add(new Named(player, name.word()));
            }
        }
        return named;
    }

    private List<Term> namesIn(Clause clause) {
        return clause.hasComma()
                ? clause.longNames().stream()
                        .flatMap(name ->
                                areSeated(partsOf(name, clause)) ? partsOf(name, clause).stream() : Stream.of(name))
                        .toList()
                : clause.shortNames();
    }

    /** {@code Big Tony buys in 20} may be one player or two, and {@code can we rebuy 20} is none. */
    private void requireOneReading(Term name, Clause clause) {
        List<Term> parts = partsOf(name, clause);
        if (parts.size() > 1 && !areSeated(parts) && !clause.hasComma()) {
            Word all = name.word();
            String listed = parts.stream().map(part -> part.word().text()).collect(Collectors.joining(", "));
            throw refusal(CommonError.AMBIGUOUS, all, "player.one-or-several", all.quoted())
                    .withRepair(() -> Fix.choice(WORDS.say("button.one"), asOneName(all, clause)))
                    .withRepair(() -> Fix.choice(
                            WORDS.say("button.several", parts.size()),
                            Fix.replacing(all, listed).line()))
                    .toException();
        }
    }

    /** A quote is dropped from the start of a text, so the verb moves there. */
    private static String asOneName(Word name, Clause clause) {
        String quoted = '"' + name.text() + '"';
        boolean verbFollows = name.position() == 0
                && clause.who().get(clause.who().size() - 1).word().end() == name.end()
                && clause.what().stream().limit(1).anyMatch(term -> term.is(Keyword.IN));
        return verbFollows
                ? Fix.replacing(name.through(clause.what().get(0).word()), "buyin " + quoted)
                        .line()
                : Fix.replacing(name, quoted).line();
    }

    private static List<Term> partsOf(Term name, Clause clause) {
        return clause.shortNames().stream()
                .filter(part -> part.word().position() >= name.word().position()
                        && part.word().end() <= name.word().end())
                .toList();
    }

    private boolean areSeated(List<Term> names) {
        return names.stream().allMatch(name -> find(name.word()).isPresent());
    }

    private List<Participant> playersCalled(Term name, boolean mayBeSpeaker) {
        Word word = name.word();
        if (name.is(Keyword.EVERYONE)) {
            if (books.accounts().isEmpty()) {
                throw refusal(ScoreError.BAD_PLAYER, word, "player.nobody-yet", word.quoted())
                        .toException();
            }
            return books.players();
        }
        boolean isSender = name.is(Keyword.ME)
                || (mayBeSpeaker && WORDS.wordsInAnyLanguage("word.speaker").contains(word.lower()));
        return List.of(find(word).orElseGet(() -> isSender ? sender() : remember(TypedName.regular(word, request))));
    }

    /** The sender's account, unless the ledger already has their name as a typed one. */
    Participant sender() {
        Request.Caller caller = request.requireCaller();
        Participant account =
                Participant.of("<@" + caller.user() + ">", caller.envelope().senderName());
        if (account.name().isEmpty() || !account.isAccount()) {
            throw Refusal.of(ScoreError.BAD_PLAYER, 0, WORDS.say("player.no-sender"))
                    .toException();
        }
        return withId(account.id())
                .or(() -> withId(Participant.idOf(account.name())))
                .orElseGet(() -> remember(account));
    }

    private Optional<Participant> withId(String id) {
        return known.stream().filter(player -> player.id().equals(id)).findAny();
    }

    private Optional<Participant> find(Word name) {
        return new Roster(known).at(List.of(name), 0).map(named -> known.get(named.seat()));
    }

    private Participant remember(Participant newcomer) {
        Participant distinct = newcomer.distinctFrom(known);
        known.add(distinct);
        return distinct;
    }
}
