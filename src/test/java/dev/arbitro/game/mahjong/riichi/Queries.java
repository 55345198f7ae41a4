package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.Settings;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns dealt wins into what a player would have typed. */
final class Queries {

    private Queries() {}

    static RiichiQuery of(Win win) {
        Situation at = win.situation();
        TypedSituation said = new TypedSituation(
                at.claims(),
                Optional.of(at.seat()),
                Optional.of(at.round()),
                at.dora(),
                at.ura(),
                0,
                List.of(),
                TypedSituation.SwitchedOff.NONE);
        return new RiichiQuery(
                new WinningHand(win.hand(), win.tile(), false),
                said,
                TableOptions.of(Settings.NONE),
                List.of(),
                new RiichiQuery.Presentation(new TypedSets(List.of()), false, false, Set.of()));
    }
}
