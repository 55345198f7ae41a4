package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.WinningHand;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.wording.Choice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The words that riichi buttons carry, beside those of {@link TableButtons}. Old messages keep their buttons, so a word
 * must never change its meaning. Each sets one thing, whatever it was before, and switches off what depended on the old value.
 */
final class ButtonChanges {
    static final String RIICHI_ON = "riichi:on";
    static final String RIICHI_OFF = "riichi:off";

    /** The word {@code tenhou} meant the rule set, not the yakuman. */
    static final String TENHOU_AS_RULES = "tenhou:rules";

    /** Before the winning tile. */
    static final String WIN = "win:";

    private ButtonChanges() {}

    /** Sets the indicators of the dora or the ura dora. */
    static String indicators(RiichiWord kind, List<Tile> tiles) {
        return Ids.of(kind) + "-shown:" + Notation.of(tiles);
    }

    /** The changed query; nothing for an unknown word, or one that contradicts the rest. */
    static Optional<RiichiQuery> apply(RiichiQuery query, String change) {
        // Unused words that no longer fit the rest are given up.
        return Stream.of(query, query.with(query.said().withoutUnused()))
                .flatMap(start -> changed(start, change).stream())
                .filter(RiichiQuery::isConsistent)
                .findFirst();
    }

    private static Optional<RiichiQuery> changed(RiichiQuery query, String change) {
        TypedSituation was = query.said();
        return switch (change) {
            case TableButtons.RON -> Optional.of(query.with(was.wonBy(false)));
            case TableButtons.TSUMO -> Optional.of(query.with(was.wonBy(true)));
            case RIICHI_ON -> Optional.of(query.with(was.withRiichi(true)));
            case RIICHI_OFF -> Optional.of(query.with(was.withRiichi(false)));
            case TableButtons.DEALER_ON -> Optional.of(query.with(was.inSeat(Optional.of(Wind.EAST))));
            case TableButtons.DEALER_OFF -> Optional.of(query.with(was.asNonDealer()));
            case TableButtons.DETAILS_ON -> Optional.of(query.showing(true));
            case TableButtons.DETAILS_OFF -> Optional.of(query.showing(false));
            case TENHOU_AS_RULES ->
                Optional.of(
                        query.with(was.without(Claim.TENHOU)).with(query.table().withRuleSet(RulePreset.TENHOU)));
            default -> withChoice(query, change);
        };
    }

    private static Optional<RiichiQuery> withChoice(RiichiQuery query, String change) {
        TypedSituation was = query.said();
        boolean details = query.presentation().showsDetails();
        int colon = change.indexOf(':');
        String value = change.substring(colon + 1);
        return switch (change.substring(0, colon + 1)) {
            case WIN ->
                Choice.tileIn(change, WIN)
                        .flatMap(kind -> wonOn(query.tiles().full(), kind))
                        .map(query::with);
            // A button of /waits, pressed after another has already made the message a ruling on a win.
            case "wait:" ->
                Choice.tileIn(change, "wait:")
                        .map(tile -> query.with(new WinningHand(query.tiles().hand(), tile, false)));
            case "seat:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.inSeat(Optional.of(wind))));
            case "round:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.withRound(wind)));

            case "dora:" ->
                TableButtons.countIn(change, RiichiWord.DORA)
                        .map(count -> query.with(was.withDora(new Dora.Counted(count))));
            case "dora-shown:" ->
                indicatorsIn(value).map(was::withDora).map(query.showing(details, RiichiWord.DORA)::with);
            case "ura-shown:" ->
                indicatorsIn(value)
                        .filter(ura -> was.claims().has(Claim.URA_DORA))
                        .map(was::withUra)
                        .map(query.showing(details, RiichiWord.URA)::with);
            default -> TableButtons.apply(query.table(), change).map(query::with);
        };
    }

    private static Optional<Dora> indicatorsIn(String notation) {
        List<Tile> tiles = HandReader.ofTiles(Language.EN)
                .sketch(Input.of(notation))
                .parts()
                .hand()
                .concealed();
        return tiles.isEmpty() || tiles.size() > Dora.MAX_INDICATORS
                ? Optional.empty()
                : Optional.of(new Dora.Indicated(tiles));
    }

    /** The same fourteen tiles, won on a concealed one of this kind. */
    private static Optional<WinningHand> wonOn(Hand full, Tile kind) {
        Tile winning = full.concealed().contains(kind) || !kind.suit().makesRuns() || kind.rank() != 5
                ? kind
                : Tile.redFive(kind.suit());
        return full.minusCopyOf(kind).map(hand -> new WinningHand(hand, winning, false));
    }
}
