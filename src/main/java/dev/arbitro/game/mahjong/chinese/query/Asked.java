package dev.arbitro.game.mahjong.chinese.query;

import dev.arbitro.game.mahjong.fourteen.Candidate;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.chinese.Contradiction;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** One of the three things that a text can ask. */
public sealed interface Asked {
    Said said();

    Asked with(Said other);

    /** A text for the family's own command that reads back as this. */
    String text();

    default String line() {
        return "/" + said().house().family().id() + " " + text();
    }

    /**
     * What is this hand worth?
     *
     * @param assumesMelds whether a set was only called a chow, a pung or a kong, and was taken as melded
     */
    record Won(WinningHand tiles, TypedSets sets, Said said, boolean assumesMelds) implements Asked, Candidate {
        public Win win() {
            return new Win(tiles.hand(), tiles.tile(), said.situation());
        }

        public Optional<Score> score() {
            return said.rules().score(win());
        }

        @Override
        public boolean isComplete() {
            return score().isPresent();
        }

        @Override
        public String line() {
            return Asked.super.line();
        }

        @Override
        public String waitsLine(Hand hand) {
            return new Waiting(hand, sets, said.ofTheTable()).line();
        }

        public boolean canBeTrue() {
            return Contradiction.in(win()).isEmpty();
        }

        @Override
        public Won with(Said other) {
            return new Won(tiles, sets, other, assumesMelds);
        }

        /** The same fourteen tiles, won on another of the concealed ones. */
        public Won on(Tile winning) {
            return new Won(new WinningHand(tiles.full().minus(winning), winning, false), sets, said, assumesMelds);
        }

        @Override
        public String text() {
            return said.after(sets.write(tiles));
        }
    }

    /** What does this hand wait for, or what should it discard? It may leave its melds out. */
    record Waiting(Hand hand, TypedSets sets, Said said) implements Asked {
        /** A win on a tile, with those of the typed circumstances that it can have. */
        public Won wonOn(Tile tile, boolean selfDrawn) {
            Won won = new Won(new WinningHand(hand, tile, false), sets, said.wonBy(selfDrawn), false);
            return won.canBeTrue() ? won : won.with(said.with(Set.of()).wonBy(selfDrawn));
        }

        @Override
        public Waiting with(Said other) {
            return new Waiting(hand, sets, other);
        }

        @Override
        public String text() {
            return said.after(sets.write(hand));
        }

        @Override
        public String line() {
            return "/waits " + said.house().family().id() + " " + text();
        }
    }

    /**
     * Who pays what for a win that is announced without its tiles?
     *
     * @param number what it is worth before its flowers; empty if its patterns are named
     */
    record Announced(OptionalInt number, Said said) implements Asked {
        /** With the patterns that the named ones imply. */
        public Map<Pattern, Integer> patterns() {
            return said.rules().implied(said.named(), said.situation());
        }

        public Tally tally() {
            if (number.isEmpty()) {
                return said.rules().tally(patterns());
            }
            int points = said.house().isMcr()
                    ? number.getAsInt()
                    : Math.min(number.getAsInt(), said.house().number(Switch.LIMIT));
            return new Tally(List.of(), points + said.flowers().count(), points);
        }

        @Override
        public Announced with(Said other) {
            return new Announced(number, other);
        }

        @Override
        public String text() {
            if (number.isEmpty()) {
                return said.after("");
            }
            return said.after(number.getAsInt() + (said.flowers().count() > 0 ? " plus" : ""));
        }
    }
}
