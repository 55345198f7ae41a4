package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import dev.arbitro.game.mahjong.rules.riichi.Wind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One thing that would give a hand its yaku, such as another seat, with a button for each way to change it. */
record Remedy(Text phrase, List<Action> buttons) {
    /** One value that the thing could have. */
    private record Option(Text name, Action button) {}

    /** Those that work, likeliest first: a wrong guess of ours, then what the player may have left out. */
    static List<Remedy> allFor(Hearing hearing) {
        List<Tile> kinds = hearing.query().isTileAssumed() ? hearing.query().concealedKinds() : List.of();
        return Stream.of(
                        of(
                                hearing,
                                "other.tiles",
                                kinds.stream().map(kind -> new Option(Names.of(kind), Buttons.of(kind)))),
                        toggle(hearing, "remedy.riichi", Changes.RIICHI_ON),
                        toggle(hearing, "remedy.tsumo", Changes.TSUMO),
                        toggle(hearing, "remedy.kuitan", Changes.KUITAN_ON),
                        of(hearing, "remedy.seat", winds("button.seat", Changes::seat)),
                        of(hearing, "remedy.round", winds("button.round", Changes::round)),
                        of(
                                hearing,
                                "other.sets",
                                Stream.of(RuleSet.values()).map(set -> new Option(Names.of(set), Buttons.of(set)))))
                .filter(remedy -> !remedy.buttons().isEmpty())
                .toList();
    }

    private static Remedy toggle(Hearing hearing, String key, String change) {
        Action button = Buttons.of(change);
        return of(hearing, key, Stream.of(new Option(button.label(), button)));
    }

    private static Stream<Option> winds(String label, Function<Wind, String> change) {
        return Stream.of(Wind.values())
                .map(wind ->
                        new Option(Names.of(wind), new Action(WORDS.say(label, Names.of(wind)), change.apply(wind))));
    }

    private static Remedy of(Hearing hearing, String key, Stream<Option> options) {
        List<Option> winning = options.filter(
                        option -> hearing.after(option.button().change())
                                .filter(Hearing::isWin)
                                .isPresent())
                .toList();
        Text names = Text.or(winning.stream().map(Option::name).toList());
        return new Remedy(
                WORDS.say(key, names), winning.stream().map(Option::button).toList());
    }
}
