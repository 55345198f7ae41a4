package dev.arbitro.game.poker.ledger.reading.check;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.reading.scan.LedgerWord;
import dev.arbitro.game.poker.money.group.Clause;
import dev.arbitro.game.poker.money.group.Crowd;
import dev.arbitro.game.poker.money.group.Deed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says whom each clause of an entry is about. */
record ClausePlayers(List<Clause> clauses, Night night) {

    /** A player or a crowd, and the word that names them. */
    record Named(Act.Who who, Word word) {}

    List<Named> in(Clause clause) {
        List<Term> terms = clause.who().isEmpty() && clause.has(LedgerWord.SPEAKER)
                ? List.of(Term.of(clause.word(), Common.ME))
                : clause.who();
        if (terms.isEmpty()) {
            throw (clauses.size() == 1 ? new MissingParts(clauses, night).name(clause) : clause.noName()).toException();
        }
        Set<String> ids = new HashSet<>();
        List<Named> named = new ArrayList<>();
        for (Term term : terms) {
            Act.Who who = term.as(Crowd.class).map(this::crowd).orElseGet(() -> Act.Who.only(night.player(term)));
            for (Participant player : who.among(night.books().stillPlaying())) {
                if (!ids.add(player.id())) {
                    throw ChatPlayers.twice(term.word(), player).toException();
                }
            }
            named.add(new Named(who, term.word()));
        }
        return named;
    }

    /** In "everyone adds 10, Tom 20", Tom adds only the 20. */
    private Act.Who crowd(Crowd crowd) {
        Stream<Participant> namedElsewhere = clauses.stream()
                .filter(clause ->
                        crowd.leavesOutNamed() || clause.deeds().stream().noneMatch(Deed::hasVerb))
                .flatMap(night::namedPlayers);
        return new Act.Who(
                Stream.concat(crowd.excepted().stream().map(night::seated), namedElsewhere)
                        .toList(),
                true);
    }
}
