package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.choice;
import static dev.arbitro.game.mahjong.table.board.Choices.enter;
import static dev.arbitro.game.mahjong.table.board.Choices.players;
import static dev.arbitro.game.mahjong.table.board.Choices.without;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The taps of a win: the winner, the discarder, and what the hand is worth. */
public record WinMenus(TableSetup setup) {
    /** The key under which a {@code /riichi} ruling's own hand is recorded. */
    public static final char RULED_HAND = 'h';

    Step<ReadPlay> win(boolean isTsumo) {
        return sides(
                isTsumo,
                (winner, discarder) -> Style.of(setup)
                        .value(winner, isTsumo, win -> enter(Play.won(List.of(win), discarder, Set.of()))));
    }

    Step<ReadPlay> multipleRon() {
        List<Step.Choice<ReadPlay>> names =
                players(setup, setup.seats(), discarder -> nextWinner(discarder, List.of()));
        return new Step.Menu<>(WORDS.say("ask.discarder-first"), List.of(names));
    }

    /** The root for a hand whose value is known, so that only the names are asked for. */
    public Step<ReadPlay> ruledHand(boolean isTsumo, BiFunction<Integer, Optional<Integer>, ReadPlay> play) {
        Step<ReadPlay> names = sides(isTsumo, play.andThen(Step.Enter::new));
        return new Step.Menu<>(Text.of(""), List.of(List.of(new Step.Choice<>(RULED_HAND, Text.of(""), () -> names))));
    }

    private Step<ReadPlay> nextWinner(int discarder, List<WonHand> soFar) {
        List<Integer> winners = soFar.stream().map(WonHand::seat).toList();
        List<Integer> others = without(setup, discarder).stream()
                .filter(seat -> !winners.contains(seat))
                .toList();
        Step<ReadPlay> done = enter(new Play.Ron(soFar, discarder, Set.of()));
        if (others.isEmpty()) {
            return done;
        }
        Function<WonHand, Step<ReadPlay>> more = win -> nextWinner(
                discarder, Stream.concat(soFar.stream(), Stream.of(win)).toList());
        IntFunction<Step<ReadPlay>> next = winner -> Style.of(setup).value(winner, false, more);
        return soFar.isEmpty()
                ? winner(others, next)
                : new Step.Menu<>(
                        WORDS.say("ask.winner-more", setup.names(winners)),
                        List.of(players(setup, others, next), List.of(choice('k', "done", () -> done))));
    }

    private Step<ReadPlay> winner(List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return new Step.Menu<>(WORDS.say("ask.winner"), List.of(players(setup, seats, next)));
    }

    /** Asks who won and, for a ron, who dealt in. */
    private Step<ReadPlay> sides(boolean isTsumo, BiFunction<Integer, Optional<Integer>, Step<ReadPlay>> next) {
        IntFunction<Step<ReadPlay>> discarder = winner -> new Step.Menu<>(
                WORDS.say("ask.discarder", setup.name(winner)),
                List.of(players(setup, without(setup, winner), seat -> next.apply(winner, Optional.of(seat)))));
        return winner(setup.seats(), isTsumo ? winner -> next.apply(winner, Optional.empty()) : discarder);
    }
}
