package dev.arbitro.game.mahjong;

import dev.arbitro.core.Command;
import dev.arbitro.core.Game;
import dev.arbitro.core.Setting;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.book.RiichiChapter;
import dev.arbitro.game.mahjong.book.SingleSuitChapter;
import dev.arbitro.game.mahjong.chinese.ChineseCommand;
import dev.arbitro.game.mahjong.chinese.book.ChineseChapter;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.draw.TileDrawer;
import dev.arbitro.game.mahjong.family.ByFamily;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.points.PointsCommand;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.query.RuleChoice;
import dev.arbitro.game.mahjong.riichi.RiichiCommand;
import dev.arbitro.game.mahjong.singlesuit.MahjongCommand;
import dev.arbitro.game.mahjong.table.RecordableRiichi;
import dev.arbitro.game.mahjong.table.TableCommand;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.waits.WaitsCommand;
import java.util.Map;
import java.util.stream.Stream;

/** The mahjong games, with their commands and settings. */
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
                                Family.SETTING,
                                RuleChoice.SETTING,
                                HouseSwitch.KUITAN,
                                HouseSwitch.KIRIAGE,
                                HouseSwitch.AKA),
                        TableSettings.ALL.stream())
                .toArray(Setting<?>[]::new);
        return Game.of(
                        "riichi",
                        WORDS,
                        byFamily(new RecordableRiichi(new RiichiCommand()), ChineseCommand.Subject.ANYTHING, false),
                        byFamily(new WaitsCommand(), ChineseCommand.Subject.WAITS, true),
                        byFamily(new PointsCommand(), ChineseCommand.Subject.WIN, true),
                        new TableCommand())
                .withSettings(settings)
                .withDrawer(new TileDrawer())
                .withChapter(new RiichiChapter())
                .withLeagues(TableCommand.leaguesOf(Family.RIICHI));
    }

    /** Chinese Official or Hong Kong. */
    public static Game chinese(Family family) {
        return Game.of(family.id(), ChineseWords.WORDS, new ChineseCommand(family, ChineseCommand.Subject.ANYTHING))
                .withSettings(Stream.<Setting<?>>concat(
                                Stream.of(Family.SETTING, TableSettings.LOCKED),
                                Switch.of(family).stream().map(Switch::setting))
                        .toArray(Setting<?>[]::new))
                .withChapter(new ChineseChapter(family))
                .withLeagues(TableCommand.leaguesOf(family))
                .borrowing("waits", "points", "table");
    }

    private static Command byFamily(Command riichi, ChineseCommand.Subject subject, boolean followsChat) {
        Map<Family, Command> others = Map.of(
                Family.MCR, new ChineseCommand(Family.MCR, subject), Family.HK, new ChineseCommand(Family.HK, subject));
        return new ByFamily(riichi, others, followsChat);
    }
}
