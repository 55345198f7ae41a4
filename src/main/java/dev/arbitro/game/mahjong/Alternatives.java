package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Says where a win would pay differently on another winning tile, or under another rule set. */
final class Alternatives {
    private Alternatives() {}

    /** Nothing if the winning tile was given, or makes no difference. */
    static Optional<Text> winningTiles(Hearing hearing) {
        RiichiQuery query = hearing.query();
        // The whole hand is shown, because the tile has to move: appended, it would be a fifteenth.
        String spelled = Notation.of(query.hand().sorted()) + " +" + query.tile();
        return differences(hearing.total(), hearing.tilesThatPayOtherwise(), hearing::totalOn, Alternatives::onTiles)
                .map(list -> WORDS.say("other.winning-tile", list, spelled));
    }

    static Optional<Text> ruleSets(int total, ToIntFunction<RuleSet> totalUnder) {
        return differences(total, List.of(RuleSet.values()), totalUnder, Alternatives::underSets)
                .map(list -> WORDS.say("other.rules", list));
    }

    private static Text onTiles(List<Tile> tiles) {
        return WORDS.say("other.tiles", Text.or(tiles.stream().map(Names::of).toList()));
    }

    private static Text underSets(List<RuleSet> sets) {
        return WORDS.say("other.sets", Text.and(sets.stream().map(Names::of).toList()));
    }

    /** The options that change the total: those with the same total together, and the highest first. */
    private static <T> Optional<Text> differences(
            int actual, List<T> options, ToIntFunction<T> totalOf, Function<List<T>, Text> name) {
        Map<Integer, List<T>> byTotal = new TreeMap<>(Comparator.reverseOrder());
        for (T option : options) {
            byTotal.computeIfAbsent(totalOf.applyAsInt(option), any -> new ArrayList<>())
                    .add(option);
        }
        byTotal.remove(actual);
        List<Text> parts = new ArrayList<>();
        byTotal.forEach((total, same) ->
                parts.add(WORDS.say(total == 0 ? "other.no-yaku" : "other.total", name.apply(same), total)));
        return parts.isEmpty() ? Optional.empty() : Optional.of(Text.join("; ", parts));
    }
}
