package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a game demands of the sizes of hands and board. */
final class CountChecks {
    private final TableCommand command;
    private final PokerRules rules;
    private final Layout layout;

    /** The position of a fault that shows only once the whole text is read. */
    private final int end;

    private final FirstRefusal faults;

    CountChecks(TableCommand command, PokerRules rules, Layout layout, int end, FirstRefusal faults) {
        this.command = command;
        this.rules = rules;
        this.layout = layout;
        this.end = end;
        this.faults = faults;
    }

    void run() {
        List<Seat> showing = layout.showing();
        showing.forEach(seat -> checkHand(seat, showing.get(0)));
        if (!showing.isEmpty() && fits(showing.get(0))) {
            checkDeckSuffices(showing);
        }
        checkBoard();
    }

    private void checkHand(Seat seat, Seat first) {
        Variant variant = rules.variant();
        CardGroup hand = seat.hand();
        if (!fits(seat)) {
            Text expected = either(handSizes());
            String key = variant.isStud() && !layout.board().isEmpty() ? "hand.count.common" : "hand.count";
            Refusal refusal = cardCount(
                            hand.end(), key, seat.shownName(), hand.size(), PokerWords.game(variant), expected)
                    .withRepairs(() -> asLabel(seat));
            faults.add(hintFor(hand).map(refusal::withAdvice).orElse(refusal));
        } else if (hand.size() != first.hand().size()) {
            faults.add(cardCount(
                            hand.end(),
                            "hand.uneven",
                            seat.shownName(),
                            hand.size(),
                            first.shownName(),
                            first.hand().size())
                    .withRepairs(() -> asLabel(seat)));
        }
    }

    /** For the sizes that a table may mean to type. */
    private Optional<Text> hintFor(CardGroup hand) {
        Variant variant = rules.variant();
        if (variant == Variant.PINEAPPLE && hand.size() == variant.maxCards() + 1) {
            return Optional.of(WORDS.say("hand.discard"));
        }
        boolean lacksCommonCard = variant.isStud()
                && layout.showing().stream()
                        .allMatch(seat ->
                                variant.handSizes(1).contains(seat.hand().size()));
        return lacksCommonCard ? Optional.of(WORDS.say("hand.common-card")) : Optional.empty();
    }

    /** The name of a hand of the wrong size may be a label: a mistyped one, or another word for the board. */
    private List<Fix> asLabel(Seat seat) {
        return seat.typedName().stream()
                .flatMap(name -> Stream.concat(
                                TermScanner.nearest(name).stream(),
                                layout.board().isEmpty() ? Stream.of("board") : Stream.empty())
                        .map(label -> Fix.replacing(name, label)))
                .toList();
    }

    private void checkDeckSuffices(List<Seat> showing) {
        int each = showing.get(0).hand().size();
        int max = rules.maxShowing(each);
        if (showing.size() > max) {
            Text reason = WORDS.say("player.deck", rules.deck().size(), max, each, showing.size());
            faults.add(Refusal.of(CardError.PLAYER_COUNT, showing.get(max).position(), reason));
        }
        if (!layout.dead().isEmpty()) {
            checkCardsLeft();
        }
    }

    private void checkCardsLeft() {
        int left = rules.deck().size()
                - layout.groups().stream().mapToInt(CardGroup::size).sum();
        int toCome = rules.variant().boardCards() - layout.board().size();
        if (left < toCome) {
            faults.add(cardCount(end, "board.exhausted", left, toCome));
        }
    }

    private void checkBoard() {
        Variant variant = rules.variant();
        int size = layout.board().size();
        List<Integer> allowed = command.boardSizes(variant);
        if (allowed.contains(size)) {
            return;
        }
        int position = size == 0 ? end : layout.board().end();
        if (!variant.hasBoard()) {
            faults.add(cardCount(position, variant.isStud() ? "board.common" : "board.none", PokerWords.game(variant)));
            return;
        }
        Refusal refusal = cardCount(position, size == 0 ? "board.missing" : "board.count", either(allowed), size);
        faults.add(
                TableCommand.ODDS.boardSizes(variant).contains(size)
                        ? refusal.withAdvice(WORDS.say("board.odds"))
                        : refusal);
    }

    private boolean fits(Seat seat) {
        return handSizes().contains(seat.hand().size());
    }

    /** A stud board of the wrong size is the fault itself, and does not change the hands. */
    private List<Integer> handSizes() {
        Variant variant = rules.variant();
        int board = layout.board().size();
        return variant.isStud() && board > 1
                ? List.of(variant.maxCards() - 1, variant.maxCards())
                : variant.handSizes(board);
    }

    private static Text either(List<Integer> sizes) {
        return Text.or(sizes.stream().map(Text::number).toList());
    }

    private static Refusal cardCount(int position, String key, Object... arguments) {
        return Refusal.of(CardError.CARD_COUNT, position, WORDS.say(key, arguments));
    }
}
