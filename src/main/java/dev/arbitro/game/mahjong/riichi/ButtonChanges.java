package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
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
    static final String KUITAN_ON = "kuitan:on";

    /** The word {@code tenhou} meant the rule set, not the yakuman. */
    static final String TENHOU_AS_RULES = "tenhou:rules";

    private ButtonChanges() {}

    static String winningTile(Tile kind) {
        return "win:" + kind;
    }

    static String seat(Wind wind) {
        return "seat:" + Ids.of(wind);
    }

    static String round(Wind wind) {
        return "round:" + Ids.of(wind);
    }

    /** Sets the indicators of the dora or the ura dora. */
    static String indicators(RiichiWord kind, List<Tile> tiles) {
        return Ids.of(kind) + "-shown:" + Notation.of(tiles);
    }

    static String rules(RulePreset set) {
        return "rules:" + Ids.of(set);
    }

    /** The changed query; nothing for an unknown word, or one that contradicts the rest. */
    static Optional<RiichiQuery> apply(RiichiQuery query, String change) {
        // Unused words that no longer fit the rest are given up.
        return Stream.of(query, query.with(query.typedSituation().withoutUnused()))
                .flatMap(start -> changed(start, change).stream())
                .filter(RiichiQuery::isConsistent)
                .findFirst();
    }

    private static Optional<RiichiQuery> changed(RiichiQuery query, String change) {
        TypedSituation was = query.typedSituation();
        return switch (change) {
            case TableButtons.RON -> Optional.of(query.with(was.wonBy(false)));
            case TableButtons.TSUMO -> Optional.of(query.with(was.wonBy(true)));
            case RIICHI_ON -> Optional.of(query.with(was.withRiichi(true)));
            case RIICHI_OFF -> Optional.of(query.with(was.withRiichi(false)));
            case TableButtons.DEALER_ON -> Optional.of(query.with(was.inSeat(Optional.of(Wind.EAST))));
            case TableButtons.DEALER_OFF -> Optional.of(query.with(was.asNonDealer()));
            case TableButtons.DETAILS_ON -> Optional.of(query.withDetails(true));
            case TableButtons.DETAILS_OFF -> Optional.of(query.withDetails(false));
            case KUITAN_ON -> Optional.of(query.with(query.table().withKuitan(HouseSwitch.ON)));
            case TENHOU_AS_RULES ->
                Optional.of(
                        query.with(was.without(Claim.TENHOU)).with(query.table().withRuleSet(RulePreset.TENHOU)));
            default -> withChoice(query, change);
        };
    }

    private static Optional<RiichiQuery> withChoice(RiichiQuery query, String change) {
        TypedSituation was = query.typedSituation();
        int colon = change.indexOf(':');
        String value = change.substring(colon + 1);
        return switch (change.substring(0, colon + 1)) {
            case "win:" -> named(query.concealedKinds(), value).map(query::wonOn);
            // A button of /waits, pressed after another has already made the message a ruling on a win.
            case "wait:" -> named(Tile.KINDS, value).map(tile -> query.withTiles(query.hand(), tile, false));
            case "seat:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.inSeat(Optional.of(wind))));
            case "round:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.withRound(wind)));
            case "rules:" ->
                Ids.find(RulePreset.class, value)
                        .map(set -> query.with(query.table().withRuleSet(set)));
            case "dora:" ->
                TableButtons.countIn(change, RiichiWord.DORA)
                        .map(count -> query.with(was.withDora(new Dora.Counted(count))));
            case "dora-shown:" ->
                indicatorsIn(value).map(was::withDora).map(query.withSureIndicators(RiichiWord.DORA)::with);
            case "ura-shown:" ->
                indicatorsIn(value)
                        .filter(ura -> was.claims().has(Claim.URA_DORA))
                        .map(was::withUra)
                        .map(query.withSureIndicators(RiichiWord.URA)::with);
            case "honba:" ->
                TableButtons.countIn(change, RiichiWord.HONBA)
                        .map(count -> query.with(query.table().withHonba(count)));
            default -> Optional.empty();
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

    private static Optional<Tile> named(List<Tile> tiles, String name) {
        return tiles.stream().filter(tile -> tile.toString().equals(name)).findAny();
    }
}
