package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsReader.READER;
import static dev.arbitro.game.mahjong.points.PointsWords.USAGE;
import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.hints.NextWords;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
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
        PointsText text = READER.read(input, request);

        return text instanceof PaymentQuery payment ? rule(payment) : rule((PointsQuery) text, input);
    }

    /** Rules on a value that another command has read. */
    public static Outcome rule(CheckedWin win) {
        return rule(PointsReader.query(win), win.parts().input());
    }

    private static Outcome rule(PaymentQuery query) {
        List<PaymentQuery.Match> matches = query.matches();
        return matches.isEmpty()
                ? Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say("paid.none", query.typedFigures()))
                : new PaymentRuling(query, matches);
    }

    private static Outcome rule(PointsQuery query, Input input) {
        if (!(query.size() instanceof PointsQuery.Announced size)) {
            return new PointsRuling(query);
        }
        return query.isWin()
                ? new AnnouncedRuling(query, size)
                : noYaku(input, size.win(), query.table().ruleSet());
    }

    private static Refusal noYaku(Input input, AnnouncedWin win, RulePreset set) {
        Text why = win.yaku().contains(Yaku.RENHOU)
                ? WORDS.say("note.no-renhou", Names.of(set))
                : WORDS.say("no-yaku.dora");
        return Refusal.of(MahjongError.NO_YAKU, input.end(), WORDS.say("announced.no-yaku"))
                .withAdvice(why)
                .withRepairs(() -> Stream.of("riichi", "tsumo", "tanyao", "yakuhai")
                        .map(yaku -> Fix.choice(Text.of(yaku).capitalized(), yaku + " " + input.text()))
                        .toList());
    }

    @Override
    public Optional<String> amend(Input input, String change) {
        return READER.read(input) instanceof PointsQuery query ? PointsButtons.apply(query, change) : Optional.empty();
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return PointsReader.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return READER.corrected(input, correction, request);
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
        return Hints.words(Optional.empty(), NextWords.among(words, input, typed -> READER.read(typed, request)));
    }

    private static Hints fuAfter(String han, Request request) {
        List<String> texts = FU.stream()
                .map(fu -> han + " " + fu)
                .filter(text -> NextWords.reads(text, typed -> READER.read(typed, request)))
                .toList();
        return new Hints(Optional.of(WORDS.say("hint.fu", han)), List.of(), texts);
    }
}
