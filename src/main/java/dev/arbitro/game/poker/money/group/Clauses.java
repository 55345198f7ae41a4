package dev.arbitro.game.poker.money.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Cuts a line into clauses. Each run of names has one, and what stands between two runs is shared out between them:
 * {@code buyin Anna 20 | cashout Bob 5}, {@code Anna rebuys, | 10 for Bob}, {@code +20 Anna | -20 Bob}.
 */
public final class Clauses {

    private final Terms terms;
    private final Dialect dialect;
    private final List<Term> phrases;
    private final List<Clause> clauses = new ArrayList<>();

    /** Whether the latest clause that had its own verb had it before its names. */
    private boolean verbLeads;

    private Clauses(Terms terms, Dialect dialect) {
        this.terms = terms;
        this.dialect = dialect;
        this.phrases = RoleTagger.in(terms, dialect);
    }

    /** Takes all that is left of the line, so a command takes its own words first. */
    public static List<Clause> in(Terms terms, Dialect dialect) {
        List<Clause> clauses = new Clauses(terms, dialect).all();
        clauses.stream()
                .filter(clause -> clause.who().size() == 1 && clause.hasFigure())
                .forEach(clause -> terms.says(clause.who().get(0).word().lower(), clause.word()));
        return clauses;
    }

    private List<Clause> all() {
        for (int start = 0, end; start < phrases.size(); start = end) {
            int names = next(start, PhrasesSoFar::isSubject);
            List<Term> head = phrases.subList(start, names);
            int tail = next(names, phrase -> !PhrasesSoFar.isSubject(phrase) && !PhrasesSoFar.isBreak(phrase));
            boolean hasHeadVerb = head.stream().anyMatch(MoneyWord::isVerb);
            int cut = lastBreak(names, tail - 1);
            if (hasHeadVerb && isVerbAt(tail) && cut > names && !isSameWay(head, phrases.get(tail))) {
                // "rebuy Anna, Bob cashes out 5"
                tail = cut;
                end = cut;
            } else {
                verbLeads = hasHeadVerb || (verbLeads && !isVerbAt(tail));
                end = endOfTail(tail, head);
            }
            add(head, phrases.subList(names, tail), phrases.subList(tail, end));
        }
        return clauses;
    }

    private int endOfTail(int tail, List<Term> head) {
        int names = next(tail, PhrasesSoFar::isSubject);
        int after = next(names, phrase -> !PhrasesSoFar.isSubject(phrase) && !PhrasesSoFar.isBreak(phrase));
        if (names == phrases.size()) {
            return names;
        }
        int cut = lastBreak(tail, names);
        if (cut == names - 1 || (isVerbAt(after) && lastBreak(names, after - 1) < 0)) {
            return PhrasesSoFar.isBreak(phrases.get(names - 1)) ? names - 1 : names;
        }
        if (cut >= 0) {
            return cut;
        }
        if (head.stream().anyMatch(phrase -> phrase.is(Figure.class))) {
            return tail;
        }
        return verbLeads && isVerbAt(names - 1) ? names - 1 : names;
    }

    private void add(List<Term> head, List<Term> names, List<Term> tail) {
        List<Term> said = Stream.of(head, names, tail)
                .flatMap(List::stream)
                .filter(phrase -> !PhrasesSoFar.isBreak(phrase))
                .toList();
        if (said.isEmpty()) {
            return;
        }
        List<Deed> deeds =
                Deed.allIn(Stream.concat(head.stream(), tail.stream()).toList());
        if (deeds.isEmpty()
                && !head.isEmpty()
                && !clauses.isEmpty()
                && !clauses.get(clauses.size() - 1).hasFigure()) {
            // "Anna rebuys, Bob too"
            deeds = clauses.get(clauses.size() - 1).deeds();
        }
        boolean isEach = said.stream().anyMatch(phrase -> phrase.is(Common.EACH));
        boolean isList =
                isEach || names.stream().limit(Math.max(0, names.size() - 1)).anyMatch(phrase -> phrase.is(Common.AND));
        boolean followsVerb =
                head.stream().anyMatch(phrase -> !PhrasesSoFar.isBreak(phrase)) || (verbLeads && head.isEmpty());
        Word word = said.get(0).word().through(said.get(said.size() - 1).word());
        List<Term> players = players(names, isEach, followsVerb);
        if (isEach || !areRespective(players, deeds, tail)) {
            clauses.add(new Clause(word, players, isList, deeds));
            return;
        }
        for (int index = 0; index < players.size(); index++) {
            Deed own = index == 0 ? deeds.get(0) : deeds.get(0).withFigureOf(deeds.get(index));
            clauses.add(new Clause(word, List.of(players.get(index)), false, List.of(own)));
        }
    }

    /** "Sara and Tom cash out 35 and 10" has an amount for each name. */
    private static boolean areRespective(List<Term> players, List<Deed> deeds, List<Term> tail) {
        return players.size() > 1
                && players.size() == deeds.size()
                && players.stream().noneMatch(player -> player.is(Crowd.class))
                && deeds.get(0).figure().isPresent()
                && deeds.stream()
                        .skip(1)
                        .allMatch(deed ->
                                deed.phrases().size() == 1 && deed.figure().isPresent())
                && tail.stream().anyMatch(phrase -> phrase.is(Common.AND));
    }

    /** Words with only a space between them may be one name, as in {@code Big Tony +20}. */
    private List<Term> players(List<Term> names, boolean isEach, boolean followsVerb) {
        List<Term> players = new ArrayList<>();
        boolean hasCommas = names.stream().limit(Math.max(0, names.size() - 1)).anyMatch(name -> name.is(Common.COMMA));
        for (int first = 0, end; first < names.size(); first = end) {
            end = first + 1;
            while (end < names.size() && adjoin(names.get(end - 1), names.get(end))) {
                end++;
            }
            List<Term> words = names.subList(first, end);
            boolean mayBeOne = words.size() > 1
                    && !words.stream().allMatch(word -> nameOf(word).isKnown())
                    && (hasCommas || !isEach);
            if (mayBeOne
                    && (hasCommas || !dialect.isLedger() || (words.size() == 2 && !followsVerb && terms.either()))) {
                Word name =
                        words.get(0).word().through(words.get(words.size() - 1).word());
                Participant player = new Participant(Participant.idOf(name.text()), name.text());
                players.add(Term.of(name, new Name(player, Set.of(Name.Evidence.CAPITALISED))));
            } else {
                words.stream().filter(PhrasesSoFar::isSubject).forEach(players::add);
            }
        }
        return players;
    }

    private static boolean adjoin(Term one, Term next) {
        return isPartOfName(one) && isPartOfName(next) && one.end() + 1 == next.position() && !one.isKey();
    }

    private static boolean isPartOfName(Term term) {
        return term.is(Name.class) && (term.isKey() || !nameOf(term).evidence().contains(Name.Evidence.MARKED));
    }

    private static Name nameOf(Term term) {
        return term.as(Name.class).orElseThrow();
    }

    private static boolean isSameWay(List<Term> head, Term verb) {
        return (verb.is(MoneyWord.IN) || verb.is(MoneyWord.STAKE))
                && head.stream().anyMatch(phrase -> phrase.is(MoneyWord.IN));
    }

    /** The last comma in this stretch, or else its last "and"; or -1. */
    private int lastBreak(int from, int to) {
        for (Common mark : List.of(Common.COMMA, Common.AND)) {
            for (int index = to - 1; index >= from; index--) {
                if (phrases.get(index).is(mark)) {
                    return index;
                }
            }
        }
        return -1;
    }

    private boolean isVerbAt(int index) {
        return index < phrases.size() && MoneyWord.isVerb(phrases.get(index));
    }

    private int next(int from, Predicate<Term> wanted) {
        int index = from;
        while (index < phrases.size() && !wanted.test(phrases.get(index))) {
            index++;
        }
        return index;
    }
}
