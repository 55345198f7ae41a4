package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The taps of a win: the winner, the discarder, the han and the fu. */
public final class WinMenus {
    /** The key under which a {@code /riichi} ruling's own hand is recorded. */
    public static final char RULED_HAND = 'h';

    private static final List<Integer> FU = List.of(20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110);
    private static final int BUTTONS_PER_ROW = 4;

    private final TableSetup setup;

    public WinMenus(TableSetup setup) {
        this.setup = setup;
    }

    Step<ReadPlay> ron() {
        return winner(
                setup.seats(),
                winner -> discarder(
                        winner,
                        discarder -> size(
                                winner, false, win -> Menus.enter(new Play.Ron(List.of(win), discarder, Set.of())))));
    }

    Step<ReadPlay> tsumo() {
        return winner(setup.seats(), winner -> size(winner, true, win -> Menus.enter(new Play.Tsumo(win, Set.of()))));
    }

    Step<ReadPlay> multipleRon() {
        List<Step.Choice<ReadPlay>> names =
                Menus.players(setup, setup.seats(), discarder -> nextWinner(discarder, List.of()));
        return new Step.Menu<>(WORDS.say("ask.discarder-first"), List.of(names));
    }

    /** The root for a hand whose value is known, so that only the names are asked for. */
    public Step<ReadPlay> ruledHand(boolean isTsumo, BiFunction<Integer, Optional<Integer>, ReadPlay> play) {
        Step<ReadPlay> names = winner(
                setup.seats(),
                winner -> isTsumo
                        ? new Step.Enter<>(play.apply(winner, Optional.empty()))
                        : discarder(winner, discarder -> new Step.Enter<>(play.apply(winner, Optional.of(discarder)))));
        return new Step.Menu<>(Text.of(""), List.of(List.of(new Step.Choice<>(RULED_HAND, Text.of(""), () -> names))));
    }

    private Step<ReadPlay> nextWinner(int discarder, List<WonHand> soFar) {
        List<Integer> winners = soFar.stream().map(WonHand::seat).toList();
        List<Integer> others = without(discarder).stream()
                .filter(seat -> !winners.contains(seat))
                .toList();
        Step<ReadPlay> done = Menus.enter(new Play.Ron(soFar, discarder, Set.of()));
        if (others.isEmpty()) {
            return done;
        }
        IntFunction<Step<ReadPlay>> next = winner -> size(
                winner,
                false,
                win -> nextWinner(
                        discarder, Stream.concat(soFar.stream(), Stream.of(win)).toList()));
        return soFar.isEmpty()
                ? winner(others, next)
                : new Step.Menu<>(
                        WORDS.say("ask.winner-more", setup.names(winners)),
                        List.of(Menus.players(setup, others, next), List.of(Menus.choice('k', "done", () -> done))));
    }

    private Step<ReadPlay> winner(List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return new Step.Menu<>(WORDS.say("ask.winner"), List.of(Menus.players(setup, seats, next)));
    }

    private Step<ReadPlay> discarder(int winner, IntFunction<Step<ReadPlay>> next) {
        return new Step.Menu<>(
                WORDS.say("ask.discarder", setup.name(winner)), List.of(Menus.players(setup, without(winner), next)));
    }

    private Step<ReadPlay> size(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        List<Step.Choice<ReadPlay>> han = IntStream.range(1, Limit.MANGAN.han())
                .mapToObj(count -> new Step.Choice<>(
                        Tap.keyOf(count), Text.of(count + " han"), () -> fu(winner, count, isTsumo, next)))
                .toList();
        List<Step.Choice<ReadPlay>> limits = List.of(
                limit('m', winner, Value.of(Limit.MANGAN), next),
                limit('h', winner, Value.of(Limit.HANEMAN), next),
                limit('b', winner, Value.of(Limit.BAIMAN), next));
        List<Step.Choice<ReadPlay>> highest = new ArrayList<>(List.of(
                limit('s', winner, Value.of(Limit.SANBAIMAN), next),
                limit('y', winner, Value.of(Limit.YAKUMAN), win -> liability(win, next))));
        if (setup.scoring().has(RuleOption.ADDED_YAKUMAN)) {
            highest.add(limit('z', winner, Value.ofYakuman(2, setup.scoring()), win -> liability(win, next)));
        }
        return new Step.Menu<>(WORDS.say("ask.han", setup.name(winner)), List.of(han, limits, highest));
    }

    private static Step.Choice<ReadPlay> limit(
            char key, int winner, Value value, Function<WonHand, Step<ReadPlay>> next) {
        return new Step.Choice<>(key, Names.of(value).orElseThrow(), () -> next.apply(WonHand.of(winner, value)));
    }

    private Step<ReadPlay> fu(int winner, int han, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        List<Step.Choice<ReadPlay>> choices = FU.stream()
                .filter(fu -> isPossible(han, fu, isTsumo))
                .map(fu -> new Step.Choice<>(
                        Tap.keyOf(FU.indexOf(fu)),
                        Text.of(fu + " fu"),
                        () -> next.apply(
                                new WonHand(winner, Value.of(han, fu, setup.scoring()), han, fu, Optional.empty()))))
                .toList();
        List<List<Step.Choice<ReadPlay>>> rows = new ArrayList<>();
        for (int from = 0; from < choices.size(); from += BUTTONS_PER_ROW) {
            rows.add(choices.subList(from, Math.min(choices.size(), from + BUTTONS_PER_ROW)));
        }
        return new Step.Menu<>(WORDS.say("ask.fu", setup.name(winner), han), rows);
    }

    /** 20 fu is pinfu and tsumo, a han each. 25 fu is seven pairs: two han, and one more for a tsumo. */
    private static boolean isPossible(int han, int fu, boolean isTsumo) {
        return switch (fu) {
            case Fu.BASE -> isTsumo && han >= 2;
            case Fu.SEVEN_PAIRS -> han >= (isTsumo ? 3 : 2);
            default -> true;
        };
    }

    private Step<ReadPlay> liability(WonHand win, Function<WonHand, Step<ReadPlay>> next) {
        return new Step.Menu<>(
                WORDS.say("ask.liable"),
                List.of(
                        List.of(Menus.choice('k', "nobody", () -> next.apply(win))),
                        Menus.players(
                                setup,
                                without(win.seat()),
                                seat -> next.apply(win.withLiable(seat, Value.of(Limit.YAKUMAN))))));
    }

    private List<Integer> without(int seat) {
        return setup.seats().stream().filter(other -> other != seat).toList();
    }
}
