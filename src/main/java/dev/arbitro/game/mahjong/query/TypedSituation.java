package dev.arbitro.game.mahjong.query;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/**
 * How a text says that a hand was won. It becomes a {@link Situation} once the defaults are filled in.
 *
 * @param discards the player's own; empty if none were typed
 */
public record TypedSituation(
        Claims claims,
        Optional<Wind> seat,
        Optional<Wind> round,
        Dora dora,
        Dora ura,
        int kita,
        List<Tile> discards,
        SwitchedOff unused) {

    /**
     * Words that a button switched off, kept in the command line as {@code unused:riichi,ippatsu,seat:W}. They score
     * nothing. Buttons keep no state, so this is how the opposite button can bring them back.
     */
    public record SwitchedOff(Claims claims, Optional<Wind> seat, Dora ura) {

        public static final SwitchedOff NONE = new SwitchedOff(Claims.NONE, Optional.empty(), Dora.NONE);

        /** With these in place of whichever of the group it held. */
        private Claims replacing(Claims group, Claims switchedOff) {
            return claims.without(group).with(switchedOff);
        }
    }

    private static final Claims NEED_RIICHI =
            Claims.EITHER_RIICHI.with(Claim.IPPATSU).with(Claim.URA_DORA);
    private static final Claims WAYS = Claims.of(Claim.RON, Claim.TSUMO);
    private static final Claims NEED_WAY =
            Claims.SELF_DRAWN.with(Claims.DEALT_IN).without(WAYS);
    private static final Claims SEATS = Claims.of(Claim.DEALER, Claim.NON_DEALER);

    public Situation situation() {
        Wind sat = seat.orElse(isDealer() ? Wind.EAST : Wind.SOUTH);
        return new Situation(claims, sat, round.orElse(Wind.EAST), dora, ura, kita);
    }

    /** Whether nothing says or implies where the winner sat. */
    public boolean isSeatAssumed() {
        return seat.isEmpty() && !isDealer();
    }

    public boolean isWayAssumed() {
        return !claims.hasAny(Claims.SELF_DRAWN.with(Claims.DEALT_IN));
    }

    public boolean hasRiichi() {
        return claims.hasAny(Claims.EITHER_RIICHI);
    }

    private boolean isDealer() {
        return claims.has(Claim.DEALER) || claims.has(Claim.TENHOU);
    }

    /** The tiles outside the hand that the text names. */
    public List<Tile> tilesOnTable() {
        List<Tile> tiles = new ArrayList<>(dora.indicators());
        tiles.addAll(ura.indicators());
        tiles.addAll(discards);
        tiles.addAll(Collections.nCopies(kita, Tile.NORTH));
        return tiles;
    }

    /** Won by tsumo or by ron. Words that need the other way, such as haitei, become unused, and unused ones that fit return. */
    public TypedSituation wonBy(boolean tsumo) {
        Claim way = tsumo ? Claim.TSUMO : Claim.RON;
        if (tsumo == claims.hasAny(Claims.SELF_DRAWN)) {
            return with(claims.with(way), seat, ura, unused);
        }
        Claims returning = unused.claims().only(NEED_WAY).only(tsumo ? Claims.SELF_DRAWN : Claims.DEALT_IN);
        Claims changed = claims.without(WAYS).without(NEED_WAY).with(way).with(returning);
        // A dealer whom only tenhou implied is still the dealer without it.
        return with(
                isDealer() ? changed.with(Claim.DEALER) : changed,
                seat,
                ura,
                new SwitchedOff(unused.replacing(NEED_WAY, claims.only(NEED_WAY)), unused.seat, unused.ura));
    }

    /** With or without riichi. Ippatsu and the ura dora go and come back with it. */
    public TypedSituation withRiichi(boolean declared) {
        if (declared == hasRiichi()) {
            return this;
        }
        if (declared) {
            Claims changed = claims.with(unused.claims().only(NEED_RIICHI));
            return with(
                    changed.hasAny(Claims.EITHER_RIICHI) ? changed : changed.with(Claim.RIICHI),
                    seat,
                    unused.ura(),
                    new SwitchedOff(unused.claims.without(NEED_RIICHI), unused.seat, Dora.NONE));
        }
        // A plain riichi need not be kept as unused, because the Riichi button adds one anyway.
        Claims leaving = claims.only(NEED_RIICHI).without(Claims.of(Claim.RIICHI));
        return with(
                claims.without(NEED_RIICHI),
                seat,
                Dora.NONE,
                new SwitchedOff(unused.replacing(NEED_RIICHI, leaving), unused.seat, ura));
    }

    /** Not the dealer: back in the seat that was last left, if any. */
    public TypedSituation asNonDealer() {
        return isDealer() ? inSeat(unused.seat()) : this;
    }

    /** In another seat, or in none that is known. If the dealer changes, a first-turn win becomes unused, or returns. */
    public TypedSituation inSeat(Optional<Wind> changed) {
        boolean deals = changed.equals(Optional.of(Wind.EAST));
        Claims seated = claims.without(SEATS);
        if (changed.isPresent()) {
            seated = seated.with(deals ? Claim.DEALER : Claim.NON_DEALER);
        }
        if (deals == isDealer()) {
            return with(seated, changed, ura, unused);
        }
        // A first-turn win implies tsumo or ron. That must stay when the first-turn win is switched off.
        if (claims.hasAny(Claims.FIRST_TURN)) {
            seated = seated.with(claims.hasAny(Claims.SELF_DRAWN) ? Claim.TSUMO : Claim.RON);
        }
        Claims left = unused.replacing(Claims.FIRST_TURN, claims.only(Claims.FIRST_TURN));
        Claims sameWay = claims.hasAny(Claims.SELF_DRAWN) ? Claims.SELF_DRAWN : Claims.DEALT_IN;
        return with(
                seated.without(Claims.FIRST_TURN)
                        .with(unused.claims().only(Claims.FIRST_TURN).only(sameWay)),
                changed,
                ura,
                new SwitchedOff(left, deals ? seat : Optional.empty(), unused.ura));
    }

    public TypedSituation without(Claim claim) {
        return with(claims.without(Claims.of(claim)), seat, ura, unused);
    }

    public TypedSituation withoutUnused() {
        return with(claims, seat, ura, SwitchedOff.NONE);
    }

    public TypedSituation withRound(Wind changed) {
        return new TypedSituation(claims, seat, Optional.of(changed), dora, ura, kita, discards, unused);
    }

    public TypedSituation withDora(Dora changed) {
        return new TypedSituation(claims, seat, round, changed, ura, kita, discards, unused);
    }

    public TypedSituation withUra(Dora changed) {
        return with(claims, seat, changed, unused);
    }

    private TypedSituation with(Claims newClaims, Optional<Wind> newSeat, Dora newUra, SwitchedOff newUnused) {
        return new TypedSituation(newClaims, newSeat, round, dora, newUra, kita, discards, newUnused);
    }

    /** The kinds of dora in {@code indicated} are written with a key that leaves no doubt that their tiles are indicators. */
    public void writeTo(StringJoiner text, Set<RiichiWord> indicated) {
        write(claims, text);
        if (seat.isPresent() || claims.has(Claim.DEALER)) {
            text.add("seat:" + Notation.of(situation().seat()));
        } else if (claims.has(Claim.NON_DEALER)) {
            text.add(Ids.of(Claim.NON_DEALER));
        }
        round.ifPresent(wind -> text.add("round:" + Notation.of(wind)));
        write("dora", dora, indicated.contains(RiichiWord.DORA), text);
        write("ura", ura, indicated.contains(RiichiWord.URA), text);
        if (kita > 0) {
            text.add("kita:" + kita);
        }
        if (!discards.isEmpty()) {
            text.add("discards:" + Notation.of(discards));
        }
        StringJoiner off = new StringJoiner(",");
        write(unused.claims, off);
        unused.seat.ifPresent(wind -> off.add("seat:" + Notation.of(wind)));
        write("ura", unused.ura, false, off);
        if (off.length() > 0) {
            text.add("unused:" + off);
        }
    }

    private static void write(Claims claims, StringJoiner text) {
        for (Claim claim : EnumSet.range(Claim.RON, Claim.RENHOU)) {
            if (claims.has(claim)) {
                text.add(Ids.of(claim));
            }
        }
    }

    private static void write(String key, Dora dora, boolean isSure, StringJoiner text) {
        if (dora instanceof Dora.Counted counted) {
            text.add(key + ":" + counted.count());
        } else if (!dora.indicators().isEmpty()) {
            text.add(key + (isSure ? "-indicator:" : ":") + Notation.of(dora.indicators()));
        }
    }
}
