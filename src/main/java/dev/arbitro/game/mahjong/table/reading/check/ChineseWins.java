package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.ChineseScorer;
import dev.arbitro.game.mahjong.chinese.Valued;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.AtSheet;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.CheckedHand;
import dev.arbitro.game.mahjong.chinese.reading.ChineseGrammar;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.group.Worth;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what a win at a Chinese Official or Hong Kong table is worth. */
record ChineseWins(Table table, ChineseSheet sheet, Report.Win win, Questions ask) {

    private static final Pattern FACT = Pattern.compile("ron|tsumo|(seat|round):.");

    /** A tsumo if the line has no discarder. */
    ReadPlay play() {
        List<WonHand> wins = new ArrayList<>();
        List<Ruling> rulings = new ArrayList<>();
        win.claims().forEach(claim -> wins.add(withLiability(score(claim, rulings), claim.liable())));
        return new ReadPlay(
                isTsumo()
                        ? new Play.Tsumo(wins.get(0), win.riichi())
                        : new Play.Ron(wins, win.discarders().get(0).seat(), win.riichi()),
                rulings);
    }

    private WonHand score(Report.Claim claim, List<Ruling> rulings) {
        int winner = claim.winner().orElseThrow().seat();
        Worth.Chinese worth = (Worth.Chinese) claim.worth();
        Asked asked = asked(worth.hand(), winner);
        OptionalInt number = asked instanceof Asked.Announced announced ? announced.number() : OptionalInt.empty();
        number.ifPresent(typed -> requireNoPayment(typed, winner, !worth.each().isEmpty()));
        if (!worth.each().isEmpty()) {
            throw ask.missing(
                            CommonError.BAD_OPTION,
                            "win.no-value." + sheet.family().id(),
                            table.setup().name(winner))
                    .toException();
        }
        Outcome outcome = ChineseScorer.rule(asked, ask.input().end());
        if (outcome instanceof Refusal refusal) {
            throw atTable(refusal, winner)
                    .withAdvice(WORDS.say("win.false", Text.code("chombo")))
                    .toException();
        }
        Valued ruling = (Valued) outcome;
        if (number.isEmpty()) {
            rulings.add(ruling);
        }
        Tally tally = ruling.totals().tally();
        return WonHand.counting(
                winner,
                sheet.house().isMcr()
                        ? tally.points()
                        : Math.min(
                                HkRules.MAX_LIMIT,
                                number.orElse(HkRules.isLimitHand(tally) ? HkRules.MAX_LIMIT : tally.sum())));
    }

    private Asked asked(ChineseGrammar hand, int winner) {
        AtSheet facts = new AtSheet(
                sheet.house(),
                sheet.windOf(winner, table.state()),
                table.state().round(),
                isTsumo());
        try {
            return new CheckedHand(hand, Optional.of(facts)).win();
        } catch (RefusalException refused) {
            throw atTable(refused.refusal(), winner).toException();
        }
    }

    /** "Bruno pays Carla 18" may give the payment, and so may a number that no Hong Kong hand reaches. */
    private void requireNoPayment(int number, int winner, boolean isEach) {
        House house = sheet.house();
        if (!isEach && !win.cues().containsKey(Cue.PAYS) && (house.isMcr() || number <= HkRules.MAX_LIMIT)) {
            return;
        }
        List<Integer> paying = IntStream.rangeClosed(
                        house.rules().minimum(), house.isMcr() ? number : house.number(Switch.LIMIT))
                .filter(points -> {
                    Payment payment = house.rules().payment(points, isTsumo());
                    return points != number
                            && (payment.total() == number
                                    || (isTsumo() ? payment.others() : payment.discarder()) == number);
                })
                .boxed()
                .toList();
        if (!paying.isEmpty()) {
            throw ask.missing(CommonError.AMBIGUOUS, "win.or-payment", number)
                    .withRepairs(() -> Stream.concat(
                                    paying.stream(),
                                    Stream.of(sheet.paidPoints(WonHand.counting(winner, number)))
                                            .filter(unused -> !isEach))
                            .distinct()
                            .map(points ->
                                    Fix.choice(ChineseWords.size(house, points), entry(winner, points.toString())))
                            .toList())
                    .toException();
        }
    }

    /** A refusal of the family's own command, whose choices become entries. It keeps its picture, and loses its buttons. */
    private Refusal atTable(Refusal own, int winner) {
        String command = "/" + sheet.family().id() + " ";
        Supplier<List<Fix>> repairs = () -> own.repairs().get().stream()
                .map(fix -> fix.line().startsWith(command)
                        ? new Fix(entry(winner, withoutFacts(fix.line().substring(command.length()))), fix.label())
                        : fix)
                .filter(fix -> !fix.line().startsWith("/"))
                .toList();
        return new Refusal(
                own.code(),
                own.position(),
                own.reason(),
                own.advice(),
                repairs,
                own.fixes(),
                own.example().filter(String::isEmpty),
                reply -> {
                    own.reply().picture().ifPresent(reply::picture);
                    return reply;
                },
                own.fields());
    }

    /** What the table supplies is left out, so that the entry stays short and can be moved by a mend. */
    private String withoutFacts(String value) {
        return Stream.of(value.split(" ", -1))
                .filter(word ->
                        !FACT.matcher(word).matches() && !sheet.house().words().contains(word))
                .collect(Collectors.joining(" "));
    }

    private String entry(int winner, String value) {
        return (isTsumo() ? "tsumo " : "ron ") + name(winner) + " " + value
                + (isTsumo() ? "" : " from " + name(win.discarders().get(0).seat()))
                + win.claims().get(0).liable().stream()
                        .map(liable -> " liable:" + name(liable.seat()))
                        .collect(Collectors.joining());
    }

    private WonHand withLiability(WonHand hand, List<Named> liable) {
        if (liable.isEmpty()) {
            return hand;
        }
        if (liable.size() > 1 || liable.get(0).seat() == hand.seat()) {
            throw ReadingWords.refusal(
                            CommonError.CONTRADICTION,
                            liable.get(0).word(),
                            liable.size() > 1 ? "player.one" : "liable.winner",
                            table.setup().name(hand.seat()))
                    .toException();
        }
        return hand.withLiable(liable.get(0).seat(), hand.value());
    }

    private boolean isTsumo() {
        return win.discarders().isEmpty();
    }

    private String name(int seat) {
        return table.setup().player(seat).name();
    }
}
