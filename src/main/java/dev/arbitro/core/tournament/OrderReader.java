package dev.arbitro.core.tournament;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.clock.ClockMove;
import dev.arbitro.core.clock.ClockReader;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.core.tournament.format.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads any text but a {@code start}: one verb, and the players and amounts that it takes. */
record OrderReader(Format<?> format, List<Participant> entrants, Request request) {

    private static final Scanner VERBS = new Scanner(CommonVerb.VOCABULARY, ClockReader.WORDS);

    /** @param names each with a {@link Name} */
    record Parts(Verb verb, List<Term> names, List<Amount> amounts, Optional<ClockMove> move, int page) {}

    /** "Start the clock" is none. */
    static boolean isStart(Input input) {
        List<Term> terms = VERBS.scan(input).stream()
                .filter(term -> !term.isIdle())
                .limit(2)
                .toList();
        return !terms.isEmpty()
                && terms.get(0).is(CommonVerb.START)
                && terms.stream().noneMatch(term -> term.is(CommonVerb.CLOCK));
    }

    static boolean namesClock(Input input) {
        return VERBS.scan(input).stream().anyMatch(term -> term.is(CommonVerb.CLOCK));
    }

    Parts sketch(Input input) {
        return reader().sketch(input).parts();
    }

    Order read(Input input) {
        return reader().read(input, parts -> check(parts, input));
    }

    private Reader<Parts> reader() {
        Scanner scanner = new Scanner(
                format.vocabulary(),
                CommonVerb.VOCABULARY,
                EntryWord.VOCABULARY,
                ClockReader.WORDS,
                ClockReader::length,
                Amounts::at);
        return Reader.of(scanner, ChatPlayers.including(entrants, request), this::group);
    }

    private Parts group(Terms terms) {
        References.takeGame(terms);
        List<Term> all = terms.rest();
        if (all.stream().limit(2).anyMatch(term -> term.is(CommonVerb.CLOCK) && !isEntrant(term))) {
            List<ClockMove> moves = new ArrayList<>();
            terms.each(() -> ClockReader.takeMove(terms).ifPresent(moves::add));
            if (moves.size() > 1) {
                terms.fault(Options.contradiction(
                        all.get(0).word(), all.get(all.size() - 1).word()));
            }
            return new Parts(
                    moves.isEmpty() ? CommonVerb.SHOW : CommonVerb.CLOCK,
                    List.of(),
                    List.of(),
                    moves.stream().findFirst(),
                    1);
        }
        if (all.size() == 1
                && !isEntrant(all.get(0))
                && !ClockReader.WORDS.meaningsOf(all.get(0).word().text()).isEmpty()) {
            Fix move = Fix.choice(
                    WORDS.say("button.clock"),
                    CommonVerb.CLOCK.id() + " " + terms.take().word().text());
            terms.fault(Refusal.of(CommonError.AMBIGUOUS, 0, WORDS.say("clock.meant"))
                    .withRepair(() -> move));
        }
        Optional<Term> said = all.stream()
                .filter(term -> verbOf(term).isPresent())
                .min(Comparator.comparing(this::isEntrant))
                .filter(term -> !isEntrant(term) || all.size() > 1);
        Verb verb = said.flatMap(OrderReader::verbOf).orElse(CommonVerb.SHOW);
        terms.takeAll(term -> said.equals(Optional.of(term)));
        int page = verb == CommonVerb.HISTORY ? References.takePage(terms) : 1;

        List<Term> names = new ArrayList<>();
        List<Amount> amounts = new ArrayList<>();
        int verbAt = said.map(Term::position).orElse(0);
        terms.each(() -> {
            Term term = terms.peek();
            boolean isDue =
                    verb.takes() == Verb.Takes.AMOUNTS && amounts.size() < names.size() && term.position() > verbAt;
            if (isDue && term.is(Amount.class) && !isEntrant(term)) {
                // An amount is for all the names since the last one.
                amounts.addAll(Collections.nCopies(
                        names.size() - amounts.size(), terms.take(Amount.class).orElseThrow()));
            } else if (verb.takes() != Verb.Takes.NOTHING) {
                takeName(terms, verb).ifPresent(names::add);
            }
        });
        boolean hasBothSides = !names.isEmpty()
                && names.get(0).position() < verbAt
                && verbAt < names.get(names.size() - 1).position();
        if (hasBothSides && verb.takes() != Verb.Takes.ANYBODY) {
            // In "Anna knocked out Dario", only one of them is out.
            Word last = names.get(names.size() - 1).word();
            terms.fault(Refusal.of(CommonError.AMBIGUOUS, 0, WORDS.say("players.which"))
                    .withRepairs(() -> Stream.of(last, names.get(0).word())
                            .map(name -> Fix.choice(name.quoted(), verb.id() + " " + name.text()))
                            .toList()));
        }
        return new Parts(verb, names, amounts, Optional.empty(), page);
    }

    private Optional<Term> takeName(Terms terms, Verb verb) {
        Term term = terms.peek();
        if (term.is(Common.ME) && !isEntrant(term)) {
            return ChatPlayers.sender(entrants, request)
                    .map(sender -> Term.of(terms.take().word(), new Name(sender, Set.of(Name.Evidence.KNOWN))));
        }
        Optional<Name> name = term.as(Name.class).filter(unused -> isEntrant(term) || !term.is(Verb.class));
        if (name.isPresent() && verb.takes() == Verb.Takes.ANYBODY) {
            terms.askUnless(Name.Slot.OPENING_LIST);
        }
        return name.filter(found -> verb.takes() == Verb.Takes.ANYBODY
                        || found.fits(Name.Slot.DUE)
                        || (verb != CommonVerb.SHOW && found.fits(Name.Slot.REQUIRED)))
                .map(unused -> terms.take());
    }

    private Order check(Parts parts, Input input) {
        List<Participant> players = new ArrayList<>();
        for (Term name : parts.names()) {
            Participant player = ChatPlayers.usable(name);
            if (parts.verb().takes() != Verb.Takes.ANYBODY && !isEntrant(name)) {
                throw Refusal.of(
                                ScoreError.BAD_PLAYER,
                                name.position(),
                                WORDS.say("players.unknown", name.word().quoted()))
                        .withRepairs(ChatPlayers.stranger(name.word(), entrants, request)
                                .repairs())
                        .withExample("/" + Tournament.COMMAND)
                        .toException();
            }
            if (players.contains(player)) {
                throw ChatPlayers.twice(name.word(), player).toException();
            }
            players.add(player);
        }
        if (!parts.amounts().isEmpty() && parts.amounts().size() < players.size()) {
            throw Refusal.of(
                            CommonError.BAD_OPTION,
                            input.end(),
                            WORDS.say(
                                    "amount.missing",
                                    players.get(parts.amounts().size()).shown()))
                    .toException();
        }
        return new Order(parts.verb(), players, parts.amounts(), parts.move());
    }

    private boolean isEntrant(Term term) {
        return term.as(Name.class)
                .filter(name -> entrants.stream()
                        .anyMatch(one -> one.id().equals(name.player().id())))
                .isPresent();
    }

    private static Optional<Verb> verbOf(Term term) {
        return term.as(Verb.class)
                .filter(verb -> verb != CommonVerb.START && verb != CommonVerb.CLOCK)
                .or(() -> term.as(EntryWord.class).flatMap(word -> Ids.find(CommonVerb.class, Ids.of(word))));
    }
}
