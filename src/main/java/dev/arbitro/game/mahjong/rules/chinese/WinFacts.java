package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.TileCounts;

/** What is true of a win however its tiles are arranged, worked out once for all the arrangements. */
final class WinFacts {
    private static final long NOT_YET_KNOWN = -1;

    final Win win;
    final TileCounts concealed;
    final TileCounts all;
    final long kinds;
    final Group[] melds;

    private final Completion completion;
    private long otherWaits = NOT_YET_KNOWN;

    WinFacts(Win win, Completion completion) {
        this.win = win;
        this.completion = completion;
        concealed = TileCounts.of(win.hand().concealed()).plus(win.tile());
        melds = new Group[win.hand().melds().size()];
        TileCounts tiles = concealed;
        for (int index = 0; index < melds.length; index++) {
            melds[index] = win.hand().melds().get(index).group();
            tiles = tiles.plus(melds[index]);
        }
        all = tiles;
        kinds = tiles.kindsHeld();
    }

    /** The other kinds that would have completed the hand. Few hands are asked, so it waits until one is. */
    long otherWaits() {
        if (otherWaits == NOT_YET_KNOWN) {
            otherWaits = completion.waits(
                    concealed.minus(win.tile()),
                    all.minus(win.tile()),
                    ~win.tile().bit());
        }
        return otherWaits;
    }
}
