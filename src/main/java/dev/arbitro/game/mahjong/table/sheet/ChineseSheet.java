package dev.arbitro.game.mahjong.table.sheet;

import static dev.arbitro.game.mahjong.table.sheet.ScoreSheetWords.WORDS;
import static dev.arbitro.game.mahjong.table.sheet.ScoreSheetWords.contradiction;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Settings;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Play;
import dev.arbitro.game.mahjong.rules.chinese.Sheet;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Play.Adjust;
import dev.arbitro.game.mahjong.rules.table.Play.Chombo;
import dev.arbitro.game.mahjong.rules.table.Play.Draw;
import dev.arbitro.game.mahjong.rules.table.Play.End;
import dev.arbitro.game.mahjong.rules.table.Play.Penalty;
import dev.arbitro.game.mahjong.rules.table.Play.Ron;
import dev.arbitro.game.mahjong.rules.table.Play.Tsumo;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** A Chinese Official or Hong Kong game's rules. Every switch is chosen, so that a later change of defaults alters no game. */
public record ChineseSheet(House house) implements Scoresheet {

    /** A result is kept in thousandths, in an int. */
    public static final int MAX_SCORE = 1_000_000;

    private static final int LAST_DEAL = Wind.ALL.size() * Sheet.PLAYERS - 1;
    private static final Points NONE = Points.each(Sheet.PLAYERS, 0);

    public static ChineseSheet of(Family family, Settings settings) {
        House house = House.of(family, settings);
        return new ChineseSheet(
                new House(family, Switch.of(family).stream().collect(Collectors.toMap(point -> point, house::choice))));
    }

    @Override
    public void write(Fields fields) {
        fields.putOne("family", family());
    }

    @Override
    public List<String> words() {
        return house.words();
    }

    /** Table points have no sign, and faan scores no decimals. */
    public static Text result(Family family, long thousandths) {
        return Text.concat(
                Text.of(thousandths < 0 ? "−" : thousandths > 0 && family == Family.HK ? "+" : ""),
                Thousandths.plain(Math.abs(thousandths)));
    }

    /** The points that a win is paid for. Its entry keeps all that it had, in case the limit is mended. */
    public int paidPoints(WonHand win) {
        return house.isMcr() ? win.han() : Math.min(win.han(), house.number(Switch.LIMIT));
    }

    @Override
    public Family family() {
        return house.family();
    }

    @Override
    public String league() {
        return family().id();
    }

    @Override
    public boolean has(TableRule rule) {
        return false;
    }

    @Override
    public int startingScore() {
        return 0;
    }

    @Override
    public Wind windOf(int seat, TableState state) {
        return house.sheet().seat(sheetOf(state), seat);
    }

    @Override
    public boolean isLastHand(TableState state) {
        return state.deal() == LAST_DEAL;
    }

    @Override
    public boolean hasDeal(int deal) {
        return deal <= LAST_DEAL;
    }

    @Override
    public Resolution resolve(
            dev.arbitro.game.mahjong.rules.table.Play play, TableState before, IntFunction<Text> names) {
        Sheet sheet = sheetOf(before);
        List<Integer> changes;
        Sheet after;
        if (play instanceof Adjust adjust) {
            changes = adjust.moved().bySeat();
            after = sheet.plus(changes);
        } else {
            Play own = own(play, sheet, names);
            changes = house.sheet().changes(own);
            after = house.sheet().after(sheet, own);
        }
        if (after.scores().stream().anyMatch(score -> Math.abs(score) > MAX_SCORE)) {
            throw contradiction("score.too-high", MAX_SCORE).toException();
        }
        TableState state =
                new TableState(after.passes(), 0, 0, new Points(after.scores()), Set.of(), NONE, after.barred());
        Resolution resolution = new Resolution(new Points(changes), NONE, List.of(), state, List.of());
        return after.over() ? ending(resolution) : resolution;
    }

    private Play own(dev.arbitro.game.mahjong.rules.table.Play play, Sheet sheet, IntFunction<Text> names) {
        if (!play.riichi().isEmpty()) {
            throw lacking("lacks.riichi");
        }
        if (play instanceof Ron ron) {
            if (ron.wins().size() > 1) {
                throw lacking("lacks.winners");
            }
            return won(ron.wins().get(0), OptionalInt.of(ron.discarder()), sheet, names);
        }
        if (play instanceof Tsumo tsumo) {
            return won(tsumo.win(), OptionalInt.empty(), sheet, names);
        }
        if (play instanceof Draw draw
                && draw.tenpai().isEmpty()
                && draw.nagashi().isEmpty()) {
            return new Play.Drawn();
        }
        if (play instanceof Chombo chombo) {
            return new Play.FalseWin(
                    chombo.seat(), chombo.figure() == 0 ? OptionalInt.empty() : OptionalInt.of(chombo.figure()));
        }
        if (play instanceof Penalty penalty) {
            return new Play.Penalty(penalty.seat(), penalty.points());
        }
        if (play instanceof End) {
            return new Play.End();
        }
        throw contradiction(play instanceof Draw ? "lacks.tenpai" : "lacks.abort", family().title())
                .withExample("/table draw")
                .toException();
    }

    private Play won(WonHand win, OptionalInt discarder, Sheet sheet, IntFunction<Text> names) {
        if (sheet.barred().contains(win.seat())) {
            throw contradiction("win.barred", names.apply(win.seat()))
                    .withExample("/table history")
                    .toException();
        }
        if (win.han() < house.rules().minimum()) {
            throw Refusal.of(
                            MahjongError.BELOW_MINIMUM,
                            0,
                            WORDS.say("win.short", house.rules().minimum()))
                    .toException();
        }
        OptionalInt liable =
                win.liability().stream().mapToInt(WonHand.Liability::seat).findAny();
        Play.Won won = new Play.Won(win.seat(), discarder, paidPoints(win), liable);
        if (liable.isPresent() && house.sheet().solePayer(won).isEmpty()) {
            throw lacking("lacks.liable." + family().id());
        }
        return won;
    }

    private RefusalException lacking(String key) {
        return contradiction(key, family().title()).asVerdict().toException();
    }

    @Override
    public Resolution ending(Resolution last) {
        Sheet sheet = sheetOf(last.after());
        List<Double> results = house.sheet().results(sheet);
        List<Placing> placings = NONE.seats().stream()
                .map(seat -> new Placing(
                        sheet.scores().get(seat), (int) Math.round(1000 * results.get(seat)), sheet.place(seat)))
                .toList();
        return last.ending(placings);
    }

    @Override
    public Settings switches() {
        return new Settings(Switch.of(family()).stream()
                .collect(Collectors.toMap(point -> point.setting().key(), house::choice)));
    }

    private static Sheet sheetOf(TableState state) {
        return new Sheet(state.scores().bySeat(), state.deal(), state.barred(), false);
    }
}
