package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.riichi.Claim.CALLED_MELD;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.CHANKAN;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.CHIIHOU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.CONCEALED_KAN;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.DEALER;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.DOUBLE_RIICHI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.HAITEI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.HOUTEI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.IPPATSU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.NON_DEALER;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RENHOU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RIICHI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RINSHAN;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.TENHOU;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A reason why claims cannot all be true. Each lists its sides, and arises once every side has been claimed. */
@SuppressWarnings("ImmutableEnumChecker") // The array is never written to.
public enum Conflict {
    DRAWN_OR_DEALT_IN(Claims.SELF_DRAWN, Claims.DEALT_IN),
    DEALER_IS_EAST(Claims.of(DEALER), Claims.of(NON_DEALER)),
    RIICHI_IS_CLOSED(Claims.EITHER_RIICHI, Claims.of(CALLED_MELD)),
    KAN_ENDS_IPPATSU(Claims.of(IPPATSU), Claims.of(RINSHAN)),
    OPENING_IPPATSU_IS_EARLY(Claims.of(DOUBLE_RIICHI), Claims.of(IPPATSU), Claims.of(HAITEI, HOUTEI)),
    OPENING_IPPATSU_HAS_NO_KAN(Claims.of(DOUBLE_RIICHI), Claims.of(IPPATSU), Claims.of(CONCEALED_KAN)),
    OPENING_IPPATSU_HAS_NO_KITA(Claims.of(DOUBLE_RIICHI), Claims.of(IPPATSU), Claims.of(Claim.KITA)),
    REPLACEMENT_IS_NOT_LAST(Claims.of(HAITEI), Claims.of(RINSHAN)),
    ROBBED_TILE_IS_NO_DISCARD(Claims.of(HOUTEI), Claims.of(CHANKAN)),
    TENHOU_IS_THE_DEALERS(Claims.of(TENHOU), Claims.of(NON_DEALER, CHIIHOU)),
    DEALER_DRAWS_FIRST(Claims.of(CHIIHOU, RENHOU), Claims.of(DEALER)),
    NOTHING_BEFORE_FIRST_TURN(
            Claims.FIRST_TURN,
            Claims.of(CALLED_MELD, CONCEALED_KAN, Claim.KITA, RIICHI, DOUBLE_RIICHI, HAITEI, HOUTEI, RINSHAN, CHANKAN));

    private static final Conflict[] ALL = values();

    private final Claims[] sides;

    Conflict(Claims... sides) {
        this.sides = sides;
    }

    public static Optional<Conflict> among(Claims claims) {
        for (Conflict conflict : ALL) {
            if (conflict.arisesFrom(claims)) {
                return Optional.of(conflict);
            }
        }
        return Optional.empty();
    }

    /** One claim from each side. */
    public List<Claim> partiesIn(Claims claims) {
        return Stream.of(sides).map(side -> claims.among(side).get(0)).toList();
    }

    private boolean arisesFrom(Claims claims) {
        for (Claims side : sides) {
            if (!claims.hasAny(side)) {
                return false;
            }
        }
        return true;
    }
}
