package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import java.util.EnumSet;
import java.util.Optional;
import java.util.StringJoiner;

/** How a text says that a hand was won. It becomes a {@link Situation} once the defaults are filled in. */
record TypedSituation(Claims claims, Optional<Wind> seat, Optional<Wind> round, Dora dora, Dora ura) {
    Situation situation() {
        boolean deals = claims.has(Claim.DEALER) || claims.has(Claim.TENHOU);
        return new Situation(claims, seat.orElse(deals ? Wind.EAST : Wind.SOUTH), round.orElse(Wind.EAST), dora, ura);
    }

    /** Whether nothing says or implies where the winner sat. */
    boolean isSeatAssumed() {
        return seat.isEmpty() && !situation().isDealer();
    }

    /** With other claims; the ura dora go if theirs does. */
    TypedSituation withClaims(Claims changed) {
        return new TypedSituation(changed, seat, round, dora, changed.has(Claim.URA_DORA) ? ura : Dora.NONE);
    }

    /** In another seat, or in none that is known, and without the claims that needed the old one. */
    TypedSituation withSeat(Optional<Wind> changed) {
        Claims kept = changed.equals(Optional.of(Wind.EAST))
                ? claims.without(Claims.of(Claim.NON_DEALER, Claim.CHIIHOU, Claim.RENHOU))
                        .with(Claim.DEALER)
                : claims.without(Claims.of(Claim.DEALER, Claim.TENHOU));
        // Tenhou and chiihou implied a tsumo, which outlasts them.
        boolean lostTsumo = situation().isTsumo() && !kept.hasAny(Claims.SELF_DRAWN);
        return new TypedSituation(lostTsumo ? kept.with(Claim.TSUMO) : kept, changed, round, dora, ura);
    }

    TypedSituation withRound(Wind changed) {
        return new TypedSituation(claims, seat, Optional.of(changed), dora, ura);
    }

    void writeTo(StringJoiner text) {
        for (Keyword keyword : EnumSet.range(Keyword.RON, Keyword.RENHOU)) {
            keyword.claim().filter(claims::has).ifPresent(claim -> text.add(Ids.of(keyword)));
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
