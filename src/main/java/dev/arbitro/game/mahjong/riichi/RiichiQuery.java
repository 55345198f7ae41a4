package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.StringJoiner;

/**
 * All that a {@code /riichi} text says.
 *
 * @param hand the thirteen tiles that waited
 * @param isTileAssumed whether the winning tile is merely the last one typed
 * @param namedYaku those that the player says it has
 */
public record RiichiQuery(
        Hand hand,
        Tile tile,
        boolean isTileAssumed,
        TypedSituation typedSituation,
        TableOptions table,
        List<HanSource> namedYaku) {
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
        return withTiles(full.minus(winning), winning, false);
    }

    RiichiQuery withTiles(Hand changed, Tile winning, boolean assumed) {
        return new RiichiQuery(changed, winning, assumed, typedSituation, table, namedYaku);
    }

    /** Whether the words still hold with the melds that the hand has, which they may not have named. */
    boolean allowsItsMelds() {
        Claims claims = typedSituation.claims();
        for (Meld meld : hand.melds()) {
            claims = claims.with(meld.isOpen() ? Claim.CALLED_MELD : Claim.CONCEALED_KAN);
        }
        return Conflict.among(claims).isEmpty();
    }

    RiichiQuery with(TypedSituation changed) {
        return new RiichiQuery(hand, tile, isTileAssumed, changed, table, namedYaku);
    }

    RiichiQuery with(TableOptions changed) {
        return new RiichiQuery(hand, tile, isTileAssumed, typedSituation, changed, namedYaku);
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
        namedYaku.forEach(yaku -> text.add(Names.id(yaku)));
        return text.toString();
    }
}
