package dev.arbitro.game.mahjong;

import dev.arbitro.core.Game;
import dev.arbitro.core.Setting;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.book.RiichiChapter;
import dev.arbitro.game.mahjong.book.SingleSuitChapter;
import dev.arbitro.game.mahjong.draw.TileDrawer;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import dev.arbitro.game.mahjong.singlesuit.MahjongCommand;
import dev.arbitro.game.mahjong.table.RecordableRiichi;
import dev.arbitro.game.mahjong.table.TableCommand;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.waits.WaitsCommand;
import java.util.stream.Stream;

/** The two mahjong games, with their commands and settings. */
public final class MahjongGame {

    private static final Bundle WORDS = Bundle.of(MahjongGame.class, "messages");

    private MahjongGame() {}

    public static Game singleSuit() {
        return Game.of("single-suit", WORDS, new MahjongCommand(new RiichiCommand()))
                .withChapter(new SingleSuitChapter());
    }

    public static Game riichi() {
        Setting<?>[] settings = Stream.concat(
                        Stream.<Setting<?>>of(
                                RuleChoice.SETTING, HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA),
                        TableSettings.ALL.stream())
                .toArray(Setting<?>[]::new);
        return Game.of(
                        "riichi",
                        WORDS,
                        new RecordableRiichi(new RiichiCommand()),
                        new WaitsCommand(),
                        new PointsCommand(),
                        new TableCommand())
                .withSettings(settings)
                .withDrawer(new TileDrawer())
                .withChapter(new RiichiChapter())
                .withLeagues(TableCommand.LEAGUES);
    }
}
