package dev.arbitro.game.mahjong.waits;

import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.wording.Choice;
import java.util.Optional;

/** All that the winner would collect on one wait, furiten aside: 0 where it has no yaku. */
record WaitValue(Tile tile, int ron, int tsumo) {
    /** Before the tile in a button that scores the win with {@code /riichi}. */
    static final String BUTTON = "wait:";

    static WaitValue of(WaitsQuery query, Tile tile) {
        return new WaitValue(tile, total(query, tile, false), total(query, tile, true));
    }

    private static int total(WaitsQuery query, Tile tile, boolean tsumo) {
        Situation situation = query.wonOn(tile, tsumo).situation();
        Verdict verdict = Scorer.judge(
                new Win(query.hand(), tile, situation), query.table().rules());
        return WinPrice.totalOf(verdict, situation, query.table());
    }

    boolean wins() {
        return ron > 0 || tsumo > 0;
    }

    /** The line that a button leads to: a ron, unless the words say tsumo or only a tsumo wins. */
    static Optional<String> lineOfButton(WaitsQuery query, String change) {
        return Choice.tileIn(change, BUTTON).map(tile -> {
            WaitValue value = of(query, tile);
            boolean canRon = value.ron > 0 && query.discardedWaits().isEmpty();
            boolean tsumo = query.said().situation().isTsumo() || (!canRon && value.tsumo > 0);
            return "/riichi " + query.winOn(tile, tsumo);
        });
    }
}
