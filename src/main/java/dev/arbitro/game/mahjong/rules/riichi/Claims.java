package dev.arbitro.game.mahjong.rules.riichi;

import static dev.arbitro.game.mahjong.rules.riichi.Claim.CHANKAN;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.CHIIHOU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.DOUBLE_RIICHI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.HAITEI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.HOUTEI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RENHOU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RIICHI;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RINSHAN;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.RON;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.TENHOU;
import static dev.arbitro.game.mahjong.rules.riichi.Claim.TSUMO;

import java.util.Arrays;
import java.util.List;

/** A set of {@link Claim}s. */
public record Claims(int bits) {
    public static final Claims NONE = of();
    public static final Claims EITHER_RIICHI = of(RIICHI, DOUBLE_RIICHI);

    /** Those that can only be true of a self-drawn win. */
    public static final Claims SELF_DRAWN = of(TSUMO, HAITEI, RINSHAN, TENHOU, CHIIHOU);

    /** Those that can only be true of a win on another player's tile. */
    public static final Claims DEALT_IN = of(RON, HOUTEI, CHANKAN, RENHOU);

    /** Those that can only be true before the winner's first discard. */
    public static final Claims FIRST_TURN = of(TENHOU, CHIIHOU, RENHOU);

    public static Claims of(Claim... claims) {
        int bits = 0;
        for (Claim claim : claims) {
            bits |= claim.bit();
        }
        return new Claims(bits);
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public boolean has(Claim claim) {
        return (bits & claim.bit()) != 0;
    }

    public boolean hasAny(Claims others) {
        return (bits & others.bits) != 0;
    }

    public Claims with(Claim claim) {
        return new Claims(bits | claim.bit());
    }

    public Claims with(Claims others) {
        return new Claims(bits | others.bits);
    }

    public Claims only(Claims others) {
        return new Claims(bits & others.bits);
    }

    public Claims without(Claims others) {
        return new Claims(bits & ~others.bits);
    }

    /** Those that are also among the others. */
    public List<Claim> among(Claims others) {
        return Arrays.stream(Claim.values())
                .filter(claim -> has(claim) && others.has(claim))
                .toList();
    }
}
