package dev.arbitro.game.mahjong;

import dev.arbitro.core.records.Importer;
import dev.arbitro.game.mahjong.table.TableCommand;
import dev.arbitro.game.mahjong.table.reading.check.ImportedTables;
import java.util.List;

/** The mahjong games that {@code /import} can record. */
public final class MahjongImports {
    private MahjongImports() {}

    public static List<Importer> all() {
        return List.of(new ImportedTables(TableCommand.LEAGUES));
    }
}
