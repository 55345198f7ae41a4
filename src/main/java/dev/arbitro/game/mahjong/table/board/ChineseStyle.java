package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.choice;
import static dev.arbitro.game.mahjong.table.board.Choices.enter;
import static dev.arbitro.game.mahjong.table.board.Choices.inRows;
import static dev.arbitro.game.mahjong.table.board.Choices.without;

import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.rules.mcr.McrSheet;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Chinese Official or Hong Kong game's board, where one number says what a hand is worth. */
record ChineseStyle(TableSetup setup, ChineseSheet sheet) implements Style {

    /** Points below it take one tap, and the others their tens and then their units. */
    private static final int FIRST_BY_TENS = 20;

    private static final int MAX_TENS = 13;

    /** No hand that a table would play for is worth more. */
    private static final int MAX_COMEBACK = 88;

    private static final int BUTTONS_PER_ROW = 4;

    @Override
    public Text size(WonHand win) {
        return ChineseWords.size(sheet.house(), sheet.paidPoints(win));
    }

    @Override
    public Text deduction(Text names, int figure) {
        return WORDS.say("pay.off-score", names, figure);
    }

    @Override
    public Text result(int thousandths) {
        return ChineseSheet.result(sheet.family(), thousandths);
    }

    @Override
    public List<Text> rules() {
        return Stream.concat(
                        Stream.of(WORDS.say("rules.family." + sheet.family().id())),
                        sheet.house().words().stream().map(Text::code))
                .toList();
    }

    @Override
    public List<Text> remarks(TableEntry entry) {
        if (entry.verb() == Verb.CHOMBO) {
            return List.of(WORDS.say("remark.false-win." + sheet.family().id(), setup.names(entry.subjects())));
        }
        List<Text> lines = new ArrayList<>();
        entry.wins()
                .forEach(win -> win.liability()
                        .ifPresent(liable -> lines.add(WORDS.say("remark.pays-all", setup.name(liable.seat())))));
        TableState after = entry.resolution().after();
        boolean beginsRound = entry.verb().endsHand() && after.deal() % after.players() == 0;
        if (beginsRound && sheet.house().isMcr()) {
            lines.add(WORDS.say(
                    "remark.chairs",
                    Text.and(sheet.house().sheet().chairs(after.round()).stream()
                            .map(setup::name)
                            .toList())));
        }
        return lines;
    }

    @Override
    public Text comeback(int seat, TableState state) {
        if (state.barred().contains(seat)) {
            return WORDS.say("need.barred");
        }
        List<Integer> others =
                state.scores().ranking().stream().filter(other -> other != seat).toList();
        Function<List<Integer>, Optional<WonHand>> off = discarders -> cheapest(
                seat,
                state,
                win -> discarders.stream().map(discarder -> new Play.Ron(List.of(win), discarder, Set.of())));
        Optional<WonHand> offAnyone = off.apply(others);
        List<Text> ways = new ArrayList<>();
        offAnyone.map(this::size).ifPresent(size -> ways.add(WORDS.say("need.discard", size)));
        off.apply(others.subList(0, 1))
                .filter(win -> !offAnyone.equals(Optional.of(win)))
                .map(this::size)
                .ifPresent(size -> ways.add(WORDS.say("need.direct", size, setup.name(others.get(0)))));
        cheapest(seat, state, win -> Stream.of(new Play.Tsumo(win, Set.of())))
                .map(this::size)
                .ifPresent(size -> ways.add(WORDS.say("need.self-drawn", size)));
        return ways.isEmpty() ? WORDS.say("need.more-than", size(WonHand.counting(seat, MAX_COMEBACK))) : Text.or(ways);
    }

    private Optional<WonHand> cheapest(int seat, TableState state, Function<WonHand, Stream<Play>> plays) {
        return IntStream.rangeClosed(sheet.house().rules().minimum(), MAX_COMEBACK)
                .mapToObj(points -> WonHand.counting(seat, points))
                .filter(win -> plays.apply(win)
                        .map(play -> state.scores()
                                .plus(sheet.resolve(play, sheet.atStart(), setup::name)
                                        .payments()))
                        .allMatch(after ->
                                without(setup, seat).stream().allMatch(other -> after.of(other) < after.of(seat))))
                .findFirst();
    }

    @Override
    public Step<ReadPlay> value(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        House house = sheet.house();
        Text question = WORDS.say("ask.size." + sheet.family().id(), setup.name(winner));
        IntFunction<Step<ReadPlay>> won = points -> next.apply(WonHand.counting(winner, points));
        List<Step.Choice<ReadPlay>> sizes = numbers(
                house.rules().minimum(),
                house.isMcr() ? FIRST_BY_TENS - 1 : house.number(Switch.LIMIT),
                points -> "" + points,
                won);
        List<List<Step.Choice<ReadPlay>>> rows = inRows(sizes, BUTTONS_PER_ROW);
        if (house.isMcr()) {
            rows.add(List.of(new Step.Choice<>('z', Text.of(FIRST_BY_TENS + "+"), () -> byTens(question, won))));
        }
        return new Step.Menu<>(question, rows);
    }

    private static Step<ReadPlay> byTens(Text question, IntFunction<Step<ReadPlay>> won) {
        IntFunction<Step<ReadPlay>> units = tens -> new Step.Menu<>(
                question,
                inRows(numbers(0, 9, unit -> "" + (10 * tens + unit), unit -> won.apply(10 * tens + unit)), 5));
        return new Step.Menu<>(
                question, inRows(numbers(FIRST_BY_TENS / 10, MAX_TENS, tens -> tens + "0–" + tens + "9", units), 3));
    }

    private static List<Step.Choice<ReadPlay>> numbers(
            int from, int to, IntFunction<String> label, IntFunction<Step<ReadPlay>> next) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(number ->
                        new Step.Choice<>(Step.keyOf(number), Text.of(label.apply(number)), () -> next.apply(number)))
                .toList();
    }

    @Override
    public Step<ReadPlay> draw(Set<Integer> nagashi) {
        return enter(new Play.Draw(Set.of(), nagashi, Set.of()));
    }

    @Override
    public Step<ReadPlay> chombo(int seat) {
        Step<ReadPlay> usual = enter(new Play.Chombo(seat));
        return sheet.house().isMcr()
                ? new Step.Menu<>(
                        WORDS.say("ask.false-win", setup.name(seat)),
                        List.of(
                                List.of(choice('s', "false-win.short", () -> usual)),
                                List.of(choice(
                                        'i',
                                        "false-win.incomplete",
                                        () -> enter(new Play.Chombo(seat, McrSheet.FALSE_WIN_INCOMPLETE))))))
                : usual;
    }

    @Override
    public List<Map.Entry<Integer, Integer>> penalties() {
        return Stream.of(5, 10, 20, 30, 40, 60)
                .map(figure -> Map.entry(figure, figure))
                .toList();
    }

    @Override
    public List<Integer> adjustments() {
        return List.of(1, 2, 4, 8, 10, 16, 20, 32);
    }
}
