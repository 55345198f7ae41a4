package dev.arbitro.game.mahjong;

import dev.arbitro.core.tournament.format.Format;
import dev.arbitro.game.mahjong.table.TableCommand;

/** Mahjong's part in {@code /tournament}. */
public final class MahjongTournaments {

    private MahjongTournaments() {}

    public static Format<?> format() {
        return TableCommand.TOURNAMENTS;
    }
}
