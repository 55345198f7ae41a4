package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningOption;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Groups an entry that lists players: its options, then its names with their winds or scores. */
public final class OpeningGrammar {

    private static final Set<OpeningWord> START_FIGURES =
            Set.of(OpeningWord.ROUND, OpeningWord.HONBA, OpeningWord.STICKS, OpeningWord.OKA);
    private static final Set<OpeningWord> RESULT_FIGURES = Set.of(OpeningWord.STICKS, OpeningWord.OKA);

    private final Terms terms;
    private final Verb verb;
    private final boolean hasScores;
    private final Optional<Participant> sender;
    private final Dates dates;
    private final List<Opening.Entrant> entrants = new ArrayList<>();
    private final List<Opening.Score> scores = new ArrayList<>();
    private final Map<String, Once<String>> options = new HashMap<>();
    private final Map<OpeningWord, Word> figures = new EnumMap<>(OpeningWord.class);
    private final List<Opening.Penalty> penalties = new ArrayList<>();

    public OpeningGrammar(Terms terms, Verb verb, Optional<Participant> sender, Dates dates) {
        this.dates = dates;
        this.terms = terms;
        this.verb = verb;
        this.hasScores = verb != Verb.REPLACE;
        this.sender = sender;
    }

    public Opening group() {
        boolean takesOver = terms.rest().stream().anyMatch(term -> term.is(OpeningWord.TAKES_OVER));
        terms.takeAll(term -> term.is(OpeningWord.valueOf(verb.name())));
        if (!verb.beginsGame()) {
            References.takeGame(terms);
            terms.each(this::entrantOrScore);
            if (takesOver) {
                Collections.reverse(entrants);
            }
            return new Opening(
                    entrants, scores, Map.of(), options, Optional.empty(), Optional.empty(), figures, penalties, false);
        }
        boolean isRepeat = verb == Verb.RESULT
                && !terms.takeAll(term -> term.is(OpeningWord.AGAIN)).isEmpty();
        terms.each(this::figure);
        List<Term> winds = takeSeatWinds();
        Optional<Word> sanma = terms.takeAll(term -> term.is(OpeningWord.SANMA)).stream()
                .map(Term::word)
                .findAny();
        terms.each(this::option);
        Optional<LocalDate> day = dates.takeDay();
        terms.each(this::entrantOrScore);
        Map<Integer, Opening.Entrant> seated = seated(winds);
        seated.replaceAll((seat, entrant) -> listed(entrant));
        return new Opening(entrants, scores, seated, options, sanma, day, figures, penalties, isRepeat);
    }

    /** As in {@code honba:1} and {@code penalty:Bruno:20}. A finished game has no round or honba. */
    private void figure() {
        Term key = terms.peek();
        Optional<OpeningWord> word = key.as(OpeningWord.class)
                .filter(found ->
                        key.isKey() || !key.as(Name.class).filter(Name::isKnown).isPresent());
        if (word.equals(Optional.of(OpeningWord.PENALTY)) && terms.peek(1).is(Name.class)) {
            terms.take();
            Term name = terms.take();
            terms.take(Common.MINUS);
            penalties.add(new Opening.Penalty(
                    new Opening.Entrant(ChatPlayers.usable(name), name.word()),
                    terms.take().word()));
        } else if (word.filter((verb == Verb.START ? START_FIGURES : RESULT_FIGURES)::contains)
                .isPresent()) {
            terms.take();
            Term first = terms.take();
            if (first.is(OpeningWord.class) && terms.peek().is(Common.DIGITS)) {
                terms.take();
            }
            Word earlier = figures.put(word.get(), terms.since(first));
            if (earlier != null) {
                throw Options.contradiction(earlier, terms.since(first)).toException();
            }
        }
    }

    /** One wind before or after all the names is the game's length. */
    private List<Term> takeSeatWinds() {
        List<Term> rest = terms.rest();
        List<Term> winds = rest.stream().filter(term -> seatOf(term) >= 0).toList();
        if (winds.size() == 1
                && winds.get(0).is(OpeningOption.class)
                && !winds.get(0).isKey()) {
            long namesBefore = rest.stream()
                    .takeWhile(term -> seatOf(term) < 0)
                    .filter(OpeningGrammar::isBare)
                    .count();
            long names = rest.stream().filter(OpeningGrammar::isBare).count();
            if (namesBefore == 0 || namesBefore == names) {
                return List.of();
            }
        }
        return terms.takeAll(term -> seatOf(term) >= 0);
    }

    /** Each wind stands on the same side of its name as the first does. */
    private Map<Integer, Opening.Entrant> seated(List<Term> winds) {
        Map<Integer, Opening.Entrant> seated = new HashMap<>();
        for (Term wind : winds) {
            long before = namesBefore(wind);
            boolean namesFollow = winds.get(0).isKey() || namesBefore(winds.get(0)) == 0;
            int index = (int) (namesFollow ? before : before - 1);
            if (index < 0
                    || index >= entrants.size()
                    || seated.containsValue(entrants.get(index))
                    || seated.putIfAbsent(seatOf(wind), entrants.get(index)) != null) {
                terms.fault(ReadingWords.refusal(CommonError.CONTRADICTION, "start.winds")
                        .at(wind.position()));
            }
        }
        return seated;
    }

    /** In "A, B, C and D, A deals", the wind goes to the name in the list. With only four names, one twice is a slip. */
    private Opening.Entrant listed(Opening.Entrant named) {
        for (Opening.Entrant other : entrants) {
            if (scores.isEmpty()
                    && !other.equals(named)
                    && other.player().id().equals(named.player().id())
                    && entrants.size() > Players.FOUR.count()) {
                entrants.remove(named);
                return other;
            }
        }
        return named;
    }

    private long namesBefore(Term wind) {
        return entrants.stream()
                .filter(entrant -> entrant.word().position() < wind.position())
                .count();
    }

    private void option() {
        Term term = terms.peek();
        if (term.is(OpeningOption.class)) {
            OpeningOption option = terms.take(OpeningOption.class).orElseThrow();
            options.computeIfAbsent(option.key(), unused -> new Once<>()).set(option.id(), term.word());
        } else if (term.isKey() && isBare(term) && !(hasScores && isScore(1))) {
            Word key = terms.take().word();
            throw Options.unknown(key)
                    .withRepairs(() -> Spelling.nearest(key.lower(), OpeningOption.keys()).stream()
                            .map(meant -> Fix.replacing(key, meant))
                            .toList())
                    .toException();
        }
    }

    private void entrantOrScore() {
        Term term = terms.peek();
        if (term.is(Common.ME) && !term.as(Name.class).filter(Name::isKnown).isPresent() && sender.isPresent()) {
            entrants.add(new Opening.Entrant(sender.get(), terms.take().word()));
        } else if (term.is(Name.class)) {
            if (isEntrant(term)) {
                add(terms.take());
            } else if (isBare(term)) {
                terms.askUnless(Name.Slot.OPENING_LIST);
            }
        } else if (hasScores && isScore(0)) {
            int sign = terms.take(Common.MINUS) ? -1 : 1;
            terms.take(Common.PLUS);
            long cents = terms.take(Amount.class).orElseThrow().cents();
            scores.add(new Opening.Score(sign * cents, terms.since(term)));
        }
    }

    /** A name that was typed before, or the only word before a score, needs no capital. */
    private boolean isEntrant(Term term) {
        Name name = term.as(Name.class).orElseThrow();
        return name.fits(Name.Slot.OPENING_LIST)
                || entrants.stream()
                        .map(earlier -> earlier.player().id())
                        .anyMatch(name.player().id()::equals)
                || (hasScores && isScore(1) && name.evidence().contains(Name.Evidence.ALONE));
    }

    /** Before a score, the capitalised words of a newcomer are one name. */
    private void add(Term name) {
        Participant player = ChatPlayers.usable(name);
        Term next = terms.peek();
        if (hasScores && isScore(1) && isNewcomer(name) && isNewcomer(next) && name.end() + 1 == next.position()) {
            Word both = name.word().through(terms.take().word());
            entrants.add(new Opening.Entrant(Participant.of(both.text(), both.text()), both));
        } else {
            entrants.add(new Opening.Entrant(player, name.word()));
        }
    }

    private boolean isScore(int ahead) {
        Term first = terms.peek(ahead);
        boolean isSigned = (first.is(Common.MINUS) || first.is(Common.PLUS)) && first.touches(terms.peek(ahead + 1));
        Term figure = terms.peek(isSigned ? ahead + 1 : ahead);
        return !figure.is(Name.class)
                && !figure.isIdle()
                && figure.as(Amount.class)
                        .filter(amount -> amount.currency().isEmpty())
                        .isPresent();
    }

    private static boolean isNewcomer(Term term) {
        return term.as(Name.class)
                .filter(name -> !name.isKnown() && name.evidence().contains(Name.Evidence.CAPITALISED))
                .isPresent();
    }

    private static boolean isBare(Term term) {
        return term.is(Name.class) && term.meanings().size() == 1;
    }

    private static int seatOf(Term term) {
        return term.as(OpeningWord.class).map(OpeningWord.WINDS::indexOf).orElse(-1);
    }
}
