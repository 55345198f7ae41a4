package dev.arbitro.game.mahjong.rules.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Something that happens at the table. Its {@code riichi} are sticks that go down with it, if they are not down yet. */
public sealed interface Play {
    default Set<Integer> riichi() {
        return Set.of();
    }

    default List<WonHand> wins() {
        return List.of();
    }

    default Optional<Integer> dealtIn() {
        return this instanceof Ron ron ? Optional.of(ron.discarder()) : Optional.empty();
    }

    /** A tsumo if nobody dealt in. */
    static Play won(List<WonHand> wins, Optional<Integer> discarder, Set<Integer> riichi) {
        return discarder.isPresent() ? new Ron(wins, discarder.get(), riichi) : new Tsumo(wins.get(0), riichi);
    }

    record Riichi(Set<Integer> riichi) implements Play {}

    record Ron(List<WonHand> wins, int discarder, Set<Integer> riichi) implements Play {}

    record Tsumo(WonHand win, Set<Integer> riichi) implements Play {
        @Override
        public List<WonHand> wins() {
            return List.of(win);
        }
    }

    record Draw(Set<Integer> tenpai, Set<Integer> nagashi, Set<Integer> riichi) implements Play {}

    record Abort(Set<Integer> riichi) implements Play {}

    /** Its figure is what the offender pays each other player, where the rules let a table say so; else it is 0. */
    record Chombo(int seat, int figure) implements Play {
        public Chombo(int seat) {
            this(seat, 0);
        }
    }

    record Penalty(int seat, int points) implements Play {}

    /** Points that change hands outside any hand. They add up to nothing. */
    record Adjust(Points moved) implements Play {}

    /** Time is up. */
    record End() implements Play {}
}
