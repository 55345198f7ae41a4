package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.List;
import java.util.StringJoiner;

/**
 * All that a {@code /riichi} text says.
 *
 * @param hand the thirteen tiles that waited
 * @param isTileAssumed whether the winning tile is merely the last one typed
 */
public record RiichiQuery(
        Hand hand, Tile tile, boolean isTileAssumed, TypedSituation typedSituation, TableOptions table) {
    Win win() {
        return new Win(hand, tile, typedSituation.situation());
    }

    /** All fourteen tiles. */
    Hand fullHand() {
        return hand.plus(tile);
    }

    /** Whether everything that it says can be true at once. */
    boolean isConsistent() {
        return Conflict.among(typedSituation.claims()).isEmpty()
                && Requirement.unmetBy(win()).isEmpty();
    }

    /** The kinds that could have been the winning tile, in tile order. */
    List<Tile> concealedKinds() {
        long kinds = Kinds.of(hand.concealed()) | tile.bit();
        return Tile.KINDS.stream().filter(kind -> kind.isIn(kinds)).toList();
    }

    /** The same fourteen tiles, won on one of the {@link #concealedKinds}. */
    RiichiQuery wonOn(Tile kind) {
        Hand full = fullHand();
        Tile winning = full.concealed().contains(kind) ? kind : Tile.redFive(kind.suit());
        return new RiichiQuery(full.minus(winning), winning, false, typedSituation, table);
    }

    RiichiQuery with(TypedSituation changed) {
        return new RiichiQuery(hand, tile, isTileAssumed, changed, table);
    }

    RiichiQuery with(TableOptions changed) {
        return new RiichiQuery(hand, tile, isTileAssumed, typedSituation, changed);
    }

    /** A text that reads back as this query. What was left to a default stays so. */
    String text() {
        StringJoiner text = new StringJoiner(" ").add(Notation.of(hand.sorted().concealed()));
        if (isTileAssumed) {
            text.add(tile.toString());
        }
        hand.melds().forEach(meld -> text.add(Notation.of(meld)));
        if (!isTileAssumed) {
            text.add("+" + tile);
        }
        typedSituation.writeTo(text);
        table.writeTo(text);
        return text.toString();
    }
}
