package dev.arbitro.game.mahjong.notation;

import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Wind;
import java.util.EnumSet;
import java.util.Optional;
import java.util.StringJoiner;

/** How a text says that a hand was won. It becomes a {@link Situation} once the defaults are filled in. */
public record Circumstances(Claims claims, Optional<Wind> seat, Optional<Wind> round, Dora dora, Dora ura) {
    public Situation situation() {
        boolean deals = claims.has(Claim.DEALER) || claims.has(Claim.TENHOU);
        return new Situation(claims, seat.orElse(deals ? Wind.EAST : Wind.SOUTH), round.orElse(Wind.EAST), dora, ura);
    }

    /** Whether nothing says or implies where the winner sat. */
    public boolean isSeatAssumed() {
        return seat.isEmpty() && !situation().isDealer();
    }

    /** With other claims; the ura dora go if theirs does. */
    public Circumstances withClaims(Claims changed) {
        return new Circumstances(changed, seat, round, dora, changed.has(Claim.URA_DORA) ? ura : Dora.NONE);
    }

    /** In another seat, or in none that is known, and without the claims that needed the old one. */
    public Circumstances withSeat(Optional<Wind> changed) {
        Claims kept = changed.equals(Optional.of(Wind.EAST))
                ? claims.without(Claims.of(Claim.NON_DEALER, Claim.CHIIHOU, Claim.RENHOU))
                        .with(Claim.DEALER)
                : claims.without(Claims.of(Claim.DEALER, Claim.TENHOU));
        // Tenhou and chiihou implied a tsumo, which outlasts them.
        boolean lostTsumo = situation().isTsumo() && !kept.hasAny(Claims.SELF_DRAWN);
        return new Circumstances(lostTsumo ? kept.with(Claim.TSUMO) : kept, changed, round, dora, ura);
    }

    public Circumstances withRound(Wind changed) {
        return new Circumstances(claims, seat, Optional.of(changed), dora, ura);
    }

    void writeTo(StringJoiner text) {
        for (Keyword keyword : EnumSet.range(Keyword.RON, Keyword.RENHOU)) {
            keyword.claim().filter(claims::has).ifPresent(claim -> text.add(keyword.spelling()));
        }
        if (!isSeatAssumed()) {
            text.add("seat:" + Notation.of(situation().seat()));
        }
        round.ifPresent(wind -> text.add("round:" + Notation.of(wind)));
        write("dora:", dora, text);
        write("ura:", ura, text);
    }

    private static void write(String key, Dora dora, StringJoiner text) {
        if (dora instanceof Dora.Counted counted) {
            text.add(key + counted.count());
        } else if (!dora.indicators().isEmpty()) {
            text.add(key + Notation.of(dora.indicators()));
        }
    }
}
