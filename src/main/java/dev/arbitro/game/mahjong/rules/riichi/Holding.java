package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.List;

/** What is true of a win however it is read, worked out once for all its readings. */
record Holding(Win win, Rules rules, TileCounts concealed, TileCounts all, long kinds, int redFives, boolean closed) {
    static Holding of(Win win, Rules rules) {
        Hand hand = win.hand();
        TileCounts concealed = TileCounts.of(hand.concealed()).plus(win.tile());
        TileCounts all = concealed;
        long kinds = win.tile().bit() | Kinds.of(hand.concealed());
        int redFives = (win.tile().isRed() ? 1 : 0) + redFives(hand.concealed());
        for (Meld meld : hand.melds()) {
            all = all.plus(meld.tiles());
            kinds |= Kinds.of(meld.tiles());
            redFives += redFives(meld.tiles());
        }
        return new Holding(win, rules, concealed, all, kinds, redFives, hand.isClosed());
    }

    private static int redFives(List<Tile> tiles) {
        int count = 0;
        for (Tile tile : tiles) {
            count += tile.isRed() ? 1 : 0;
        }
        return count;
    }
}
