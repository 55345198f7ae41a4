package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.Ruling;
import dev.arbitro.game.mahjong.rules.table.Play;
import java.util.List;

/** A play as it was entered, with the rulings on any tiles in it. */
public record ReadPlay(Play play, List<Ruling> hands) {
    public static ReadPlay of(Play play) {
        return new ReadPlay(play, List.of());
    }
}
