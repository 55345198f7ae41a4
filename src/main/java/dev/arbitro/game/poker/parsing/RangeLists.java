package dev.arbitro.game.poker.parsing;

import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Joins the hands and ranges that commas make into one range: {@code AsKs,QQ+}, or {@code AhKh vs QQ+, AK}. */
final class RangeLists {
    private RangeLists() {}

    /** Whole hands with nothing but commas between them stay apart where they are all the players, or halves of Omaha hands. */
    static List<Term> in(List<Term> terms, Variant usualGame) {
        List<Term> typed = withSpacedListsJoined(terms);
        if (typed.isEmpty() || !typed.get(0).word().source().contains(",")) {
            return typed;
        }
        boolean isParted = typed.stream().anyMatch(Term.Versus.class::isInstance)
                || typed.stream().filter(Term.Name.class::isInstance).count() > 1;
        List<List<Term>> lists = new ArrayList<>();
        for (Term term : typed) {
            if (lists.isEmpty() || !continues(lists, term, isParted)) {
                lists.add(new ArrayList<>());
            }
            lists.get(lists.size() - 1).add(term);
        }
        Variant game = typed.stream()
                .flatMap(term -> term instanceof Term.Game named ? named.variant().stream() : Stream.empty())
                .findFirst()
                .orElse(usualGame);
        long hands = IntStream.range(0, lists.size())
                .filter(index -> isHand(lists.get(index).get(0)) && !followsLabel(lists, index))
                .count();
        boolean joinsWholeHands = Range.isPlayedIn(game) && (isParted || hands > 1);
        return lists.stream()
                .flatMap(list ->
                        list.size() > 1 && (joinsWholeHands || !list.stream().allMatch(RangeLists::hasSuits))
                                ? Stream.of(joined(list))
                                : list.stream())
                .toList();
    }

    /** One {@code vs} parts two players, so {@code 22+ A2s+} or {@code JJ+ and AQs+} on one side of it is one range. */
    private static List<Term> withSpacedListsJoined(List<Term> terms) {
        if (terms.size() <= 3
                || terms.stream().filter(Term.Versus.class::isInstance).count() != 1) {
            return terms;
        }
        List<Term> read = new ArrayList<>();
        for (int start = 0, end; start < terms.size(); start = end) {
            end = start + 1;
            while (end < terms.size() && isRangeTerm(terms.get(end - 1)) && isRangeTerm(terms.get(end))) {
                end++;
            }
            List<Term> list = terms.subList(start, end);
            boolean isCardsOfLabel = start > 0 && terms.get(start - 1) instanceof Term.Label;
            read.addAll(list.size() > 1 && !isCardsOfLabel && isOneRange(list) ? List.of(joined(list)) : list);
        }
        return read;
    }

    private static boolean isRangeTerm(Term term) {
        return isHand(term) && !hasSuits(term);
    }

    /** {@code KK QQ} are two players. So are two lists with commas of their own, and a term that adds no hand to another. */
    private static boolean isOneRange(List<Term> list) {
        List<CardRun> runs =
                list.stream().map(term -> ((Term.Cards) term).run()).toList();
        List<Range> ranges = runs.stream()
                .map(run -> CardGroup.of(List.of(run)).unlistedHands())
                .toList();
        return runs.stream().anyMatch(CardRun::isWideRange)
                && runs.stream().filter(run -> run.word().text().contains(",")).count() < 2
                && ranges.stream()
                        .allMatch(range -> ranges.stream()
                                        .filter(other -> other.containsAll(range))
                                        .count()
                                == 1);
    }

    private static boolean continues(List<List<Term>> lists, Term next, boolean isParted) {
        List<Term> list = lists.get(lists.size() - 1);
        Term last = list.get(list.size() - 1);
        if (!isHand(last) || !isHand(next) || followsLabel(lists, lists.size() - 1)) {
            return false;
        }
        int from = last.word().end();
        String gap = next.word().source().substring(from, next.word().position());
        return gap.equals(",") || (gap.strip().equals(",") && isParted && !hasSuits(last) && !hasSuits(next));
    }

    /** After {@code dead:} and the like, commas part cards. */
    private static boolean followsLabel(List<List<Term>> lists, int index) {
        for (int at = index; at > 0; at--) {
            Term before = lists.get(at - 1).get(0);
            if (before instanceof Term.Label || (before instanceof Term.Fold fold && fold.mayLabelCards())) {
                return true;
            }
            if (!(before instanceof Term.Cards
                    && lists.get(at).get(0) instanceof Term.Cards cards
                    && cards.gap() == Term.Gap.TOUCHING)) {
                return false;
            }
        }
        return false;
    }

    private static boolean isHand(Term term) {
        return term instanceof Term.Cards cards
                && cards.run().isReadable()
                && cards.run().cards().size() == 2;
    }

    private static boolean hasSuits(Term term) {
        return ((Term.Cards) term).run().hasSuits();
    }

    private static Term joined(List<Term> list) {
        List<Term.Cards> pieces = list.stream().map(Term.Cards.class::cast).toList();
        return new Term.Cards(
                CardRun.union(pieces.stream().map(Term.Cards::run).toList()),
                pieces.get(0).gap());
    }
}
