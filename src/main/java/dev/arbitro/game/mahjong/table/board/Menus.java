package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every entry as a tree of taps. It offers only what the table's rules allow. */
public final class Menus {
    private static final List<Integer> PENALTIES = List.of(1, 2, 5, 10, 20, 30);

    private static final List<Integer> ADJUSTMENTS = List.of(100, 200, 300, 500, 1000, 2000, 3000, 5000);

    private final Table table;
    private final TableSetup setup;
    private final WinMenus wins;

    public Menus(Table table) {
        this.table = table;
        this.setup = table.setup();
        this.wins = new WinMenus(setup);
    }

    /** The path to the first question about a verb that was typed with nothing after it. */
    public static Optional<String> pathOf(Verb verb) {
        return Optional.ofNullable(
                switch (verb) {
                    case RON -> "r";
                    case TSUMO -> "t";
                    default -> null;
                });
    }

    /** The scoreboard's own buttons. */
    public Step.Menu<ReadPlay> root() {
        Step.Choice<ReadPlay> undo = choice('u', "undo", () -> new Step.Run<>(Step.Task.UNDO));
        if (!table.isOpen()) {
            List<Step.Choice<ReadPlay>> row = table.standing().isEmpty() ? List.of() : List.of(undo, history());
            return new Step.Menu<>(Text.of(""), List.of(row));
        }
        return new Step.Menu<>(
                Text.of(""),
                List.of(
                        List.of(
                                choice('r', "ron", wins::ron),
                                choice('t', "tsumo", wins::tsumo),
                                choice('d', "draw", () -> draw(Set.of(), Set.of()))),
                        List.of(choice('i', "riichi", this::riichi), undo, choice('o', "more", this::more))));
    }

    private Step<ReadPlay> more() {
        List<Step.Choice<ReadPlay>> hands = new ArrayList<>();
        if (table.rules().has(TableRule.MULTIPLE_RON)) {
            hands.add(choice('m', "multiple-ron", wins::multipleRon));
        }
        if (table.rules().has(TableRule.ABORTS)) {
            hands.add(choice('a', "abort", () -> enter(new Play.Abort(Set.of()))));
        }
        if (table.rules().has(TableRule.NAGASHI)) {
            hands.add(choice(
                    'n', "nagashi", () -> ask("nagashi", setup.seats(), seat -> draw(Set.of(), Set.of(seat)))));
        }
        return new Step.Menu<>(
                WORDS.say("ask.more"),
                List.of(
                        hands,
                        List.of(
                                choice(
                                        'c',
                                        "chombo",
                                        () -> ask("chombo", setup.seats(), seat -> enter(new Play.Chombo(seat)))),
                                choice('p', "penalty", () -> ask("penalty", setup.seats(), this::penalty)),
                                choice('j', "adjust", () -> ask("payer", setup.seats(), this::payee))),
                        List.of(
                                history(),
                                choice('e', "end", () -> enter(new Play.End())),
                                choice('x', "cancel", () -> new Step.Run<>(Step.Task.CANCEL)))));
    }

    private Step<ReadPlay> riichi() {
        TableState state = table.state();
        List<Integer> able = setup.seats().stream()
                .filter(seat -> !state.inRiichi().contains(seat) && state.canDeclareRiichi(seat, table.rules()))
                .toList();
        return ask("riichi", able, seat -> enter(new Play.Riichi(Set.of(seat))));
    }

    private Step<ReadPlay> draw(Set<Integer> tenpai, Set<Integer> nagashi) {
        List<Integer> others =
                setup.seats().stream().filter(seat -> !tenpai.contains(seat)).toList();
        List<Step.Choice<ReadPlay>> names = players(
                setup,
                others,
                seat -> draw(Stream.concat(tenpai.stream(), Stream.of(seat)).collect(Collectors.toSet()), nagashi));
        Step.Choice<ReadPlay> done = choice(
                'k', tenpai.isEmpty() ? "nobody" : "done", () -> enter(new Play.Draw(tenpai, nagashi, Set.of())));
        Text question = tenpai.isEmpty() ? WORDS.say("ask.tenpai") : WORDS.say("ask.tenpai-more", setup.names(tenpai));
        return new Step.Menu<>(question, List.of(names, List.of(done)), OptionalInt.of(tenpai.size()));
    }

    private Step<ReadPlay> penalty(int seat) {
        List<Step.Choice<ReadPlay>> figures = IntStream.range(0, PENALTIES.size())
                .mapToObj(index -> new Step.Choice<>(
                        Tap.keyOf(index),
                        Text.of("−" + PENALTIES.get(index)),
                        () -> enter(new Play.Penalty(seat, PENALTIES.get(index) * 1000))))
                .toList();
        return new Step.Menu<>(
                WORDS.say("ask.figure", setup.name(seat)), List.of(figures.subList(0, 3), figures.subList(3, 6)));
    }

    private Step<ReadPlay> payee(int payer) {
        return ask(
                "payee",
                setup.seats().stream().filter(seat -> seat != payer).toList(),
                payee -> adjustment(payer, payee));
    }

    private Step<ReadPlay> adjustment(int payer, int payee) {
        List<Step.Choice<ReadPlay>> figures = IntStream.range(0, ADJUSTMENTS.size())
                .mapToObj(index -> new Step.Choice<>(
                        Tap.keyOf(index),
                        Text.number(ADJUSTMENTS.get(index)),
                        () -> enter(new Play.Adjust(
                                Points.each(setup.seats().size(), 0).moved(payer, payee, ADJUSTMENTS.get(index))))))
                .toList();
        return new Step.Menu<>(
                WORDS.say("ask.adjustment", setup.name(payer), setup.name(payee)),
                List.of(figures.subList(0, 4), figures.subList(4, 8)));
    }

    private static Step.Choice<ReadPlay> history() {
        return choice('h', "history", () -> new Step.Run<>(Step.Task.HISTORY));
    }

    private Step<ReadPlay> ask(String question, List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return new Step.Menu<>(WORDS.say("ask." + question), List.of(players(setup, seats, next)));
    }

    static List<Step.Choice<ReadPlay>> players(
            TableSetup setup, List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return seats.stream()
                .map(seat -> new Step.Choice<>(Tap.keyOf(seat), setup.name(seat), () -> next.apply(seat)))
                .toList();
    }

    static Step.Choice<ReadPlay> choice(char key, String label, Supplier<Step<ReadPlay>> next) {
        return new Step.Choice<>(key, WORDS.say("button." + label), next);
    }

    static Step<ReadPlay> enter(Play play) {
        return new Step.Enter<>(ReadPlay.of(play));
    }
}
