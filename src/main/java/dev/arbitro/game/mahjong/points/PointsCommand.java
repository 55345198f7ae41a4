package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.parsing.Corrections;
import dev.arbitro.game.mahjong.parsing.NextWords;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermGrammar;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /points}: the payment table. */
public final class PointsCommand implements Command {
    static final Usage USAGE = Usage.of(
            "points",
            "value",
            WORDS,
            List.of("3 30", "4 han 30 fu tsumo dealer honba:1", "mangan", "riichi tsumo pinfu dora 1"));
    private static final List<String> FU = List.of("30", "40", "20", "25", "50", "60", "70", "80", "90", "100", "110");
    private static final List<String> OPTIONS =
            List.of("ron", "tsumo", "dealer", "non-dealer", "honba:1", "sticks:1", "kiriage:on");

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        PointsQuery query = PointsReader.read(input, request);
        RuleChoice choice = RuleChoice.of(query.table(), request);
        if (!(query.size() instanceof PointsQuery.Announced size)) {
            return new PointsRuling(query, choice);
        }
        return size.win().han(query.table().rules(choice.set())) > 0
                ? new AnnouncedRuling(query, size, choice)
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
        return PointsButtons.apply(PointsReader.read(input, Request.outsideChat(Language.EN)), change);
    }

    @Override
    public boolean recognizes(Input input, Request request) {
        return PointsReader.recognizes(input, request);
    }

    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        // A new size replaces the old one, which is written with units so that it can be told from a count.
        boolean isNewSize = TermGrammar.withoutTiles(correction, request.language()).get(0).terms().stream()
                .anyMatch(term -> term instanceof Term.Digits || term instanceof Term.NamedLimit);
        Input kept = isNewSize
                ? Input.of(input.without(TermGrammar.withoutTiles(input, request.language()).get(0).terms().stream()
                        .filter(SizeReader::isAboutSize)
                        .map(Term::word)
                        .toList()))
                : input;
        return Corrections.apply(kept, correction, text -> TermGrammar.withoutTiles(text, request.language()));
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
}
