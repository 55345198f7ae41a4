package dev.arbitro.game.mahjong;
import dev.arbitro.game.mahjong.table.TableCommand;
import dev.arbitro.game.mahjong.table.RecordableRiichi;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import java.util.ArrayList;
import dev.arbitro.core.Setting;
import dev.arbitro.game.mahjong.table.reading.HandScorer;
import dev.arbitro.core.log.League;

import dev.arbitro.core.Game;
import dev.arbitro.game.mahjong.draw.TileDrawer;
import dev.arbitro.game.mahjong.parsing.HouseSwitch;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import dev.arbitro.game.mahjong.singlesuit.MahjongCommand;
import dev.arbitro.game.mahjong.waits.WaitsCommand;
import java.util.List;
import java.util.Optional;

/** The mahjong commands and settings. */
public final class MahjongGame {

    private MahjongGame() {}

    public static Game create() {
        RiichiCommand riichi = new RiichiCommand();
        PointsCommand points = new PointsCommand();
        HandScorer scorer = new HandScorer(riichi, points);
        List<Setting<?>> settings = new ArrayList<>(List.of(RuleChoice.SETTING, HouseSwitch.KUITAN, HouseSwitch.KIRIAGE, HouseSwitch.AKA));
        settings.addAll(TableSettings.ALL);
        return new Game(
                List.of(new MahjongCommand(riichi), new RecordableRiichi(scorer), new WaitsCommand(), points, new TableCommand(scorer)),
 settings,
                Optional.of(new TileDrawer()));
    }

    /** Its parts in {@code /standings}. */
    public static List<League> leagues() {
        return TableCommand.LEAGUES;
    }
}
