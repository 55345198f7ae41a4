package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists the ways in which typed cards fit one game: a hand for each player, and its boards. */
final class Layouts {
    /** Bounds the search. A real table has a handful of layouts. */
    private static final int MAX_STEPS = 300;

    /** A deck, and the streets that a hand history repeats. */
    private static final int MAX_CARDS = 64;

    private final TableCommand command;
    private final TableWords words;
    private final Variant variant;
    private final int handSize;
    private final List<Layout> found = new ArrayList<>();
    private int steps;

    private Layouts(TableCommand command, TableWords words, Variant variant, int handSize) {
        this.command = command;
        this.words = words;
        this.variant = variant;
        this.handSize = handSize;
    }

    /** The layouts that have enough players, and hands and a board of the game's sizes. */
    static List<Layout> fitting(TableCommand command, TableWords words, Variant variant, Request request) {
        List<Layout> layouts = new ArrayList<>();
        boolean fitsDeck = words.cardCount() <= MAX_CARDS;
        for (int size : fitsDeck ? variant.handSizes(words.hasBoardLabel() ? 1 : 0) : List.<Integer>of()) {
            if (size <= words.fewestCardsOfAPlayer()) {
                Layouts search = new Layouts(command, words, variant, size);
                search.from(0, LayoutBuilder.empty(request));
                layouts.addAll(search.found);
            }
        }
        return layouts;
    }

    /** The groups just as they were typed, whatever their sizes, for saying what is wrong with them. */
    static LayoutBuilder asTyped(TableWords words, Request request) {
        LayoutBuilder layout = LayoutBuilder.empty(request);
        boolean hasBoard = words.hasBoardLabel();
        boolean hasHoldemHands = words.segments.stream()
                        .flatMap(segment -> segment.groupsAsTyped().stream())
                        .filter(group -> CardGroup.of(group).size() == 2)
                        .count()
                >= 2;
        for (Segment segment : words.segments) {
            List<List<CardRun>> groups = segment.groupsAsTyped();
            if (segment.folded) {
                layout = layout.withSeat(segment.name, segment.word.position(), List.of(), segment.chips);
            }
            for (int index = 0; index < groups.size(); index++) {
                List<CardRun> runs = groups.get(index);
                Segment.Owner owner = index == 0 ? segment.owner : Segment.Owner.NOBODY;
                boolean isBoard = !hasBoard && owner == Segment.Owner.NOBODY && hasHoldemHands && isBoardSized(runs);
                hasBoard |= isBoard;
                if (owner == Segment.Owner.BOARD || isBoard) {
                    layout = layout.withStreet(
                            isBoard
                                    ? Keyword.BOARD
                                    : segment.label.orElseThrow().keyword(),
                            runs);
                } else if (owner == Segment.Owner.RERUN) {
                    layout = layout.withRerun(segment.label.orElseThrow(), runs);
                } else if (owner == Segment.Owner.DEAD) {
                    layout = layout.withDead(runs);
                } else {
                    Optional<Word> chips = index == groups.size() - 1 ? segment.chips : Optional.empty();
                    layout = layout.withSeat(
                            index == 0 ? segment.name : Optional.empty(),
                            index == 0
                                    ? segment.word.position()
                                    : runs.get(0).word().position(),
                            runs,
                            chips);
                }
            }
        }
        return layout;
    }

    private static boolean isBoardSized(List<CardRun> runs) {
        int size = CardGroup.of(runs).size();
        return size >= 3 && size <= Hand.SIZE;
    }

    private void from(int index, LayoutBuilder layout) {
        if (steps++ > MAX_STEPS || layout.seats().size() > PokerRules.MAX_PLAYERS) {
            return;
        }
        if (index == words.segments.size()) {
            Layout whole = layout.build(variant);
            if (whole.seats().size() >= PokerRules.MIN_PLAYERS
                    && command.boardSizes(variant).contains(whole.board().size())
                    && variant.handSizes(whole.board().size()).contains(handSize)) {
                found.add(whole);
            }
            return;
        }
        Segment segment = words.segments.get(index);
        if (segment.folded) {
            from(index + 1, layout.withSeat(segment.name, segment.word.position(), List.of(), segment.chips));
            return;
        }
        switch (segment.owner) {
            case NOBODY -> rest(index, 0, layout);
            case PLAYER -> rest(index, handSize, seated(layout, segment, 0).with(segment.join(0, handSize, true)));
            case BOARD -> street(index, layout);
            case RERUN -> rerun(index, layout);
            case DEAD -> deadCards(index, layout);
        }
    }

    /** Players with no name may follow the board's cards. A street's size can be judged at once only if it is the whole board. */
    private void street(int index, LayoutBuilder layout) {
        Segment segment = words.segments.get(index);
        int size = segment.size();
        for (int taken = Math.min(size, Hand.SIZE); taken >= Math.min(size, 1); taken--) {
            if (words.streetCount() > 1 || command.boardSizes(variant).contains(taken)) {
                Keyword street = segment.label.orElseThrow().keyword();
                rest(
                        index,
                        taken,
                        layout.withStreet(street, segment.slice(0, taken)).with(segment.join(0, taken, true)));
            }
        }
    }

    /** A further board has no fixed size. Players with no name may follow it, unless there are two already. */
    private void rerun(int index, LayoutBuilder layout) {
        Segment segment = words.segments.get(index);
        int fewest = layout.seats().size() >= PokerRules.MIN_PLAYERS ? segment.size() : 1;
        for (int taken = segment.size(); taken >= fewest; taken--) {
            if (taken == segment.size() || taken <= Hand.SIZE) {
                rest(
                        index,
                        taken,
                        layout.withRerun(segment.label.orElseThrow(), segment.slice(0, taken))
                                .with(segment.join(0, taken, true)));
            }
        }
    }

    /** Words of cards after {@code dead:} are players, as they are after {@code board:}. After the players they are more dead cards. */
    private void deadCards(int index, LayoutBuilder layout) {
        Segment segment = words.segments.get(index);
        int first = CardGroup.of(segment.groupsAsTyped().get(0)).size();
        boolean takesAll = layout.seats().size() >= PokerRules.MIN_PLAYERS
                && !segment.word.lower().startsWith("dead:");
        int taken = takesAll ? segment.size() : first;
        rest(index, taken, layout.withDead(segment.slice(0, taken)));
    }

    /** Shares out a segment's cards from this one on, as hands with no name and perhaps the board. */
    private void rest(int index, int start, LayoutBuilder before) {
        Segment segment = words.segments.get(index);
        int size = segment.size();
        if (start == size) {
            if (segment.chips.isEmpty() || (start > 0 && endsInHand(segment, before))) {
                from(index + 1, before);
            }
            return;
        }
        Doubt cut = segment.cutAt(start);
        if (start + handSize <= size && steps++ <= MAX_STEPS) {
            boolean inventsPlayer = cut != Doubt.NONE
                    && (segment.name.isPresent()
                            || isWholeBoardOfNamedPlayer(segment)
                            || (segment.owner != Segment.Owner.NOBODY && ownedHands() >= PokerRules.MIN_PLAYERS));
            Doubt doubt = inventsPlayer ? Doubt.TOO_GREAT : cut.max(segment.join(start, start + handSize, false));
            rest(index, start + handSize, seated(before, segment, start).with(doubt));
        }
        if (variant.hasBoard() && !words.hasBoardLabel() && before.streets().isEmpty()) {
            for (int boardSize : command.boardSizes(variant)) {
                if (boardSize > 0 && start + boardSize <= size) {
                    unlabelledBoard(index, start, start + boardSize, before);
                }
            }
        }
    }

    /** In "I have 8h 9h, the board is 6h 7c Th 2h Ks", the turn and the river are no opponent. */
    private boolean isWholeBoardOfNamedPlayer(Segment segment) {
        return segment.owner == Segment.Owner.BOARD
                && segment.size() == Hand.SIZE
                && words.segments.stream().anyMatch(other -> other.name.isPresent());
    }

    /** Cards with no label can be the board if they were typed as a group of their own, or stand first or last. */
    private void unlabelledBoard(int index, int start, int end, LayoutBuilder before) {
        Segment segment = words.segments.get(index);
        boolean standsApart = segment.cutAt(start) == Doubt.NONE && segment.cutAt(end) == Doubt.NONE;
        boolean isFirst = index == 0 && start == 0;
        boolean isLast = index == words.segments.size() - 1 && end == segment.size();
        if ((standsApart || isFirst || isLast) && !(segment.facesOpponent && end == segment.size())) {
            Doubt doubt = segment.cutAt(start)
                    .max(segment.join(start, end, isLast && start > 0))
                    .max(end - start == handSize ? Doubt.CUT : Doubt.NONE)
                    .max(!standsApart && mayBeUnknownLabel(segment) ? Doubt.TOO_GREAT : Doubt.NONE);
            rest(
                    index,
                    end,
                    before.withStreet(Keyword.BOARD, segment.slice(start, end))
                            .with(doubt)
                            .unusualIf(command == TableCommand.ODDS && !standsApart && !isLast));
        }
    }

    /** After two players with no names, a word before five cards is likelier to mean the board than a hand and a flop. */
    private boolean mayBeUnknownLabel(Segment segment) {
        return segment.size() == Hand.SIZE
                && ownedHands() > PokerRules.MIN_PLAYERS
                && words.segments.stream()
                        .filter(other -> other.name
                                .filter(name -> !Pronouns.isPronoun(name.word().text()))
                                .isPresent())
                        .toList()
                        .equals(List.of(segment));
    }

    private LayoutBuilder seated(LayoutBuilder layout, Segment segment, int start) {
        List<CardRun> hand = segment.slice(start, start + handSize);
        boolean isOwner = start == 0 && segment.name.isPresent();
        return layout.withSeat(
                isOwner ? segment.name : Optional.empty(),
                isOwner ? segment.word.position() : hand.get(0).word().position(),
                hand,
                start + handSize == segment.size() ? segment.chips : Optional.empty());
    }

    private static boolean endsInHand(Segment segment, LayoutBuilder layout) {
        List<CardRun> hand = layout.seats().isEmpty()
                ? List.of()
                : last(layout.seats()).hand().runs();
        return !hand.isEmpty()
                && last(hand).end() == last(segment.pieces).word().end();
    }

    private long ownedHands() {
        return words.segments.stream()
                .mapToLong(segment -> segment.owner == Segment.Owner.PLAYER
                        ? 1
                        : segment.owner == Segment.Owner.NOBODY ? segment.size() / handSize : 0)
                .sum();
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
