package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a game demands of the sizes of hands and board.
 */
final class CountChecks {

    private final TableCommand command;
    private final PokerRules rules;
    private final TableWords words;

    /**
     * The position of a fault that shows only once the whole text is read.
     */
    private final int end;

    private final FirstRefusal faults;

    CountChecks(TableCommand command, PokerRules rules, TableWords words, int end, FirstRefusal faults) {
        this.command = command;
        this.rules = rules;
        this.words = words;
        this.end = end;
        this.faults = faults;
    }

    void run() {
        List<Seat> showing = words.seats.stream().filter(seat -> !seat.folded()).toList();
        showing.forEach(seat -> checkHand(seat, showing.get(0)));
        if (!showing.isEmpty() && fits(rules.variant(), showing.get(0))) {
            checkDeckSuffices(showing);
        }
        checkBoard();
    }

    private void checkHand(Seat seat, Seat first) {
        Variant variant = rules.variant();
        CardGroup hand = seat.hand();
        if (!fits(variant, seat)) {
            Text expected = either(IntStream.rangeClosed(variant.minCards(), variant.maxCards())
                    .boxed()
                    .toList());
            Refusal refusal = cardCount(
                    hand.end(), "hand.count", seat.shownName(), hand.size(), PokerWords.game(variant), expected);
            faults.add(adviceOn(seat).map(refusal::withAdvice).orElse(refusal));
        } else if (hand.size() != first.hand().size()) {
            faults.add(cardCount(
                    hand.end(),
                    "hand.uneven",
                    seat.shownName(),
                    hand.size(),
                    first.shownName(),
                    first.hand().size()));
        }
    }

    /** Guesses what lies behind a hand of the wrong size: a misspelt option, cards typed apart, the board or another game. */
    private Optional<Text> adviceOn(Seat seat) {
        Optional<String> option = TypoHints.optionLike(seat.identity());
        if (option.isPresent()) {
            return Optional.of(Bundle.CORE.say("refusal.meant", option.get()));
        }
        if (seat.hand().size() == 1) {
            return Optional.of(WORDS.say("hand.together"));
        }
        boolean hasBoard = command == TableCommand.ODDS || words.board.size() > 0;
        List<Text> games = command.games().stream()
                .filter(variant -> variant.hasBoard() == hasBoard)
                .filter(variant -> words.seats.stream().allMatch(other -> other.folded() || fits(variant, other)))
                .map(variant -> Text.code(Option.GAME.prefix() + Ids.of(variant)))
                .toList();
        if (!games.isEmpty()) {
            return Optional.of(WORDS.say("hand.other-game", Text.or(games)));
        }
        boolean mayBeBoard = rules.variant().hasBoard()
                && words.board.size() == 0
                && !seat.isNamed()
                && command.boardSizes(rules.variant()).contains(seat.hand().size());
        return mayBeBoard ? Optional.of(WORDS.say("board.unnamed")) : Optional.empty();
    }

    private void checkDeckSuffices(List<Seat> showing) {
        int each = showing.get(0).hand().size();
        int max = rules.maxShowing(each);
        if (showing.size() > max) {
            Text reason = WORDS.say("player.deck", rules.deck().size(), max, each, showing.size());
            faults.add(Refusal.of(CardError.PLAYER_COUNT, showing.get(max).position(), reason));
        }
        int left = rules.deck().size()
                - words.groups.stream().mapToInt(CardGroup::size).sum();
        int toCome = rules.variant().boardCards() - words.board.size();
        if (!words.dead.isEmpty() && left < toCome) {
            faults.add(cardCount(end, "board.exhausted", left, toCome));
        }
    }

    private void checkBoard() {
        Variant variant = rules.variant();
        int size = words.board.size();
        List<Integer> allowed = command.boardSizes(variant);
        if (allowed.contains(size)) {
            return;
        }
        int position = size == 0 ? end : words.board.end();
        if (!variant.hasBoard()) {
            faults.add(cardCount(position, "board.none", PokerWords.game(variant)));
            return;
        }
        Refusal refusal = cardCount(position, size == 0 ? "board.missing" : "board.count", either(allowed), size);
        boolean stillInPlay = TableCommand.ODDS.boardSizes(variant).contains(size);
        faults.add(stillInPlay ? refusal.withAdvice(WORDS.say("board.odds")) : refusal);
    }

    private static boolean fits(Variant variant, Seat seat) {
        return seat.hand().size() >= variant.minCards() && seat.hand().size() <= variant.maxCards();
    }

    private static Text either(List<Integer> sizes) {
        return Text.or(sizes.stream().map(Text::number).toList());
    }

    private static Refusal cardCount(int position, String key, Object... arguments) {
        return Refusal.of(CardError.CARD_COUNT, position, WORDS.say(key, arguments));
    }
}
