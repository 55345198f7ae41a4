package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;

/** Finds a game's style. */
final class Styles {

    private Styles() {}

    static Style of(TableSetup setup) {
        return setup.sheet() instanceof ChineseSheet sheet ? new ChineseStyle(setup, sheet) : new RiichiStyle(setup);
    }
}
