package dev.arbitro.game.mahjong.wording;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/**
 * Some of the values that one thing about a win can have, such as its seat.
 *
 * @param key words them as a phrase: "in the South or West seat"
 */
public record Choice(String key, List<Option> options) {

    /** One value, with the button that sets it. */
    public record Option(Text name, Action button) {}

    public static <T> Choice of(String key, List<T> values, Function<T, Text> name, Function<T, Action> button) {
        return new Choice(
                key,
                values.stream()
                        .map(value -> new Option(name.apply(value), button.apply(value)))
                        .toList());
    }

    /** The winning tile. Each command has its own word before the tile in a button's change. */
    public static Choice tiles(String word, List<Tile> tiles) {
        return of("with.tile", tiles, Names::of, tile -> new Action(Text.of("+" + tile), word + tile));
    }

    public static Choice seats(List<Wind> winds) {
        return of("with.seat", winds, Names::of, wind -> button("seat", wind));
    }

    public static Choice rounds(List<Wind> winds) {
        return of("with.round", winds, Names::of, wind -> button("round", wind));
    }

    public static Action button(String place, Wind wind) {
        return new Action(WORDS.say("button." + place, Names.of(wind)), place + ":" + Ids.of(wind));
    }

    /** The tile that a change names after this word. */
    public static Optional<Tile> tileIn(String change, String word) {
        return Tile.KINDS.stream().filter(tile -> change.equals(word + tile)).findAny();
    }

    /** Those whose change passes the test. */
    public Choice where(Predicate<String> test) {
        return new Choice(
                key,
                options.stream()
                        .filter(option -> test.test(option.button().change()))
                        .toList());
    }

    /** Those that give each total, the highest first. */
    public Map<Integer, Choice> byTotal(ToIntFunction<String> totalAfter) {
        Map<Integer, Choice> choices = new TreeMap<>(Comparator.reverseOrder());
        options.stream()
                .collect(Collectors.groupingBy(
                        option -> totalAfter.applyAsInt(option.button().change())))
                .forEach((total, alike) -> choices.put(total, new Choice(key, alike)));
        return choices;
    }

    public List<Text> names() {
        return options.stream().map(Option::name).toList();
    }

    public Text phrase() {
        return WORDS.say(key, Text.or(names()));
    }

    public List<Action> buttons() {
        return options.stream().map(Option::button).toList();
    }
}
