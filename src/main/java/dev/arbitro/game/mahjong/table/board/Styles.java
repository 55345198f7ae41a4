package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.List;

/** Finds a game's style. */
public final class Styles {

    private Styles() {}

    static Style of(TableSetup setup) {
        return setup.sheet() instanceof ChineseSheet sheet ? new ChineseStyle(setup, sheet) : new RiichiStyle(setup);
    }

    public static List<Text> rulesOf(TableSetup setup) {
        return of(setup).rules();
    }
}
