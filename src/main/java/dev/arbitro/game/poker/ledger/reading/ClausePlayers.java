package dev.arbitro.game.poker.ledger.reading;

import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.WORDS;
import static dev.arbitro.game.poker.ledger.reading.LedgerReadingWords.refusal;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.Names;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Crowd;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says which players each clause of an entry is about. */
record ClausePlayers(List<Clause> clauses, Request request) {

    /** A player, and the word that names them. */
    record Named(Participant player, Word word) {}

    /** The books have the entry's earlier clauses in them. */
    List<Named> in(Clause clause, Books books) {
        List<Term> who = clause.who().isEmpty() && clause.has(MoneyWord.SPEAKER)
                ? List.of(Term.of(clause.word(), Common.ME))
                : clause.who();
        if (who.isEmpty()) {
            throw noName(clause, books).toException();
        }
        List<Named> named = new ArrayList<>();
        for (Term term : who) {
            for (Participant player : term.is(Crowd.class) ? crowd(term, books) : List.of(player(term, books))) {
                List<Participant> earlier = named.stream().map(Named::player).toList();
                if (earlier.stream().anyMatch(other -> other.id().equals(player.id()))) {
                    throw ChatPlayers.twice(term.word(), player).toException();
                }
                Participant distinct = books.accountOf(player)
                        .map(Account::player)
                        .orElseGet(() -> player.distinctFrom(Stream.concat(books.players().stream(), earlier.stream())
                                .toList()));
                named.add(new Named(distinct, term.word()));
            }
        }
        return named;
    }

    private Participant player(Term term, Books books) {
        return term.is(Name.class)
                ? ChatPlayers.usable(term)
                : ChatPlayers.sender(books.players(), request)
                        .orElseThrow(() -> refusal(ScoreError.BAD_PLAYER, term.word(), "player.no-sender")
                                .toException());
    }

    /** Those who have cashed out are no longer part of "everyone". */
    private List<Participant> crowd(Term term, Books books) {
        Crowd crowd = term.as(Crowd.class).orElseThrow();
        Set<String> leftOut = new HashSet<>();
        for (Term excepted : crowd.excepted()) {
            Participant player = player(excepted, books);
            if (books.accountOf(player).isEmpty()) {
                throw stranger(excepted.word(), books).toException();
            }
            leftOut.add(player.id());
        }
        // In "everyone adds 10, Tom 20", Tom adds only the 20.
        clauses.stream()
                .filter(clause ->
                        crowd.leavesOutNamed() || clause.deeds().stream().noneMatch(Deed::hasVerb))
                .flatMap(clause -> clause.who().stream())
                .filter(other -> !other.is(Crowd.class))
                .forEach(other -> leftOut.add(player(other, books).id()));
        List<Participant> players = books.stillPlaying().stream()
                .filter(player -> !leftOut.contains(player.id()))
                .toList();
        if (players.isEmpty()) {
            throw refusal(
                            ScoreError.BAD_PLAYER,
                            term.word(),
                            "player.nobody",
                            term.word().quoted())
                    .toException();
        }
        return players;
    }

    private Refusal noName(Clause clause, Books books) {
        Input input = new Input(clause.word().source());
        return clause.noName()
                .withRepairs(() -> books.stillPlaying().stream()
                        .filter(unused -> clauses.size() == 1)
                        .map(player -> Fix.choice(
                                player.shown(),
                                input.replacing(
                                        clause.word(),
                                        player.name() + " " + clause.word().text())))
                        .toList());
    }

    /** For a cash-out or a rebuy of somebody who has not bought in. */
    Refusal stranger(Word name, Books books) {
        if (books.accounts().isEmpty()) {
            return Refusal.of(ScoreError.NOTHING_OPEN, name.position(), WORDS.say("game.none"));
        }
        return refusal(ScoreError.BAD_PLAYER, name, "player.stranger", name.quoted())
                .withRepairs(() -> new Names(request, books.players())
                        .namesNear(name.text())
                        .map(near -> Fix.choice(
                                PlayerText.name(near), Fix.replacing(name, near).line()))
                        .toList());
    }
}
