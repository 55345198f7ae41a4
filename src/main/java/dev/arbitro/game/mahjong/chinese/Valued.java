package dev.arbitro.game.mahjong.chinese;

import dev.arbitro.core.Ruling;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;

/** A ruling on a win, which a score sheet can enter. */
public interface Valued extends Ruling {
    TallyReport totals();
}
