package dev.arbitro.game.mahjong.waits;

import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Furiten;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.StringJoiner;

/** All that a {@code /waits} text says. */
record WaitsQuery(Hand hand, TypedSets sets, TypedSituation said, TableOptions table) {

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

    WaitsQuery under(RulePreset set) {
        return new WaitsQuery(hand, sets, said, table.withRuleSet(set));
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
        situation.writeTo(text);
        table.writeTo(text);
        return text.toString();
    }
}
