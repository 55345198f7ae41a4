package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.List;

/** What is true of a win however it is read, worked out once for all its readings. */
record WinFacts(
        Win win, RiichiRules rules, TileCounts concealed, TileCounts all, long kinds, int redFives, boolean closed) {
    static WinFacts of(Win win, RiichiRules rules) {
        List<Tile> concealed = win.hand().concealed();
        TileCounts counts = TileCounts.of(concealed).plus(win.tile());
        long kinds = win.tile().bit();
        int redFives = win.tile().isRed() ? 1 : 0;
        for (int i = 0; i < concealed.size(); i++) {
            Tile tile = concealed.get(i);
            kinds |= tile.bit();
            redFives += tile.isRed() ? 1 : 0;
        }

        TileCounts all = counts;
        boolean closed = true;
        for (Meld meld : win.hand().melds()) {
            all = all.plus(meld.tiles());
            kinds |= meld.group().kinds();
            redFives += meld.redFives();
            closed &= !meld.isOpen();
        }
        return new WinFacts(win, rules, counts, all, kinds, redFives, closed);
    }
}
