package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.fourteen.Candidate;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSets;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Conflict;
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
 * @param namedYaku those that the player says it has
 */
record RiichiQuery(
        WinningHand tiles,
        TypedSituation said,
        TableOptions table,
        List<HanSource> namedYaku,
        Presentation presentation)
        implements Candidate {

    /**
     * What changes the reply but not the score.
     *
     * @param hasBareTenhou whether the word {@code tenhou} was taken as the yakuman, and may have meant the rule set
     * @param indicated the kinds of dora whose tiles are known to be indicators, and not the dora itself
     */
    record Presentation(TypedSets sets, boolean showsDetails, boolean hasBareTenhou, Set<RiichiWord> indicated) {}

    Win win() {
        return new Win(tiles.hand(), tiles.tile(), said.situation());
    }

    @Override
    public boolean isComplete() {
        Hand full = tiles.full();
        TileCounts all = TileCounts.of(full.tiles());
        return full.tiles().stream().allMatch(held -> table.players().playsWith(held) && all.count(held) <= Tile.COPIES)
                && Shanten.of(full) == Shanten.COMPLETE
                && allowsItsMelds();
    }

    /** Whether everything that it says can be true at once. */
    boolean isConsistent() {
        return table.players().hasSeat(said.situation().seat())
                && allowsItsMelds()
                && Requirement.unmetBy(win()).isEmpty();
    }

    /** Whether the words still hold with the melds that the hand has, which they may not have named. */
    private boolean allowsItsMelds() {
        Claims claims = said.claims();
        for (Meld meld : tiles.hand().melds()) {
            claims = claims.with(meld.isOpen() ? Claim.CALLED_MELD : Claim.CONCEALED_KAN);
        }
        return Conflict.among(claims).isEmpty();
    }

    boolean hasRedFive() {
        return tiles.full().tiles().stream().anyMatch(Tile::isRed);
    }

    RiichiQuery with(WinningHand changed) {
        return new RiichiQuery(changed, said, table, namedYaku, presentation);
    }

    RiichiQuery with(TypedSituation changed) {
        return new RiichiQuery(tiles, changed, table, namedYaku, presentation);
    }

    RiichiQuery with(TableOptions changed) {
        return new RiichiQuery(tiles, said, changed, namedYaku, presentation);
    }

    /** With or without its details, and with these kinds of dora known as indicators too. */
    RiichiQuery showing(boolean details, RiichiWord... indicators) {
        Set<RiichiWord> indicated = new HashSet<>(presentation.indicated);
        indicated.addAll(List.of(indicators));
        Presentation changed = new Presentation(presentation.sets, details, presentation.hasBareTenhou, indicated);
        return new RiichiQuery(tiles, said, table, namedYaku, changed);
    }

    /** A text that reads back as this query. What was left to a default stays so. */
    String text() {
        StringJoiner text = new StringJoiner(" ").add(presentation.sets().write(tiles));
        said.writeTo(text, presentation.indicated());
        table.writeTo(text);
        // The word menzen-tsumo also says how the hand was won, so it cannot stay beside a ron.
        namedYaku.stream()
                .filter(yaku -> yaku != Yaku.MENZEN_TSUMO || said.situation().isTsumo())
                .forEach(yaku -> text.add(Names.id(yaku)));
        if (presentation.showsDetails()) {
            text.add(Ids.of(RiichiWord.DETAILS));
        }
        return text.toString();
    }

    @Override
    public String line() {
        return RiichiWords.USAGE.line(text());
    }

    @Override
    public String waitsLine(Hand hand) {
        return "/waits " + presentation.sets().write(hand)
                + (table.players() == Players.FOUR
                        ? ""
                        : " players:" + table.players().count());
    }
}
