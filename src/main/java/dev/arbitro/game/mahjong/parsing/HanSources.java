package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import java.util.Optional;

/** Finds a yaku or a yakuman by its id. */
public final class HanSources {
    private HanSources() {}

    public static Optional<HanSource> named(String id) {
        return Ids.find(Yaku.class, id).<HanSource>map(yaku -> yaku).or(() -> Ids.find(Yakuman.class, id));
    }
}
