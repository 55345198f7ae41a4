package dev.arbitro.game.mahjong.table.board;

import static dev.arbitro.core.tournament.format.Choices.inRows;
import static dev.arbitro.game.mahjong.table.board.BoardWords.WORDS;
import static dev.arbitro.game.mahjong.table.board.Choices.choice;
import static dev.arbitro.game.mahjong.table.board.Choices.enter;
import static dev.arbitro.game.mahjong.table.board.Choices.listed;
import static dev.arbitro.game.mahjong.table.board.Choices.numbered;
import static java.util.stream.IntStream.rangeClosed;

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
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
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
        entry.liable().forEach(seat -> lines.add(WORDS.say("remark.pays-all", setup.name(seat))));
        TableState after = entry.resolution().after();
        boolean beginsRound = entry.verb().endsHand() && after.deal() % after.players() == 0;
        if (beginsRound && sheet.house().isMcr()) {
            List<Integer> chairs = sheet.house().sheet().chairs(after.round());
            lines.add(WORDS.say(
                    "remark.chairs", Text.and(chairs.stream().map(setup::name).toList())));
        }
        return lines;
    }

    @Override
    public List<WonHand> aims(int seat) {
        return rangeClosed(sheet.house().rules().minimum(), MAX_COMEBACK)
                .mapToObj(points -> WonHand.counting(seat, points))
                .toList();
    }

    @Override
    public Text aim(WonHand win, boolean isTsumo, TableState state) {
        return isTsumo ? WORDS.say("need.self-drawn", size(win)) : size(win);
    }

    @Override
    public Step<ReadPlay> value(int winner, boolean isTsumo, Function<WonHand, Step<ReadPlay>> next) {
        House house = sheet.house();
        Text question = WORDS.say("ask.size." + sheet.family().id(), setup.name(winner));
        IntFunction<Step<ReadPlay>> won = points -> next.apply(WonHand.counting(winner, points));
        int most = house.isMcr() ? FIRST_BY_TENS - 1 : house.number(Switch.LIMIT);
        List<List<Step.Choice<ReadPlay>>> rows = new ArrayList<>(
                inRows(numbered(rangeClosed(house.rules().minimum(), most), Text::number, won), BUTTONS_PER_ROW));
        if (house.isMcr()) {
            rows.add(List.of(new Step.Choice<>('z', Text.of(FIRST_BY_TENS + "+"), () -> byTens(question, won))));
        }
        return new Step.Menu<>(question, rows);
    }

    private static Step<ReadPlay> byTens(Text question, IntFunction<Step<ReadPlay>> won) {
        IntFunction<Step<ReadPlay>> units = tens -> new Step.Menu<>(
                question,
                inRows(listed(rangeClosed(10 * tens, 10 * tens + 9).boxed().toList(), Text::number, won), 5));
        IntFunction<Text> label = tens -> Text.of(tens + "0–" + tens + "9");
        return new Step.Menu<>(question, inRows(numbered(rangeClosed(FIRST_BY_TENS / 10, MAX_TENS), label, units), 3));
    }

    @Override
    public Step<ReadPlay> draw(Set<Integer> nagashi) {
        return enter(new Play.Draw(Set.of(), nagashi, Set.of()));
    }

    @Override
    public Step<ReadPlay> chombo(int seat) {
        Step<ReadPlay> usual = enter(new Play.Chombo(seat));
        if (!sheet.house().isMcr()) {
            return usual;
        }
        Step<ReadPlay> incomplete = enter(new Play.Chombo(seat, McrSheet.FALSE_WIN_INCOMPLETE));
        return new Step.Menu<>(
                WORDS.say("ask.false-win", setup.name(seat)),
                List.of(
                        List.of(choice('s', "false-win.short", () -> usual)),
                        List.of(choice('i', "false-win.incomplete", () -> incomplete))));
    }

    @Override
    public List<Integer> penalties() {
        return List.of(5, 10, 20, 30, 40, 60);
    }

    @Override
    public List<Integer> adjustments() {
        return List.of(1, 2, 4, 8, 10, 16, 20, 32);
    }
}
