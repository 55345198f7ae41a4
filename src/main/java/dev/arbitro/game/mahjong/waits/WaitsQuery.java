package dev.arbitro.game.mahjong.waits;

import dev.arbitro.game.mahjong.keypad.FilledKeypad;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Furiten;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** All that a {@code /waits} text says: a hand that is waiting for a tile or about to discard. It may leave its melds out. */
record WaitsQuery(Hand hand, TypedSets sets, TypedSituation said, TableOptions table) {

    static WaitsQuery of(CheckedWin win) {
        Hand typed = win.tiles().all();
        if (typed.size() > Hand.FULL || typed.size() % 3 == 0) {
            throw TextFaults.wrongCount(win.parts().input(), "count.waits", typed)
                    .withRepairs(
                            () -> FilledKeypad.offer("waits", typed).stream().toList())
                    .toException();
        }
        Hand hand = win.withRedFives(typed);
        if (hand.size() == Hand.WAITING) {
            // Only chankan depends on the winning tile, so any tile will do for the rest.
            win.require(new Win(
                    hand,
                    hand.concealed().get(0),
                    win.situation().without(Claim.CHANKAN).situation()));
        }
        return new WaitsQuery(hand, win.tiles().sets(), win.situation(), win.table());
    }

    Players players() {
        return table.players();
    }

    /** Only a whole hand can be scored: a short one leaves out melds that may hold its yaku. */
    boolean isWhole() {
        return hand.size() == Hand.WAITING;
    }

    boolean hasDiscards() {
        return !said.discards().isEmpty();
    }

    List<Tile> discardedWaits() {
        return Furiten.discardedWaits(hand, said.discards());
    }

    /** The words as they would stand for a win on this tile. A tile of which the hand has another cannot be robbed. */
    TypedSituation wonOn(Tile tile, boolean tsumo) {
        TypedSituation won = said.wonBy(tsumo).withoutUnused();
        boolean canBeRobbed = TileCounts.of(hand.tiles()).count(tile) == 0;
        return canBeRobbed ? won : won.without(Claim.CHANKAN);
    }

    WaitsQuery with(TypedSituation situation, TableOptions options) {
        return new WaitsQuery(hand, sets, situation, options);
    }

    /** A text that asks the same. Every answer covers a ron, which is often only the "discard" of a question. */
    String text() {
        return write(sets.write(hand), said.without(Claim.RON));
    }

    /** The text for {@code /riichi} of a win on this tile. */
    String winOn(Tile tile, boolean tsumo) {
        return write(sets.write(hand) + " +" + tile, wonOn(tile, tsumo));
    }

    private String write(String tiles, TypedSituation situation) {
        StringJoiner text = new StringJoiner(" ").add(tiles);
        situation.writeTo(text, Set.of());
        table.writeTo(text);
        return text.toString();
    }
}
