package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.USAGE;
import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.hints.NextWords;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /points}: the payment table. */
public final class PointsCommand implements Command {
    private static final List<String> FU = List.of("30", "40", "20", "25", "50", "60", "70", "80", "90", "100", "110");
    private static final List<String> OPTIONS =
            List.of("ron", "tsumo", "dealer", "non-dealer", "honba:1", "sticks:1", "kiriage:on");

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        PointsText text = PointsReader.read(input, request);
        RuleChoice choice = RuleChoice.of(text.table(), request);
        return text instanceof PaymentQuery payment ? rule(payment, choice) : rule((PointsQuery) text, choice, input);
    }

    /** Rules on a value that another command has read. */
    public static Outcome rule(CheckedWin win, RuleChoice choice) {
        return rule(PointsReader.query(win), choice, win.parts().input());
    }

    private static Outcome rule(PaymentQuery query, RuleChoice choice) {
        List<PaymentQuery.Match> matches = query.matches(query.table().rules(choice.set()));
        return matches.isEmpty()
                ? Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say("paid.none", query.typedFigures()))
                : new PaymentRuling(query, choice, matches);
    }

    private static Outcome rule(PointsQuery query, RuleChoice choice, Input input) {
        if (!(query.size() instanceof PointsQuery.Announced size)) {
            return new PointsRuling(query, choice);
        }
        return size.win().han(query.table().rules(choice.set())) > 0
                ? new AnnouncedRuling(query, size, choice, new PointsButtons(PointsCommand::isWin))
                : noYaku(input, size.win(), choice);
    }

    private static Refusal noYaku(Input input, AnnouncedWin win, RuleChoice choice) {
        Text why = win.yaku().contains(Yaku.RENHOU)
                ? WORDS.say("note.no-renhou", Names.of(choice.set()))
                : WORDS.say("no-yaku.dora");
        return Refusal.of(MahjongError.NO_YAKU, input.end(), WORDS.say("announced.no-yaku"))
                .withAdvice(why)
                .withRepairs(() -> Stream.of("riichi", "tsumo", "tanyao", "yakuhai")
                        .map(yaku -> Fix.choice(Text.of(yaku).capitalized(), yaku + " " + input.text()))
                        .toList());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return PointsReader.read(input, Request.outsideChat(Language.EN)) instanceof PointsQuery query
                ? new PointsButtons(PointsCommand::isWin).apply(query, change)
                : Optional.empty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return PointsReader.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return PointsReader.reader(request).corrected(input, correction);
    }

    @Override
    public Hints hints(Input input, Request request) {
        if (input.isEmpty()) {
            return Hints.NONE;
        }
        if (input.text().matches("[1-4]( \\d)?")) {
            return fuAfter(input.words().get(0).text(), request);
        }
        List<String> words = Stream.of(Ids.all(Limit.class), OPTIONS, NextWords.RULE_SETS)
                .flatMap(List::stream)
                .toList();
        return Hints.words(Optional.empty(), NextWords.among(words, input, typed -> PointsReader.read(typed, request)));
    }

    private static Hints fuAfter(String han, Request request) {
        List<String> texts = FU.stream()
                .map(fu -> han + " " + fu)
                .filter(text -> NextWords.reads(text, typed -> PointsReader.read(typed, request)))
                .toList();
        return new Hints(Optional.of(WORDS.say("hint.fu", han)), List.of(), texts);
    }

    private static boolean isWin(String text) {
        try {
            return new PointsCommand().rule(Input.of(text), Request.outsideChat(Language.EN)) instanceof Ruling;
        } catch (RefusalException contradiction) {
            return false;
        }
    }
}
