package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardError;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each further board one label, however it was worded: {@code run it twice 9s}, {@code second turn 9s river 3d},
 * or {@code run it twice … river 2d river 9s}.
 */
final class RerunLabels {
    private static final Set<Keyword> STREETS = EnumSet.range(Keyword.BOARD, Keyword.RIVER);

    private final List<Term> typed;
    private final boolean saysRunAgain;
    private final List<Term> read = new ArrayList<>();
    private final Set<Keyword> firstBoard = EnumSet.noneOf(Keyword.class);
    private final List<Term.Label> reruns = new ArrayList<>();

    /** The last label of the further board whose cards are being read. */
    private Term.@Nullable Label open;

    private RerunLabels(List<Term> typed) {
        this.typed = typed;
        this.saysRunAgain = typed.stream().anyMatch(term -> is(term, Keyword.RUN_AGAIN));
    }

    /** The terms, with a fault where a further board is spoken of and has no cards. */
    static List<Term> in(List<Term> typed) {
        if (typed.stream().noneMatch(RerunLabels::speaksOfRerun)) {
            return typed;
        }
        RerunLabels labels = new RerunLabels(typed);
        IntStream.range(0, typed.size()).forEach(labels::take);
        typed.stream()
                .filter(term -> labels.reruns.isEmpty() && is(term, Keyword.RUN_AGAIN))
                .forEach(term -> labels.read.add(missing(term.word())));
        return labels.read;
    }

    private void take(int index) {
        Term term = typed.get(index);
        if (!(term instanceof Term.Label label) || label.keyword() == Keyword.DEAD) {
            open = term instanceof Term.Cards ? open : null;
            read.add(term);
            return;
        }
        List<Term> rest = typed.subList(index + 1, typed.size());
        boolean cardsFollow = !rest.isEmpty() && rest.get(0) instanceof Term.Cards;
        Keyword keyword = label.keyword();
        if (keyword == Keyword.RUN_AGAIN) {
            if (cardsFollow && reruns.isEmpty() && rest.stream().noneMatch(RerunLabels::labelsAnyBoard)) {
                begin(label, Keyword.BOARD2);
            }
        } else if (continuesOpenBoard(label)) {
            open = label;
        } else if (keyword.labelsRerun()) {
            boolean streetFollows = !rest.isEmpty()
                    && rest.get(0) instanceof Term.Label next
                    && next.keyword().labelsBoard();
            if (cardsFollow || streetFollows) {
                begin(label, keyword);
            } else {
                read.add(missing(label.word()));
            }
        } else if (saysRunAgain && cardsFollow && firstBoard.contains(keyword)) {
            begin(label, reruns.isEmpty() ? Keyword.BOARD2 : Keyword.BOARD3);
        } else {
            if (cardsFollow) {
                firstBoard.addAll(keyword == Keyword.BOARD ? STREETS : Set.of(keyword));
            }
            open = null;
            read.add(term);
        }
    }

    /** Whether it names a later street of that board, which the first board has already. */
    private boolean continuesOpenBoard(Term.Label label) {
        if (open == null) {
            return false;
        }
        if (label.keyword().labelsRerun()) {
            return label.keyword() == open.keyword()
                    && !label.word().lower().equals(open.word().lower());
        }
        boolean isLater = !open.keyword().labelsBoard() || label.keyword().compareTo(open.keyword()) > 0;
        boolean hasNoCards = read.get(read.size() - 1) instanceof Term.Label;
        return hasNoCards || (isLater && label.keyword() != Keyword.BOARD && firstBoard.contains(label.keyword()));
    }

    private void begin(Term.Label label, Keyword board) {
        open = label;
        reruns.add(label);
        read.add(new Term.Label(label.word(), board));
    }

    private static Term missing(Word word) {
        return new Term.Fault(
                word, Refusal.of(CardError.CARD_COUNT, word.position(), WORDS.say("rerun.missing", word.quoted())));
    }

    private static boolean speaksOfRerun(Term term) {
        return term instanceof Term.Label label
                && (label.keyword().labelsRerun() || label.keyword() == Keyword.RUN_AGAIN);
    }

    private static boolean labelsAnyBoard(Term term) {
        return term instanceof Term.Label label
                && (label.keyword().labelsBoard() || label.keyword().labelsRerun());
    }

    private static boolean is(Term term, Keyword keyword) {
        return term instanceof Term.Label label && label.keyword() == keyword;
    }
}
