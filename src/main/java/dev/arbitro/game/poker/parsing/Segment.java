package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cards that stand together, after a name, a label or nothing. They may still be several hands, or hands and the board. */
final class Segment {
    /** Whose the first cards are. */
    enum Owner {
        NOBODY,
        /** A player: by name, or after {@code vs}. */
        PLAYER,
        BOARD,
        /** A second or a third board. */
        RERUN,
        DEAD;

        static Owner of(Term.Label label) {
            if (label.keyword().labelsRerun()) {
                return RERUN;
            }
            return label.keyword().labelsBoard() ? BOARD : DEAD;
        }
    }

    final Owner owner;
    final Optional<Term.Name> name;
    final Optional<Term.Label> label;
    final List<Term.Cards> pieces = new ArrayList<>();

    /** From its first word to its last. */
    Word word;

    Optional<Word> chips = Optional.empty();
    boolean folded;

    /** Whether {@code vs} follows it, so that it ends in a hand. */
    boolean facesOpponent;

    Segment(Owner owner, Word word, Optional<Term.Name> name, Optional<Term.Label> label) {
        this.owner = owner;
        this.word = word;
        this.name = name;
        this.label = label;
    }

    int size() {
        int size = 0;
        for (Term.Cards piece : pieces) {
            size += piece.run().cards().size();
        }
        return size;
    }

    boolean isEmpty() {
        return pieces.isEmpty() && !folded;
    }

    /** The cards from one index up to another. */
    List<CardRun> slice(int from, int to) {
        List<CardRun> runs = new ArrayList<>(pieces.size());
        for (Term.Cards piece : pieces) {
            runs.add(piece.run());
        }
        return CardGroup.of(runs).slice(from, to);
    }

    /** Its pieces as they were typed: a single card stays with those before it, and a word of several begins a group. */
    List<List<CardRun>> groupsAsTyped() {
        List<List<CardRun>> groups = new ArrayList<>();
        for (int index = 0; index < pieces.size(); index++) {
            if (index == 0 || cutBefore(index) == Doubt.NONE) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(pieces.get(index).run());
        }
        return groups;
    }

    /** The doubt of ending a group after so many cards. */
    Doubt cutAt(int cards) {
        int start = 0;
        for (int index = 0; index < pieces.size() && start <= cards; index++) {
            if (start == cards) {
                return index == 0 ? Doubt.NONE : cutBefore(index);
            }
            start += pieces.get(index).run().cards().size();
        }
        return start == cards ? Doubt.NONE : Doubt.TOO_GREAT;
    }

    /** The doubt of keeping these cards in one group. */
    Doubt join(int from, int to, boolean isOwned) {
        Doubt doubt = Doubt.NONE;
        int start = 0;
        for (int index = 0; index < pieces.size(); index++) {
            if (start > from && start < to && cutBefore(index) == Doubt.NONE) {
                doubt = doubt.max(isOwned || isSingle(index) ? Doubt.JOINED : Doubt.TOO_GREAT);
            }
            start += pieces.get(index).run().cards().size();
        }
        return doubt;
    }

    /** Where every card has a comma after it, the commas part nothing. */
    private Doubt cutBefore(int index) {
        Term.Gap gap = pieces.get(index).gap();
        boolean beginsGroup =
                (gap == Term.Gap.WIDE && !isListOfSingles()) || (gap == Term.Gap.SPACE && !isSingle(index));
        return beginsGroup ? Doubt.NONE : Doubt.CUT;
    }

    private boolean isListOfSingles() {
        for (int index = 0; index < pieces.size(); index++) {
            if (!isSingle(index) || (index > 0 && pieces.get(index).gap() != Term.Gap.WIDE)) {
                return false;
            }
        }
        return true;
    }

    private boolean isSingle(int index) {
        CardRun run = pieces.get(index).run();
        return run.isReadable()
                ? run.cards().size() == 1
                : run.cards().isEmpty() && run.word().length() <= "10h".length();
    }
}
