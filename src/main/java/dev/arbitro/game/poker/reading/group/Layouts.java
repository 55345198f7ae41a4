package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Selection;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Shares out the typed piles as hands and boards of a game's sizes. A pile may hold more than its owner's cards:
 * {@code board:KsKd8h8c2d Ah5s QcJd}. The layouts that depart least from the typing are the likeliest.
 */
final class Layouts {

    record Layout(Variant game, List<Pile> piles) {}

    /** The costs. A layout pays for its worst departure, and then for each thing that is unusual in it. */
    private static final int ANOTHER_GAME = 1;

    private static final int UNUSUAL = 2;
    private static final int CUT = 6;
    private static final int JOIN = 12;
    private static final int NEVER = 100;

    /** Bounds the search. A real table has a handful of layouts. */
    private static final int MAX_STEPS = 1000;

    /** A deck, and the cards that further boards repeat. */
    private static final int MAX_CARDS = 64;

    private static final List<Role> UNLABELLED = List.of(Role.SEAT, Role.BOARD);

    private final CardCommand command;
    private final Input input;
    private final List<Pile> typed;
    private final List<List<Gap>> gaps = new ArrayList<>();
    private final boolean hasBoardLabel;
    private final List<Layout> likeliest = new ArrayList<>();
    private int leastCost = NEVER - 1;
    private int steps;

    Layouts(CardCommand command, List<Pile> typed, Input input) {
        this.command = command;
        this.input = input;
        this.typed = typed;
        typed.forEach(pile -> gaps.add(Gap.of(pile.pieces(), input)));
        hasBoardLabel = typed.stream().anyMatch(pile -> pile.role().isFirstBoard());
    }

    /** Those of least cost; none if no game fits. The usual game comes first. */
    List<Layout> likeliest(List<Variant> games) {
        if (typed.stream().mapToInt(Pile::size).sum() > MAX_CARDS) {
            return List.of();
        }
        // In /poker only Omaha tells a hand from its board.
        boolean isOmaha = games.get(0).selection() == Selection.TWO_AND_THREE && hasBoardLabel;
        for (Variant game : command == CardCommand.POKER ? games.subList(0, isOmaha ? 1 : 0) : games) {
            for (int size : game.handSizes(hasBoardLabel ? 1 : 0)) {
                new Search(game, size, game == games.get(0) ? 0 : ANOTHER_GAME).from(0, 0, 0);
            }
        }
        return likeliest;
    }

    /** The groups just as they were typed, in the game that the hands' sizes suggest, for saying what is wrong with them. */
    Layout asTyped(List<Variant> games) {
        List<Pile> piles = new ArrayList<>();
        for (int index = 0; index < typed.size(); index++) {
            Pile pile = typed.get(index);
            int from = 0;
            for (int to = 1; to < pile.pieces().size() && !pile.isFolded(); to++) {
                if (gaps.get(index).get(to) == Gap.APART) {
                    piles.add(pile.part(from == 0 ? pile.role() : Role.LOOSE, from, to));
                    from = to;
                }
            }
            piles.add(pile.part(
                    from == 0 ? pile.role() : Role.LOOSE, from, pile.pieces().size()));
        }
        boolean lacksBoard =
                !hasBoardLabel && games.get(0).hasBoard() && piles.stream().anyMatch(pile -> pile.size() == 2);
        for (int index = 0; index < piles.size(); index++) {
            Pile pile = piles.get(index);
            if (pile.role() == Role.LOOSE) {
                Role role = lacksBoard && pile.size() >= 3 && pile.size() <= Hand.SIZE ? Role.BOARD : Role.SEAT;
                lacksBoard &= role == Role.SEAT;
                piles.set(index, pile.part(role, 0, pile.pieces().size()));
            }
        }
        int board = Pile.boardSize(piles);
        List<Integer> sizes =
                piles.stream().filter(Pile::isShowing).map(Pile::size).toList();
        Variant game = games.stream()
                .filter(one -> one.handSizes(board == 1 ? 1 : 0).containsAll(sizes))
                .min(Comparator.comparing(one -> one.hasBoard() == (board == 0) && !sizes.isEmpty()))
                .orElse(games.get(0));
        return new Layout(game, piles);
    }

    /** The layouts of one game, with hands of one size. */
    private final class Search {

        private final Variant game;
        private final int handSize;
        private final int gameCost;
        private final List<Pile> laid = new ArrayList<>();

        Search(Variant game, int handSize, int gameCost) {
            this.game = game;
            this.handSize = handSize;
            this.gameCost = gameCost;
        }

        /** Lays out the pieces from this one of this pile on. */
        void from(int index, int start, int cost) {
            if (cost + gameCost > leastCost || steps++ > MAX_STEPS) {
                return;
            }
            if (index == typed.size()) {
                finish(cost + gameCost);
                return;
            }
            Pile pile = typed.get(index);
            int pieces = pile.pieces().size();
            if (pieces == 0 || pile.isFolded()) {
                next(pile, index + 1, 0, pile.isShowing() ? NEVER : cost);
                return;
            }
            boolean isOwned = start == 0 && pile.role() != Role.LOOSE;
            int cards = 0;
            for (int end = start + 1; end <= pieces && (cards < 7 || pile.role() == Role.DEAD); end++) {
                cards += pile.pieces().get(end - 1).size();
                for (Role role : isOwned ? List.of(pile.role()) : UNLABELLED) {
                    if (holds(role, cards, isOwned)
                            && (role == Role.SEAT
                                    || end < pieces
                                    || pile.chips().isEmpty())) {
                        int ofRole = isOwned
                                ? 0
                                : role == Role.SEAT ? costOfSeat(index, start) : costOfBoard(index, start, end, cards);
                        int worst = Math.max(cost, Math.max(ofRole, costOfGroup(index, start, end, isOwned)));
                        next(pile.part(role, start, end), end == pieces ? index + 1 : index, end % pieces, worst);
                    }
                }
            }
        }

        private void next(Pile part, int index, int start, int cost) {
            laid.add(part);
            from(index, start, cost);
            laid.remove(laid.size() - 1);
        }

        private boolean holds(Role role, int cards, boolean isOwned) {
            if (role == Role.SEAT) {
                return cards == handSize;
            }
            return isOwned
                    ? role == Role.DEAD || cards <= Hand.SIZE
                    : game.hasBoard()
                            && !hasBoardLabel
                            && command.boardSizes(game).contains(cards)
                            && Pile.boardSize(laid) == 0;
        }

        /** Words of several cards are joined only for an owner: {@code Anna: AhKh QdJd}. */
        private int costOfGroup(int index, int start, int end, boolean isOwned) {
            List<Gap> between = gaps.get(index);
            int cost = end < between.size() && between.get(end) == Gap.TOGETHER ? CUT : 0;
            for (int piece = start + 1; piece < end; piece++) {
                if (between.get(piece) == Gap.APART) {
                    Cards cards = typed.get(index).pieces().get(piece);
                    boolean mayJoin = isOwned || cards.size() == 1 || (!cards.hasSuits() && handSize > 2);
                    cost = Math.max(cost, mayJoin ? JOIN : NEVER);
                }
            }
            return cost;
        }

        /** Cards that run on from a name, or from a label that has its players already, are nobody's hand. */
        private int costOfSeat(int index, int start) {
            Pile pile = typed.get(index);
            if (pile.owner().isEmpty()) {
                return 0;
            }
            boolean hasColon = input.text().startsWith(":", pile.owner().get().end());
            boolean runsOn = gaps.get(index).get(start) != Gap.APART
                    || pile.role().isRerun()
                    || (pile.role() == Role.DEAD && !hasColon);
            int hands = typed.stream()
                            .filter(other -> other.role() == Role.LOOSE || other.isShowing())
                            .mapToInt(Pile::size)
                            .sum()
                    / handSize;
            return runsOn && (pile.isNamed() || hands >= PokerRules.MIN_PLAYERS) ? NEVER : 0;
        }

        /** Cards with no label can be the board if they stand apart, first or last, and not just before {@code vs}. */
        private int costOfBoard(int index, int start, int end, int cards) {
            List<Gap> between = gaps.get(index);
            boolean endsPile = end == between.size();
            boolean standsApart = between.get(start) != Gap.TOGETHER && (endsPile || between.get(end) != Gap.TOGETHER);
            boolean isLast = index == typed.size() - 1 && endsPile;
            if (!(standsApart || isLast || (index == 0 && start == 0))
                    || (endsPile && !isLast && isAfterVersus(typed.get(index + 1)))) {
                return NEVER;
            }
            if (!standsApart && !isLast && command == CardCommand.ODDS) {
                return CUT + UNUSUAL;
            }
            return cards == handSize ? CUT : 0;
        }

        private void finish(int cost) {
            int board = Pile.boardSize(laid);
            if (!command.boardSizes(game).contains(board)
                    || !game.handSizes(board).contains(handSize)
                    || (command == CardCommand.ODDS
                            && !Range.isPlayedIn(game)
                            && !laid.stream().allMatch(Pile::hasSuits))) {
                return;
            }
            List<Pile> piles = new ArrayList<>(laid);
            long seats = piles.stream().filter(pile -> pile.role() == Role.SEAT).count();
            boolean isAlone = command == CardCommand.ODDS
                    && seats == 1
                    && Range.isPlayedIn(game)
                    && typed.stream().noneMatch(Layouts::isAfterVersus);
            if (isAlone) {
                piles.add(Pile.ofRandomHand(new Word(input.text(), input.end(), input.end())));
            } else if (command == CardCommand.POKER ? seats != 1 : seats < PokerRules.MIN_PLAYERS) {
                return;
            }
            int total = cost + (isAlone ? UNUSUAL : 0);
            if (total < leastCost) {
                leastCost = total;
                likeliest.clear();
            }
            if (total == leastCost) {
                likeliest.add(new Layout(game, piles));
            }
        }
    }

    private static boolean isAfterVersus(Pile pile) {
        return pile.isShowing() && !pile.isNamed();
    }
}
