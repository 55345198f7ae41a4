package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Collects a {@link Layout}, one group of cards at a time. It is immutable, so that a search can branch. */
record LayoutBuilder(
        Request request,
        List<Seat> seats,
        List<Street> streets,
        List<Rerun> reruns,
        List<CardGroup> dead,
        Doubt doubt,
        boolean isUnusual) {
    /** Some of the board's cards. Those with no label count as the whole board. */
    record Street(Keyword label, List<CardRun> runs) {}

    static LayoutBuilder empty(Request request) {
        return new LayoutBuilder(request, List.of(), List.of(), List.of(), List.of(), Doubt.NONE, false);
    }

    /** A player with no cards has folded. */
    LayoutBuilder withSeat(Optional<Term.Name> name, int position, List<CardRun> hand, Optional<Word> chips) {
        Seat seat = Seat.of(name.map(Term.Name::word), seats.size(), position, hand, chips, request);
        return new LayoutBuilder(request, plus(seats, seat), streets, reruns, dead, doubt, isUnusual);
    }

    LayoutBuilder withStreet(Keyword label, List<CardRun> runs) {
        return new LayoutBuilder(
                request, seats, plus(streets, new Street(label, runs)), reruns, dead, doubt, isUnusual);
    }

    LayoutBuilder withRerun(Term.Label label, List<CardRun> runs) {
        return new LayoutBuilder(request, seats, streets, plus(reruns, Rerun.of(label, runs)), dead, doubt, isUnusual);
    }

    LayoutBuilder withDead(List<CardRun> runs) {
        return new LayoutBuilder(
                request,
                seats,
                streets,
                reruns,
                plus(dead, CardGroup.at(WORDS.say("place.dead"), runs)),
                doubt,
                isUnusual);
    }

    LayoutBuilder with(Doubt more) {
        return new LayoutBuilder(request, seats, streets, reruns, dead, doubt.max(more), isUnusual);
    }

    /** Marks it as the less likely of two layouts with the same doubt. */
    LayoutBuilder unusualIf(boolean unusual) {
        return new LayoutBuilder(request, seats, streets, reruns, dead, doubt, isUnusual || unusual);
    }

    /** Streets go in their order. One that repeats the board so far, as a hand history's does, takes its place. */
    Layout build(Variant variant) {
        List<CardRun> board = new ArrayList<>();
        for (Street street : sorted(streets, Street::label)) {

            if (street.label().compareTo(Keyword.FLOP) > 0
                    && board.stream().allMatch(CardRun::hasSuits)
                    && spelling(street.runs()).startsWith(spelling(board))) {
                board.clear();
            }
            board.addAll(street.runs());
        }
        List<Rerun> numbered = sorted(reruns, rerun -> rerun.label().keyword());
        return new Layout(
                variant, seats, CardGroup.at(WORDS.say("place.board"), board), numbered, dead, doubt, isUnusual);
    }

    private static String spelling(List<CardRun> runs) {
        return CardGroup.of(runs).cards().stream()
                .map(card -> "" + card.rank().letter() + card.suitMark())
                .collect(Collectors.joining());
    }

    private static <T> List<T> sorted(List<T> list, Function<T, Keyword> label) {
        return list.size() < 2
                ? list
                : list.stream().sorted(Comparator.comparing(label)).toList();
    }

    private static <T> List<T> plus(List<T> list, T more) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(more);
        return longer;
    }
}
