package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.parsing.NextWords;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /points}: the payment table. */
public final class PointsCommand implements Command {
    private static final Usage USAGE =
            Usage.of("points", "value", WORDS, List.of("3 30", "4 han 30 fu tsumo dealer honba:1", "mangan"));
    private static final List<String> FU = List.of("30", "40", "20", "25", "50", "60", "70", "80", "90", "100", "110");
    private static final List<String> OPTIONS =
            List.of("ron", "tsumo", "dealer", "non-dealer", "honba:1", "sticks:1", "kiriage:on");

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        PointsQuery query = PointsReader.read(input);
        return new PointsRuling(query, RuleChoice.of(query.table(), request));
    }

    @Override
    public Hints hints(Input input, Request request) {
        if (input.isEmpty()) {
            return Hints.NONE;
        }
        if (input.text().matches("[1-4]( \\d)?")) {
            return fuAfter(input.words().get(0).text());
        }
        List<String> words = Stream.of(Ids.all(Limit.class), OPTIONS, NextWords.RULE_SETS)
                .flatMap(List::stream)
                .toList();
        return Hints.words(Optional.empty(), NextWords.among(words, input, PointsReader::read));
    }

    private static Hints fuAfter(String han) {
        List<String> texts = FU.stream()
                .map(fu -> han + " " + fu)
                .filter(text -> NextWords.reads(text, PointsReader::read))
                .toList();
        return new Hints(Optional.of(WORDS.say("hint.fu", han)), List.of(), texts);
    }
}
