package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One thing that would give a hand its yaku, such as another seat, with a button for each way to change it. */
record YakuSuggestion(Text phrase, List<Action> buttons) {
    /** One value that the thing could have. */
    private record Option(Text name, Action button) {}

    /** Those that work, likeliest first: a wrong assumption, then what the player may have left out. */
    static List<YakuSuggestion> allFor(ScoredQuery scored) {
        List<Tile> kinds = scored.query().isTileAssumed() ? scored.query().concealedKinds() : List.of();
        return Stream.of(
                        of(
                                scored,
                                "with.tile",
                                kinds.stream().map(kind -> new Option(Names.of(kind), RiichiButtons.of(kind)))),
                        toggle(scored, "remedy.riichi", ButtonChanges.RIICHI_ON),
                        toggle(scored, "remedy.tsumo", TableButtons.TSUMO),
                        toggle(scored, "remedy.kuitan", ButtonChanges.KUITAN_ON),
                        of(scored, "with.seat", winds(RiichiButtons::seat)),
                        of(scored, "with.round", winds(RiichiButtons::round)),
                        of(
                                scored,
                                "other.sets",
                                Stream.of(RulePreset.values())
                                        .map(set -> new Option(Names.of(set), RiichiButtons.of(set)))))
                .filter(suggestion -> !suggestion.buttons().isEmpty())
                .toList();
    }

    private static YakuSuggestion toggle(ScoredQuery scored, String key, String change) {
        Action button = TableButtons.of(change);
        return of(scored, key, Stream.of(new Option(button.label(), button)));
    }

    private static Stream<Option> winds(Function<Wind, Action> button) {
        return Wind.ALL.stream().map(wind -> new Option(Names.of(wind), button.apply(wind)));
    }

    private static YakuSuggestion of(ScoredQuery scored, String key, Stream<Option> options) {
        List<Option> winning = options.filter(
                        option -> scored.after(option.button().change())
                                .filter(ScoredQuery::isWin)
                                .isPresent())
                .toList();
        Text names = Text.or(winning.stream().map(Option::name).toList());
        return new YakuSuggestion(
                WORDS.say(key, names), winning.stream().map(Option::button).toList());
    }
}
