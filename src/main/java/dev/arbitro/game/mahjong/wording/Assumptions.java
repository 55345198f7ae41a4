package dev.arbitro.game.mahjong.wording;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/** The one sentence in which a reply lists what it assumed. */
public final class Assumptions {
    private Assumptions() {}

    public static Optional<Text> say(List<Text> assumed) {
        return assumed.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("assumed", Text.join("; ", assumed)));
    }
}
