package dev.arbitro.game.mahjong;

import dev.arbitro.game.mahjong.notation.Circumstances;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.notation.Table;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.Optional;

/** Turns dealt wins into what a player would have typed. */
final class Queries {
    private static final Table SILENT =
            new Table(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

    private Queries() {}

    static RiichiQuery of(Win win) {
        Situation at = win.situation();
        Circumstances said =
                new Circumstances(at.claims(), Optional.of(at.seat()), Optional.of(at.round()), at.dora(), at.ura());
        return new RiichiQuery(win.hand(), win.tile(), false, said, SILENT);
    }
}
