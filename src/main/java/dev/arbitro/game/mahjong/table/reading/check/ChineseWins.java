package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.ChineseScorer;
import dev.arbitro.game.mahjong.chinese.Valued;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.AtSheet;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.CheckedHand;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Worth;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/** Says what a win at a Chinese Official or Hong Kong table is worth. */
record ChineseWins(HandScorer table, ChineseSheet sheet, int winner, List<Named> liable) {

    HandScorer.Scored score(Worth.Chinese worth, boolean saysPays) {
        TableState state = table.before();
        AtSheet facts = new AtSheet(sheet.house(), sheet.windOf(winner, state), state.round(), table.isTsumo());
        Asked asked;
        try {
            asked = new CheckedHand(worth.hand(), Optional.of(facts)).win();
        } catch (RefusalException refused) {
            throw atTable(refused.refusal()).toException();
        }
        OptionalInt number = asked instanceof Asked.Announced announced ? announced.number() : OptionalInt.empty();
        boolean isEach = !worth.each().isEmpty();
        // "Bruno pays Carla 18" may give the payment, and so may a number that no Hong Kong hand reaches.
        if (isEach || saysPays || (!sheet.house().isMcr() && number.orElse(0) > HkRules.MAX_LIMIT)) {
            requireNoPayment(number.orElse(0), isEach);
        }
        Outcome outcome = ChineseScorer.rule(asked, Integer.MAX_VALUE);
        if (outcome instanceof Refusal refusal) {
            throw atTable(refusal)
                    .withAdvice(WORDS.say("win.false", Text.code("chombo")))
                    .toException();
        }
        Valued ruling = (Valued) outcome;
        Tally tally = ruling.totals().tally();
        int points = sheet.house().isMcr()
                ? tally.points()
                : Math.min(
                        HkRules.MAX_LIMIT, number.orElse(HkRules.isLimitHand(tally) ? HkRules.MAX_LIMIT : tally.sum()));
        WonHand win = WonHand.counting(winner, points);
        return number.isPresent()
                ? new HandScorer.Scored(win, Optional.empty())
                : new HandScorer.Scored(win.writtenAs(table.notationOf(asked.line())), Optional.of(ruling));
    }

    private void requireNoPayment(int number, boolean isEach) {
        House house = sheet.house();
        List<Integer> sizes = new ArrayList<>();
        int most = house.isMcr() ? number : house.number(Switch.LIMIT);
        for (int points = house.rules().minimum(); number > 0 && points <= most; points++) {
            Payment payment = house.rules().payment(points, table.isTsumo());
            if (points != number
                    && (payment.total() == number
                            || (table.isTsumo() ? payment.others() : payment.discarder()) == number)) {
                sizes.add(points);
            }
        }
        if (sizes.isEmpty() && !isEach) {
            return;
        }
        if (!isEach) {
            sizes.add(sheet.paidPoints(WonHand.counting(winner, number)));
        }
        throw refusal(sizes.isEmpty() ? CommonError.BAD_OPTION : CommonError.AMBIGUOUS, "win.or-payment")
                .withRepairs(() -> sizes.stream()
                        .distinct()
                        .map(points -> Fix.choice(ChineseWords.size(house, points), entry(points.toString())))
                        .toList())
                .toException();
    }

    /** A refusal of the family's own command, whose choices become entries. It keeps its picture, and loses its buttons. */
    private Refusal atTable(Refusal own) {
        String command = "/" + sheet.family().id() + " ";
        Supplier<List<Fix>> repairs = () -> own.repairs().get().stream()
                .map(fix -> fix.line().startsWith(command)
                        ? new Fix(entry(table.notationOf(fix.line())), fix.label())
                        : fix)
                .filter(fix -> !fix.line().startsWith("/"))
                .toList();
        Refusal refusal = Refusal.of(own.code(), own.position(), own.reason())
                .withRepairs(repairs)
                .withFields(own.fields())
                .withExtras(reply -> own.reply().picture().map(reply::picture).orElse(reply));
        for (Text sentence : own.advice()) {
            refusal = refusal.withAdvice(sentence);
        }
        return own.isVerdict() ? refusal.asVerdict() : refusal;
    }

    private String entry(String value) {
        WonHand win = WonHand.counting(winner, 0).writtenAs(value);
        WonHand fed = liable.isEmpty() ? win : win.withLiable(liable.get(0).seat(), win.value());
        return new PlayText(table.setup()).win(List.of(fed), table.discarder(), Set.of());
    }
}
