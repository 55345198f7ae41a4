package dev.arbitro.game.mahjong.wording;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import java.util.List;
import java.util.Optional;

/** What tiles, yaku, waits, limits and rule sets are called. */
public final class Names {
    private static final Bundle NAMES = Bundle.of(Names.class, "names");

    private Names() {}

    public static String id(HanSource hanSource) {
        return Ids.of((Enum<?>) hanSource);
    }

    /** Its Japanese name, which is its id but for the hyphens. */
    public static Text of(HanSource hanSource) {
        return hanSource == Yaku.SEAT_WIND || hanSource == Yaku.ROUND_WIND || hanSource == Yakuman.KOKUSHI_13
                ? NAMES.say("japanese." + id(hanSource))
                : Text.of(id(hanSource).replace('-', ' ')).capitalized();
    }

    /** As {@link #of(HanSource)}, with no capital. */
    public static Text inSentence(HanSource hanSource) {
        return language -> Text.of(of(hanSource).plain(language).toLowerCase(language.locale()))
                .spans(language);
    }

    /** One by one, because {@code 14s} reads as a number: "1s or 4s". */
    public static Text anyOf(List<Tile> tiles) {
        return Text.or(tiles.stream().map(Names::of).toList());
    }

    public static Text allOf(List<Tile> tiles) {
        return Text.and(tiles.stream().map(Names::of).toList());
    }

    public static Text gloss(HanSource hanSource) {
        return NAMES.say("yaku." + id(hanSource));
    }

    /** In notation, and for an honour in words too: few players read {@code 6z} at a glance. */
    public static Text of(Tile tile) {
        return withHonourName(Text.code(tile.toString()), tile);
    }

    public static Text of(Wind wind) {
        return NAMES.say("tile." + Ids.of(wind));
    }

    public static Text of(Wait wait) {
        return NAMES.say("wait." + Ids.of(wait));
    }

    public static Text of(RulePreset set) {
        return NAMES.say("rules." + Ids.of(set));
    }

    public static Text of(Condition condition) {
        return NAMES.say("condition." + Ids.of(condition));
    }

    /** The name of the value's limit, if it reaches one. */
    public static Optional<Text> of(Value value) {
        if (value.yakuman() > 1) {
            return Optional.of(NAMES.say("yakuman." + Math.min(value.yakuman(), 4), value.yakuman()));
        }
        return value.limit().map(limit -> Text.of(Ids.of(limit)).capitalized());
    }

    /** A hand counted in han: its limit if it reaches one, its han, and its fu where they matter. */
    public static Text size(Value value, int han, int fu) {
        Text counted = han >= Limit.MANGAN.han() ? NAMES.say("size.han", han) : NAMES.say("size.han-fu", han, fu);
        return of(value).map(limit -> NAMES.say("size.limit", limit, counted)).orElse(counted);
    }

    /** In notation. Copies of one honour have its name too: {@code 777z} (red dragon). */
    public static Text ofGroup(List<Tile> tiles) {
        Text code = Text.code(Notation.spaced(tiles));
        return Kinds.of(tiles) == tiles.get(0).bit() ? withHonourName(code, tiles.get(0)) : code;
    }

    private static Text withHonourName(Text code, Tile tile) {
        return tile.suit().makesRuns() ? code : NAMES.say("honour", code, NAMES.say("tile." + Ids.of(tile)));
    }
}
