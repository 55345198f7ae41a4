package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.core.tournament.format.Choices.inRows;
import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.choice;
import static dev.arbitro.game.mahjong.table.board.Choices.enter;
import static dev.arbitro.game.mahjong.table.board.Choices.listed;
import static dev.arbitro.game.mahjong.table.board.Choices.players;
import static dev.arbitro.game.mahjong.table.board.Choices.without;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** Every entry as a tree of taps. It offers only what the table's rules allow. */
public final class Menus {

    /** The paths to the first question about a win. */
    public static final String RON = "r";

    public static final String TSUMO = "t";
    public static final String MULTIPLE_RON = "om";

    private final Table table;
    private final TableSetup setup;
    private final WinMenus wins;
    private final Style style;

    public Menus(Table table) {
        this.table = table;
        this.setup = table.setup();
        this.wins = new WinMenus(setup);
        this.style = Style.of(setup);
    }

    /** The scoreboard's own buttons. */
    public Step.Menu<ReadPlay> root() {
        Step.Choice<ReadPlay> undo = choice('u', "undo", () -> new Step.Run<>(Step.Task.UNDO));
        Step.Choice<ReadPlay> more = choice('o', "more", this::more);
        if (!table.isOpen()) {
            List<Step.Choice<ReadPlay>> row = table.standing().isEmpty() ? List.of() : List.of(undo, history());
            return new Step.Menu<>(Text.of(""), List.of(row));
        }
        return new Step.Menu<>(
                Text.of(""),
                List.of(
                        List.of(
                                choice('r', "ron", () -> wins.win(false)),
                                choice('t', "tsumo", () -> wins.win(true)),
                                choice('d', "draw", () -> style.draw(Set.of()))),
                        table.sheet().hasSticks()
                                ? List.of(choice('i', "riichi", this::riichi), undo, more)
                                : List.of(undo, more)));
    }

    private Step<ReadPlay> more() {
        List<Step.Choice<ReadPlay>> hands = new ArrayList<>();
        if (table.sheet().has(TableRule.MULTIPLE_RON)) {
            hands.add(choice('m', "multiple-ron", wins::multipleRon));
        }
        if (table.sheet().has(TableRule.ABORTS)) {
            hands.add(choice('a', "abort", () -> enter(new Play.Abort(Set.of()))));
        }
        if (table.sheet().has(TableRule.NAGASHI)) {
            hands.add(choice('n', "nagashi", () -> ask("nagashi", setup.seats(), seat -> style.draw(Set.of(seat)))));
        }
        return new Step.Menu<>(
                WORDS.say("ask.more"),
                List.of(
                        hands,
                        List.of(
                                choice('c', "chombo", () -> ask("chombo", setup.seats(), style::chombo)),
                                choice('p', "penalty", () -> ask("penalty", setup.seats(), this::penalty)),
                                choice('j', "adjust", () -> ask("payer", setup.seats(), this::payee))),
                        List.of(
                                choice('s', "substitute", () -> ask("substitute", setup.seats(), this::newcomer)),
                                choice('y', "day", () -> typed("day", "/table date yesterday"))),
                        List.of(
                                history(),
                                choice('e', "end", () -> enter(new Play.End())),
                                choice('x', "cancel", () -> new Step.Run<>(Step.Task.CANCEL)))));
    }

    private Step<ReadPlay> newcomer(int seat) {
        return typed("newcomer", "/table replace " + setup.players().get(seat).name() + " …");
    }

    /** A new name or a day cannot be tapped. */
    private static Step<ReadPlay> typed(String question, String line) {
        return new Step.Menu<>(WORDS.say("ask." + question, PlayerText.typed(line)), List.of());
    }

    private Step<ReadPlay> riichi() {
        TableState state = table.state();
        List<Integer> able = setup.seats().stream()
                .filter(seat -> !state.inRiichi().contains(seat)
                        && state.canDeclareRiichi(seat, setup.riichi().rules()))
                .toList();
        return ask("riichi", able, seat -> enter(new Play.Riichi(Set.of(seat))));
    }

    private Step<ReadPlay> penalty(int seat) {
        int unit = table.sheet().hasSticks() ? 1000 : 1;
        List<Step.Choice<ReadPlay>> figures = listed(
                style.penalties(),
                figure -> Text.of("−" + figure),
                figure -> enter(new Play.Penalty(seat, figure * unit)));
        return new Step.Menu<>(WORDS.say("ask.figure", setup.name(seat)), inRows(figures, 3));
    }

    private Step<ReadPlay> payee(int payer) {
        return ask("payee", without(setup, payer), payee -> adjustment(payer, payee));
    }

    private Step<ReadPlay> adjustment(int payer, int payee) {
        Points none = Points.each(setup.players().size(), 0);
        List<Step.Choice<ReadPlay>> figures = listed(
                style.adjustments(), Text::number, figure -> enter(new Play.Adjust(none.moved(payer, payee, figure))));
        return new Step.Menu<>(WORDS.say("ask.adjustment", setup.name(payer), setup.name(payee)), inRows(figures, 4));
    }

    private static Step.Choice<ReadPlay> history() {
        return choice('h', "history", () -> new Step.Run<>(Step.Task.HISTORY));
    }

    private Step<ReadPlay> ask(String question, List<Integer> seats, IntFunction<Step<ReadPlay>> next) {
        return new Step.Menu<>(WORDS.say("ask." + question), List.of(players(setup, seats, next)));
    }
}
