package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.parsing.HouseSwitch;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.Optional;

/**
 * The words that riichi buttons carry. Old messages keep their buttons, so a word must never change its meaning. Each
 * sets one thing, whatever it was before, and drops what depended on the old value.
 */
final class ButtonChanges {
    static final String RON = "ron";
    static final String TSUMO = "tsumo";
    static final String RIICHI_ON = "riichi:on";
    static final String RIICHI_OFF = "riichi:off";
    static final String DEALER_ON = "dealer:on";
    static final String DEALER_OFF = "dealer:off";
    static final String KUITAN_ON = "kuitan:on";

    private static final Claims NEED_RIICHI =
            Claims.of(Claim.RIICHI, Claim.DOUBLE_RIICHI, Claim.IPPATSU, Claim.URA_DORA);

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

    static String rules(RulePreset set) {
        return "rules:" + Ids.of(set);
    }

    /** The changed query; nothing for an unknown word, or one that contradicts the rest. */
    static Optional<RiichiQuery> apply(RiichiQuery query, String change) {
        TypedSituation was = query.typedSituation();
        Claims claims = was.claims();
        Optional<RiichiQuery> changed = switch (change) {
            case RON -> claiming(query, claims.without(Claims.SELF_DRAWN).with(Claim.RON));
            case TSUMO -> claiming(query, claims.without(Claims.DEALT_IN).with(Claim.TSUMO));
            case RIICHI_ON -> claiming(query, claims.hasAny(Claims.EITHER_RIICHI) ? claims : claims.with(Claim.RIICHI));
            case RIICHI_OFF -> claiming(query, claims.without(NEED_RIICHI));
            case DEALER_ON -> Optional.of(query.with(was.withSeat(Optional.of(Wind.EAST))));
            case DEALER_OFF -> Optional.of(query.with(was.withSeat(was.seat().filter(seat -> seat != Wind.EAST))));
            case KUITAN_ON -> Optional.of(query.with(query.table().withKuitan(HouseSwitch.ON)));
            default -> applyChoice(query, change);
        };
        return changed.filter(RiichiQuery::isConsistent);
    }

    private static Optional<RiichiQuery> claiming(RiichiQuery query, Claims claims) {
        TypedSituation was = query.typedSituation();
        // A dealer whom only tenhou implied is still the dealer without it.
        return Optional.of(query.with(was.withClaims(was.situation().isDealer() ? claims.with(Claim.DEALER) : claims)));
    }

    private static Optional<RiichiQuery> applyChoice(RiichiQuery query, String change) {
        TypedSituation was = query.typedSituation();
        int colon = change.indexOf(':');
        String value = change.substring(colon + 1);
        return switch (change.substring(0, colon + 1)) {
            case "win:" ->
                query.concealedKinds().stream()
                        .filter(kind -> kind.toString().equals(value))
                        .findAny()
                        .map(query::wonOn);
            case "seat:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.withSeat(Optional.of(wind))));
            case "round:" -> Ids.find(Wind.class, value).map(wind -> query.with(was.withRound(wind)));
            case "rules:" ->
                Ids.find(RulePreset.class, value)
                        .map(set -> query.with(query.table().withRuleSet(set)));
            default -> Optional.empty();
        };
    }
}
