package dev.arbitro.game.mahjong.rules.table;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a play did.
 *
 * @param payments what each player got from the others or paid them, honba included
 * @param sticksTaken the points that each took from the table
 * @param placings by seat, once the game is over; until then, none
 */
public record Resolution(
        Points payments, Points sticksTaken, List<Remark> remarks, TableState after, List<Placing> placings) {

    /** No points changed hands. */
    public static Resolution of(TableState after) {
        Points none = Points.each(after.players(), 0);
        return new Resolution(none, none, List.of(), after, List.of());
    }

    public boolean isOver() {
        return !placings.isEmpty();
    }

    public Resolution ending(GameRules rules) {
        return ending(Placing.of(rules, after));
    }

    public Resolution ending(List<Placing> bySeat) {
        return new Resolution(payments, sticksTaken, remarks, after, bySeat);
    }

    Resolution with(Remark remark) {
        List<Remark> more = Stream.concat(remarks.stream(), Stream.of(remark)).toList();
        return new Resolution(payments, sticksTaken, more, after, placings);
    }
}
