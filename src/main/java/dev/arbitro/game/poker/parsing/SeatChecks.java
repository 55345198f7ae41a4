package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.Pronouns;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What must hold of the players whatever the game: their number, their names and their chips. */
final class SeatChecks {
    private final TableCommand command;
    private final List<Seat> seats;
    private final Input input;
    private final FirstRefusal faults;

    SeatChecks(TableCommand command, List<Seat> seats, Input input, FirstRefusal faults) {
        this.command = command;
        this.seats = seats;
        this.input = input;
        this.faults = faults;
    }

    void run() {
        checkNumber();
        checkNames();
        checkChips();
    }

    private void checkNumber() {
        if (seats.size() > PokerRules.MAX_PLAYERS) {
            add(
                    CardError.PLAYER_COUNT,
                    seats.get(PokerRules.MAX_PLAYERS).position(),
                    "player.many",
                    PokerRules.MAX_PLAYERS,
                    seats.size());
        } else if (seats.size() < PokerRules.MIN_PLAYERS) {
            faults.add(Refusal.of(CardError.PLAYER_COUNT, input.end(), WORDS.say("player.few", seats.size()))
                    .withAdvice(WORDS.say("player.how." + Ids.of(command)))
                    .withRepairs(() -> seats.stream()
                            .flatMap(seat ->
                                    seat.typedName().filter(name -> !seat.hand().isEmpty()).stream())
                            .map(name -> Fix.of("/poker " + input.without(List.of(name))))
                            .toList()));
        } else if (Seat.showing(seats).size() < command.minShowing()) {
            add(CardError.PLAYER_COUNT, input.end(), "player.folded." + Ids.of(command));
        }
    }

    private void checkNames() {
        Set<String> taken = new HashSet<>();
        for (Seat seat : seats) {
            if (!taken.add(Seat.identity(seat.name()))) {
                faults.add(Refusal.of(CardError.BAD_PLAYER, seat.position(), WORDS.say("player.twice", nameOf(seat)))
                        .withRepairs(() -> seat.typedName().map(name -> Fix.replacing(name, name.text() + "2")).stream()
                                .toList()));
            }
        }
    }

    private static Text nameOf(Seat seat) {
        return seat.typedName().isEmpty() || Pronouns.isPronoun(seat.name())
                ? PlayerText.typed(seat.name())
                : seat.shownName();
    }

    private void checkChips() {
        Seat with = null;
        Seat without = null;
        for (Seat seat : seats) {
            faults.attempt(seat::stake);
            with = with == null && seat.chips().isPresent() ? seat : with;
            without = without == null && seat.chips().isEmpty() ? seat : without;
        }
        if (with != null && without != null) {
            faults.add(someWithoutChips(with, without));
        } else if (with != null && faults.isEmpty()) {
            checkFoldedStakes();
        }
    }

    /** The fault is where a player's chips first stand, or should, unlike those before. */
    private Refusal someWithoutChips(Seat with, Seat without) {
        int missing =
                without.hand().isEmpty() ? without.position() : without.hand().end() + 1;
        int position = Math.max(with.chips().orElseThrow().position(), missing);
        return Refusal.of(
                        CardError.BAD_PLAYER, position, WORDS.say("chips.some", with.shownName(), without.shownName()))
                .withRepair(this::withoutChips);
    }

    /** No amount can be guessed, so the repair settles only who wins. */
    private Fix withoutChips() {
        return Fix.of(input.without(seats.stream()
                .flatMap(seat -> seat.chips().stream())
                .map(this::withPunctuation)
                .toList()));
    }

    private Word withPunctuation(Word amount) {
        boolean isBracketed = input.text().startsWith("(", amount.position() - 1)
                && input.text().startsWith(")", amount.end());
        boolean hasColon = input.text().startsWith(":", amount.position() - 1);
        return new Word(
                input.text(),
                amount.position() - (isBracketed || hasColon ? 1 : 0),
                amount.end() + (isBracketed ? 1 : 0));
    }

    /** Whoever put in most was facing no bet, and so had nothing to fold to. */
    private void checkFoldedStakes() {
        Money mostShowing = Money.ZERO;
        for (Seat seat : Seat.showing(seats)) {
            mostShowing = mostShowing.max(seat.stake());
        }
        for (Seat seat : seats) {
            if (seat.folded() && seat.stake().compareTo(mostShowing) > 0) {
                add(
                        CommonError.CONTRADICTION,
                        input.end(),
                        "chips.folded",
                        seat.shownName(),
                        MoneyFormat.PLAIN.of(seat.stake()),
                        MoneyFormat.PLAIN.of(mostShowing));
            }
        }
    }

    private void add(ErrorCode code, int position, String key, Object... arguments) {
        faults.add(Refusal.of(code, position, WORDS.say(key, arguments)));
    }
}
