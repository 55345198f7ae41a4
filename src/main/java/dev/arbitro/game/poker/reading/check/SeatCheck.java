package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What must hold of the players whatever the game: their number, their names, and who has chips. */
record SeatCheck(CardCommand command, DealParts parts, Input input, Request request, Faults faults) {

    static String nameOf(Pile seat, int index) {
        return seat.owner().map(Word::text).orElseGet(() -> Player.nameAt(index));
    }

    void run() {
        List<Pile> seats = parts.seats();
        checkNumber(seats);
        checkNames(seats);
        for (Pile pile : parts.piles()) {
            pile.chips()
                    .filter(chips -> pile.role() != Pile.Role.SEAT)
                    .ifPresent(chips -> faults.add(
                            CommonError.BAD_OPTION,
                            chips.position(),
                            "chips.stray",
                            chips.word().quoted()));
        }
        if (command == CardCommand.SHOWDOWN) {
            checkChips(seats);
        }
    }

    /** {@code /odds} ignores chips. */
    Money stakeOf(Pile seat) {
        return amountOf(seat)
                .filter(amount -> command == CardCommand.SHOWDOWN)
                .map(amount -> new Money(amount.cents()))
                .orElse(Money.ZERO);
    }

    private Optional<Amount> amountOf(Pile seat) {
        return seat.chips().flatMap(chips -> chips.as(Amount.class)).or(parts.options()::each);
    }

    /** A lone hand wins a showdown, but has no odds. */
    private void checkNumber(List<Pile> seats) {
        if (seats.size() > PokerRules.MAX_PLAYERS) {
            int position = seats.get(PokerRules.MAX_PLAYERS).word().position();
            faults.add(CardError.PLAYER_COUNT, position, "player.many", PokerRules.MAX_PLAYERS, seats.size());
        } else if (seats.size() < PokerRules.MIN_PLAYERS) {
            faults.add(Refusal.of(CardError.PLAYER_COUNT, input.end(), WORDS.say("player.few", seats.size()))
                    .withAdvice(WORDS.say("player.how." + Ids.of(command))));
        } else if (parts.showing().size() < (command == CardCommand.ODDS ? 2 : 1)) {
            faults.add(CardError.PLAYER_COUNT, input.end(), "player.folded." + Ids.of(command));
        }
    }

    private void checkNames(List<Pile> seats) {
        Set<String> taken = new HashSet<>();
        for (int index = 0; index < seats.size(); index++) {
            String name = nameOf(seats.get(index), index);
            if (!taken.add(Participant.idOf(name))) {
                faults.add(
                        CardError.BAD_PLAYER,
                        seats.get(index).word().position(),
                        "player.twice",
                        PlayerText.name(request.displayName(name)));
            }
        }
    }

    private void checkChips(List<Pile> seats) {
        Optional<Pile> with =
                seats.stream().filter(seat -> amountOf(seat).isPresent()).findFirst();
        Optional<Pile> without =
                seats.stream().filter(seat -> amountOf(seat).isEmpty()).findFirst();
        if (with.isPresent() && without.isPresent()) {
            int position = parts.mayLack(without.get())
                    ? input.end()
                    : Math.max(with.get().word().end(), without.get().word().end());
            Text reason = WORDS.say("chips.some", Places.who(with.get(), request), Places.who(without.get(), request));
            faults.add(Refusal.of(CardError.BAD_PLAYER, position, reason));
        } else if (with.isPresent()) {
            checkFoldedStakes(seats);
        }
        parts.options()
                .eachWord()
                .filter(each -> seats.stream().allMatch(seat -> seat.chips().isPresent()))
                .ifPresent(each -> faults.add(CommonError.BAD_OPTION, each.position(), "chips.stray", each.quoted()));
    }

    /** Whoever put in most was facing no bet, and so had nothing to fold to. */
    private void checkFoldedStakes(List<Pile> seats) {
        Money most = parts.showing().stream().map(this::stakeOf).reduce(Money.ZERO, Money::max);
        for (Pile seat : seats) {
            if (seat.isFolded() && stakeOf(seat).compareTo(most) > 0) {
                faults.add(
                        CommonError.CONTRADICTION,
                        input.end(),
                        "chips.folded",
                        Places.who(seat, request),
                        MoneyFormat.PLAIN.of(stakeOf(seat)),
                        MoneyFormat.PLAIN.of(most));
            }
        }
    }
}
