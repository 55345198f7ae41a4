package dev.arbitro.game.mahjong;

import dev.arbitro.core.records.Importer;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.table.TableCommand;
import dev.arbitro.game.mahjong.table.reading.check.ImportedTables;
import java.util.List;
import java.util.stream.Stream;

/** The mahjong games that {@code /import} can record. */
public final class MahjongImports {
    private MahjongImports() {}

    public static List<Importer> all() {
        return Stream.of(Family.values())
                .<Importer>map(family -> new ImportedTables(family, TableCommand.leaguesOf(family)))
                .toList();
    }
}
