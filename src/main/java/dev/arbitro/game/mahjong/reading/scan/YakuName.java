package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import java.util.Optional;

/** A yaku or a yakuman by any of its names. */
public record YakuName(HanSource yaku) implements Meaning {
    public static Optional<HanSource> withId(String id) {
        return Ids.find(Yaku.class, id).<HanSource>map(yaku -> yaku).or(() -> Ids.find(Yakuman.class, id));
    }
}
