package dev.arbitro.game.poker;

import dev.arbitro.core.records.Importer;
import dev.arbitro.game.poker.ledger.ImportedNights;
import java.util.List;

/** The poker games that {@code /import} can record. */
public final class PokerImports {
    private PokerImports() {}

    public static List<Importer> all() {
        return List.of(new ImportedNights());
    }
}
