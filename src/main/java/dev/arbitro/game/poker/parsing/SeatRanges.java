package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.odds.RangeDeal;
import dev.arbitro.game.poker.wording.RangeNames;
import java.util.ArrayList;
import java.util.List;

/** The players of a layout who hold a range. In hold'em {@code /odds}, that is any hand with no suits. */
final class SeatRanges {
    private final Layout layout;
    private final List<Seat> seats;

    SeatRanges(TableCommand command, Layout layout) {
        this.layout = layout;
        boolean areCounted = command == TableCommand.ODDS && Range.isPlayedIn(layout.variant());
        seats = areCounted
                ? layout.showing().stream()
                        .filter(seat -> seat.hand().mayBeRange())
                        .toList()
                : List.of();
    }

    /** The layout's other groups, whose cards are surely dealt. */
    List<CardGroup> dealtGroups() {
        if (seats.isEmpty()) {
            return layout.groups();
        }
        return layout.groups().stream()
                .filter(group -> seats.stream().noneMatch(seat -> seat.hand().equals(group)))
                .toList();
    }

    /** The whole hands that the ranges list. */
    List<CardGroup> listedHands() {
        List<CardGroup> hands = new ArrayList<>();
        seats.forEach(seat -> hands.addAll(seat.hand().listedHands()));
        return hands;
    }

    List<PlayerRange> read(CardReader reader) {
        List<PlayerRange> ranges = new ArrayList<>();
        seats.forEach(seat -> ranges.add(new PlayerRange(seat.name(), reader.range(seat.hand()))));
        return ranges;
    }

    /** Refuses at the first range that the known cards and the ranges before it leave no hand of. */
    void requireDeal(TableQuery table) {
        if (seats.isEmpty() || table.rangeDeal().isPossible()) {
            return;
        }
        List<Range> dealt = new ArrayList<>();
        List<Card> known = new ArrayList<>(table.dead());
        table.players().forEach(player -> known.addAll(player.cards()));
        RangeDeal deal = new RangeDeal(table.rules(), dealt, table.board(), known);
        do {
            dealt.add(table.ranges().get(dealt.size()).range());
        } while (dealt.size() < seats.size() && deal.isPossible());
        Word range = seats.get(dealt.size() - 1).hand().word();
        boolean isBlocked = dealt.get(dealt.size() - 1).dealtFrom(deal.stock()).isEmpty();
        throw Refusal.of(
                        CardError.DUPLICATE_CARD,
                        range.position(),
                        WORDS.say(isBlocked ? "range.blocked" : "range.no-deal", range.quoted()))
                .withRepair(() -> Fix.replacing(range, RangeNames.ANY_HAND))
                .toException();
    }
}
