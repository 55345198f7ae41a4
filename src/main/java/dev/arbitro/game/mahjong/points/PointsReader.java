package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.List;
import java.util.Optional;

/** Makes a query of a {@code /points} text. */
final class PointsReader {
    /** The smallest share of a tsumo. No han or fu is so many. */
    private static final int MIN_PAYMENT = 300;

    private static final int MAX_PAYMENT = 1_000_000;

    static final HandReader<PointsText> READER = new HandReader<>(
            WinGrammar.Subject.VALUE, win -> isPayment(win.parts()) ? payment(win) : query(win), PointsText::text);

    private PointsReader() {}

    /** One bare number could be anything, so it takes a unit, a limit, or han and fu together. */
    static boolean recognizes(Input input, Request request) {
        if (!(READER.read(input, request) instanceof PointsQuery query)) {
            return false;
        }
        if (query.size() instanceof PointsQuery.Announced announced) {
            // One yaku alone is likelier to be a question about it.
            AnnouncedWin win = announced.win();
            int ways = query.claims().hasAny(Claims.of(Claim.RON, Claim.TSUMO)) ? 1 : 0;
            return win.yaku().size() + win.yakuhai() + win.bonuses().size() + ways > 1;
        }
        return !(query.size() instanceof PointsQuery.Counted counted)
                || (counted.han() <= 2 * Limit.YAKUMAN.han() && !input.text().equals(String.valueOf(counted.han())));
    }

    /** A text announces a win if it names a yaku; or if it gives no size, and names anything else that adds han. */
    static PointsQuery query(CheckedWin win) {
        Announcement announcement = new Announcement(win);
        TypedSize typed = TypedSize.of(win.parts().counts(), announcement.namesYaku());
        boolean hasSize = typed.han().get().isPresent() || typed.limit().get().isPresent();
        Optional<Word> extra = announcement.extraHan();
        if (announcement.namesYaku() || (!hasSize && announcement.addsHan())) {
            return queryOf(announcement.size(typed), win);
        }
        if (extra.isPresent() && !(win.isAtTable() && typed.limit().get().isPresent())) {
            throw TextFaults.withdrawable(CommonError.BAD_OPTION, extra.get(), "word.counted")
                    .toException();
        }
        PointsQuery query = queryOf(typed.size(win.parts().input()), win);
        if (query.size() instanceof PointsQuery.Counted counted && !query.admits(query.isDealer(), query.isTsumo())) {
            throw impossible(query, counted, win).toException();
        }
        return query;
    }

    private static PointsQuery queryOf(PointsQuery.Size size, CheckedWin win) {
        return new PointsQuery(size, win.situation().claims(), win.table(), win.showsDetails());
    }

    private static boolean isPayment(WinGrammar win) {
        List<Term> numbers = win.counts().numbers();
        return !numbers.isEmpty()
                && numbers.size() <= 2
                && numbers.stream().allMatch(number -> number.count() >= MIN_PAYMENT && number.count() <= MAX_PAYMENT)
                && win.counts().limit().get().isEmpty()
                && win.counts().of(RiichiWord.HAN).get().isEmpty()
                && win.counts().of(RiichiWord.FU).get().isEmpty();
    }

    private static PointsText payment(CheckedWin win) {
        Announcement announcement = new Announcement(win);
        if (announcement.namesYaku() || announcement.extraHan().isPresent()) {
            return query(win);
        }
        List<Integer> figures = win.parts().counts().numbers().stream()
                .map(Term::count)
                .sorted()
                .toList();
        return new PaymentQuery(figures, win.situation().claims(), win.table());
    }

    /** Pinfu by ron is 30 fu, and seven pairs by tsumo has one han more. */
    private static Refusal impossible(PointsQuery query, PointsQuery.Counted counted, CheckedWin win) {
        int fu = counted.fu().orElseThrow();
        Text named = WORDS.say("size.typed", counted.han(), fu);
        Text why = WORDS.say("size.why." + fu);
        boolean isPossible = counted.allows(true) || counted.allows(false);
        Text reason = isPossible
                ? TextFaults.WORDS.say(
                        "conflict",
                        Text.and(List.of(
                                named,
                                win.wordFor(counted.allows(true) ? Claim.RON : Claim.TSUMO)
                                        .quoted())),
                        why)
                : WORDS.say("size.impossible", named, why);
        PointsQuery.Counted nearest = isPossible && fu != Fu.BASE
                ? new PointsQuery.Counted(counted.han() + 1, counted.typedFu())
                : new PointsQuery.Counted(counted.han(), Optional.of(30));
        return Refusal.of(CommonError.CONTRADICTION, win.parts().input().end(), reason)
                .withRepair(() -> Fix.choice(
                        WORDS.say("size.typed", nearest.han(), nearest.fu().orElseThrow()),
                        query.with(nearest).text()));
    }
}
