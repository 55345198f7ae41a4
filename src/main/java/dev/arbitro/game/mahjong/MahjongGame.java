package dev.arbitro.game.mahjong;

import dev.arbitro.core.Game;
import dev.arbitro.core.Setting;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.rules.riichi.RuleSet;
import java.util.List;
import java.util.Optional;

/** What this package brings to the referee. */
public final class MahjongGame {
    static final Bundle WORDS = Bundle.of(MahjongGame.class, "messages");
    static final Setting<RuleSet> RULES = new Setting<>("rules", WORDS.say("setting.rules"), RuleSet.TENHOU);

    private MahjongGame() {}

    public static Game create() {
        RiichiCommand riichi = new RiichiCommand();
        return new Game(
                List.of(new MahjongCommand(riichi), riichi, new WaitsCommand(), new PointsCommand()),
                List.of(RULES),
                Optional.of(new TileSketcher()));
    }
}
