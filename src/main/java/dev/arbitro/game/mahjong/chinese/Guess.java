package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.chinese.Situation;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An assumption that decides what a hand is worth. The reply says it first, and offers the others.
 *
 * @param assumed completes "If won …"
 * @param otherwise a sentence on what the others would be worth
 */
record Guess(Text assumed, Text otherwise, List<Action> offers) {

    static List<Guess> allIn(Asked.Won won) {
        Situation situation = won.said().situation();
        List<Tile> tiles = won.tiles().isTileAssumed()
                ? Kinds.tilesOf(Kinds.of(won.tiles().full().concealed()))
                : List.of();
        List<Wind> seats = won.said().seat().isEmpty() ? Wind.ALL : List.of();
        List<Wind> rounds = won.said().round().isEmpty() ? Wind.ALL : List.of();
        return Stream.of(
                        new Choice<Tile>("tile", Names::of, Buttons::tile)
                                .guess(won, won.tiles().tile(), tiles),
                        new Choice<Wind>("seat", Names::of, Buttons::seat).guess(won, situation.seat(), seats),
                        new Choice<Wind>("round", Names::of, Buttons::round).guess(won, situation.round(), rounds))
                .flatMap(Optional::stream)
                .toList();
    }

    /** One thing that can be assumed: the key of its wording, and how to name and to offer each of its values. */
    private record Choice<T>(String key, Function<T, Text> name, Function<T, Action> button) {

        Optional<Guess> guess(Asked.Won won, T assumed, List<T> options) {
            int points = points(won);
            Map<Integer, List<T>> others = new TreeMap<>(Comparator.reverseOrder());
            for (T option : options) {
                after(won, option)
                        .filter(other -> points(other) != points)
                        .ifPresent(other -> others.computeIfAbsent(points(other), unused -> new ArrayList<>())
                                .add(option));
            }
            List<Text> outcomes = others.values().stream()
                    .map(values -> WORDS.say(
                            "guess.outcome",
                            TallyReport.of(after(won, values.get(0)).orElseThrow())
                                    .inShort(),
                            phrase(values)))
                    .toList();
            return others.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Guess(
                            phrase(List.of(assumed)),
                            WORDS.say("guess." + key, Text.join("; ", outcomes)),
                            others.values().stream()
                                    .flatMap(List::stream)
                                    .map(button)
                                    .toList()));
        }

        private Optional<Asked.Won> after(Asked.Won won, T option) {
            return Buttons.apply(won, button.apply(option).change()).map(Asked.Won.class::cast);
        }

        private Text phrase(List<T> values) {
            return WORDS.say("with." + key, Text.or(values.stream().map(name).toList()));
        }

        private static int points(Asked.Won won) {
            return won.score().orElseThrow().tally().points();
        }
    }
}
