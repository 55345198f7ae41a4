package dev.arbitro.game.mahjong;

import dev.arbitro.core.Ids;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Merit;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import java.util.List;
import java.util.Optional;

/** What tiles, yaku, waits, limits and rule sets are called. */
final class Names {
    private static final Bundle NAMES = Bundle.of(Names.class, "names");

    private Names() {}

    static String id(Merit merit) {
        return Ids.of((Enum<?>) merit);
    }

    /** Its Japanese name, which is its id but for the hyphens. */
    static Text of(Merit merit) {
        return merit == Yaku.SEAT_WIND || merit == Yaku.ROUND_WIND || merit == Yakuman.KOKUSHI_13
                ? NAMES.say("japanese." + id(merit))
                : Text.of(id(merit).replace('-', ' ')).capitalized();
    }

    static Text gloss(Merit merit) {
        return NAMES.say("yaku." + id(merit));
    }

    /** In notation, and for an honour in words too: few players read {@code 6z} at a glance. */
    static Text of(Tile tile) {
        Text code = Text.code(tile.toString());
        return tile.suit().makesRuns() ? code : NAMES.say("honour", code, NAMES.say("tile." + Ids.of(tile)));
    }

    static Text of(Wind wind) {
        return NAMES.say("tile." + Ids.of(wind));
    }

    static Text of(Wait wait) {
        return NAMES.say("wait." + Ids.of(wait));
    }

    static Text of(RuleSet set) {
        return NAMES.say("rules." + Ids.of(set));
    }

    static Text of(Condition condition) {
        return NAMES.say("condition." + Ids.of(condition));
    }

    /** The name of the value's limit, if it reaches one. */
    static Optional<Text> of(Value value) {
        if (value.yakuman() > 1) {
            return Optional.of(NAMES.say("yakuman." + Math.min(value.yakuman(), 4), value.yakuman()));
        }
        return value.limit().map(limit -> Text.of(Ids.of(limit)).capitalized());
    }

    /** A hand counted in han: its limit if it reaches one, its han, and its fu where they matter. */
    static Text size(Value value, int han, int fu) {
        Text counted = han >= Limit.MANGAN.han() ? NAMES.say("size.han", han) : NAMES.say("size.han-fu", han, fu);
        return of(value).map(limit -> NAMES.say("size.limit", limit, counted)).orElse(counted);
    }

    static Text code(List<Tile> tiles) {
        return Text.code(Notation.spaced(tiles));
    }
}
