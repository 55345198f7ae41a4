package dev.arbitro.game.mahjong;

import dev.arbitro.core.Game;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.book.RiichiChapter;
import dev.arbitro.game.mahjong.book.SingleSuitChapter;
import dev.arbitro.game.mahjong.draw.TileDrawer;
import dev.arbitro.game.mahjong.parsing.HouseSwitch;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import dev.arbitro.game.mahjong.singlesuit.MahjongCommand;
import dev.arbitro.game.mahjong.waits.WaitsCommand;

/** The two mahjong games, with their commands and settings. */
public final class MahjongGame {

    private static final Bundle WORDS = Bundle.of(MahjongGame.class, "messages");

    private MahjongGame() {}

    public static Game singleSuit() {
        return Game.of("single-suit", WORDS, new MahjongCommand(new RiichiCommand()))
                .withChapter(new SingleSuitChapter());
    }

    public static Game riichi() {
        return Game.of("riichi", WORDS, new RiichiCommand(), new WaitsCommand(), new PointsCommand())
                .withSettings(RuleChoice.SETTING, HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA)
                .withDrawer(new TileDrawer())
                .withChapter(new RiichiChapter());
    }
}
