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
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.SheetRules;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** A Chinese Official or Hong Kong game's rules. Every switch is chosen, so that a later change of defaults alters no game. */
public record ChineseSheet(House house) implements Scoresheet {

    /** A result is kept in thousandths, in an int. */
    public static final int MAX_SCORE = 1_000_000;

    private static final int LAST_DEAL = Wind.ALL.size() * SheetRules.PLAYERS - 1;
    private static final Points NONE = Points.each(SheetRules.PLAYERS, 0);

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
        return state.windOf(house.sheet().chairs(state.round()).indexOf(seat));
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
    public Resolution resolve(Play play, TableState before, IntFunction<Text> names) {
        if (!play.riichi().isEmpty()) {
            throw lacking("lacks.riichi");
        }
        Points paid = payments(play, before, names);
        Points scores = before.scores().plus(paid);
        if (scores.bySeat().stream().anyMatch(score -> Math.abs(score) > MAX_SCORE)) {
            throw contradiction("score.too-high", MAX_SCORE).toException();
        }
        SheetRules rules = house.sheet();
        boolean passes = play.wins().isEmpty()
                ? play instanceof Play.Draw && !rules.dealerStays()
                : !rules.dealerStays() || windOf(play.wins().get(0).seat(), before) != Wind.EAST;
        Set<Integer> barred = new HashSet<>(passes ? Set.of() : before.barred());
        if (play instanceof Play.Chombo chombo && rules.playsOnAfterFalseWin()) {
            barred.add(chombo.seat());
        }
        int deal = Math.min(before.deal() + (passes ? 1 : 0), LAST_DEAL);
        Resolution resolution = new Resolution(
                paid, NONE, List.of(), new TableState(deal, 0, 0, scores, Set.of(), NONE, barred), List.of());
        return play instanceof Play.End || (passes && isLastHand(before)) ? ending(resolution) : resolution;
    }

    private Points payments(Play play, TableState before, IntFunction<Text> names) {
        if (play.wins().size() > 1) {
            throw lacking("lacks.winners");
        }
        if (!play.wins().isEmpty()) {
            WonHand win = play.wins().get(0);
            if (before.barred().contains(win.seat())) {
                throw contradiction("win.barred", names.apply(win.seat()))
                        .withExample("/table history")
                        .toException();
            }
            return paymentsFor(win, play.dealtIn());
        }
        if (play instanceof Play.Chombo chombo) {
            int each = chombo.figure() == 0 ? house.sheet().falseWinPrice() : chombo.figure();
            return Points.each(SheetRules.PLAYERS, each).plus(chombo.seat(), -SheetRules.PLAYERS * each);
        }
        if (play instanceof Play.Penalty penalty) {
            return NONE.plus(penalty.seat(), -penalty.points());
        }
        if (play instanceof Play.Abort
                || (play instanceof Play.Draw draw
                        && !(draw.tenpai().isEmpty() && draw.nagashi().isEmpty()))) {
            throw contradiction(play instanceof Play.Draw ? "lacks.tenpai" : "lacks.abort", family().title())
                    .withExample("/table draw")
                    .toException();
        }
        return play instanceof Play.Adjust adjust ? adjust.moved() : NONE;
    }

    private Points paymentsFor(WonHand win, Optional<Integer> discarder) {
        int minimum = house.rules().minimum();
        if (win.han() < minimum) {
            throw Refusal.of(MahjongError.BELOW_MINIMUM, 0, WORDS.say("win.short", minimum))
                    .toException();
        }
        Optional<Integer> liable = win.liability().map(WonHand.Liability::seat);
        if (liable.isPresent()
                && !(house.sheet().hasLiability() && (discarder.isEmpty() || discarder.equals(liable)))) {
            throw lacking("lacks.liable." + family().id());
        }
        Payment payment = house.rules().payment(paidPoints(win), discarder.isEmpty());
        Points paid = NONE;
        for (int payer : NONE.seats()) {
            int share = discarder.equals(Optional.of(payer)) ? payment.discarder() : payment.others();
            paid = payer == win.seat() ? paid : paid.moved(liable.orElse(payer), win.seat(), share);
        }
        return paid;
    }

    private RefusalException lacking(String key) {
        return contradiction(key, family().title()).asVerdict().toException();
    }

    /** Players who are level each have the mean of their places. */
    @Override
    public Resolution ending(Resolution last) {
        List<Integer> scores = last.after().scores().bySeat();
        List<Placing> placings = new ArrayList<>();
        for (int score : scores) {
            int ahead = (int) scores.stream().filter(other -> other > score).count();
            int level = Collections.frequency(scores, score);
            int result = (int) Math.round(1000 * house.sheet().result(score, ahead, level));
            placings.add(new Placing(score, result, ahead + (level + 1) / 2.0));
        }
        return last.ending(placings);
    }

    @Override
    public Settings switches() {
        return new Settings(Switch.of(family()).stream()
                .collect(Collectors.toMap(point -> point.setting().key(), house::choice)));
    }
}
