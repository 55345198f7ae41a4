package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
        List<HanSource> namedYaku,
        Presentation presentation) {

    /**
     * What changes the reply but not the score.
     *
     * @param hasBareTenhou whether the word {@code tenhou} was taken as the yakuman, and may have meant the rule set
     * @param indicated the kinds of dora whose tiles are known to be indicators, and not the dora itself
     */
    record Presentation(TypedSets sets, boolean showsDetails, boolean hasBareTenhou, Set<RiichiWord> indicated) {}

    Win win() {
        return new Win(hand, tile, typedSituation.situation());
    }

    /** All fourteen tiles. */
    Hand fullHand() {
        return hand.plus(tile);
    }

    /** Whether the fourteen tiles are a winning shape, made of tiles that the game has. */
    boolean isComplete() {
        Hand full = fullHand();
        TileCounts all = TileCounts.of(full.tiles());
        Players players = table.players();
        return full.tiles().stream().allMatch(held -> players.playsWith(held) && all.count(held) <= Tile.COPIES)
                && Shanten.of(full) == Shanten.COMPLETE;
    }

    /** Whether everything that it says can be true at once. */
    boolean isConsistent() {
        Players players = table.players();
        boolean fitsTable = players.hasSeat(typedSituation.situation().seat())
                && table.ruleSet().map(set -> set.allows(players)).orElse(true);
        return fitsTable && allowsItsMelds() && Requirement.unmetBy(win()).isEmpty();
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
        return new RiichiQuery(changed, winning, assumed, typedSituation, table, namedYaku, presentation);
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
        return new RiichiQuery(hand, tile, isTileAssumed, changed, table, namedYaku, presentation);
    }

    RiichiQuery with(TableOptions changed) {
        return new RiichiQuery(hand, tile, isTileAssumed, typedSituation, changed, namedYaku, presentation);
    }

    RiichiQuery withDetails(boolean shown) {
        Presentation changed =
                new Presentation(presentation.sets(), shown, presentation.hasBareTenhou(), presentation.indicated());
        return new RiichiQuery(hand, tile, isTileAssumed, typedSituation, table, namedYaku, changed);
    }

    RiichiQuery withSureIndicators(RiichiWord kind) {
        Set<RiichiWord> indicated = new HashSet<>(presentation.indicated());
        indicated.add(kind);
        Presentation changed = new Presentation(
                presentation.sets(), presentation.showsDetails(), presentation.hasBareTenhou(), indicated);
        return new RiichiQuery(hand, tile, isTileAssumed, typedSituation, table, namedYaku, changed);
    }

    private String keyFor(RiichiWord kind, Dora typed) {
        boolean isSure =
                presentation.indicated().contains(kind) && !typed.indicators().isEmpty();
        return Ids.of(kind) + (isSure ? "-indicator:" : ":");
    }

    /** A text that reads back as this query. What was left to a default stays so. */
    String text() {
        StringJoiner text = new StringJoiner(" ");
        text.add(
                isTileAssumed
                        ? presentation.sets().write(fullHand())
                        : presentation.sets().write(hand) + " +" + tile);
        typedSituation.writeTo(
                text, keyFor(RiichiWord.DORA, typedSituation.dora()), keyFor(RiichiWord.URA, typedSituation.ura()));
        table.writeTo(text);
        // The word menzen-tsumo also says how the hand was won, so it cannot stay beside a ron.
        namedYaku.stream()
                .filter(yaku ->
                        yaku != Yaku.MENZEN_TSUMO || typedSituation.situation().isTsumo())
                .forEach(yaku -> text.add(Names.id(yaku)));
        if (presentation.showsDetails()) {
            text.add(Ids.of(RiichiWord.DETAILS));
        }
        return text.toString();
    }

    /** The line that asks {@code /waits} about some tiles, in a game of as many players. */
    String waitsLine(Hand tiles) {
        return "/waits " + presentation.sets().write(tiles)
                + (table.players() == Players.FOUR
                        ? ""
                        : " players:" + table.players().count());
    }
}
