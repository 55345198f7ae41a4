package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.Yakuman;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** All that a {@code /points} text says. */
record PointsQuery(Size size, Claims claims, TableOptions table, boolean showsDetails) implements PointsText {
    private static final Set<HanSource> VALUE_TRIPLETS =
            Set.of(Yaku.HAKU, Yaku.HATSU, Yaku.CHUN, Yaku.SEAT_WIND, Yaku.ROUND_WIND);

    /** How big the hand is said to be. */
    sealed interface Size {
        Value value(RiichiRules rules);

        /** Whether any hand of this size can be won that way. */
        default boolean allows(boolean tsumo) {
            return true;
        }

        void writeTo(StringJoiner text);
    }

    /** In han and in fu as typed, which from five han may be left out. */
    record Counted(int han, Optional<Integer> typedFu) implements Size {

        public Optional<Integer> fu() {
            return typedFu.map(Fu::rounded);
        }

        @Override
        public Value value(RiichiRules rules) {
            return Value.of(han, fu().orElse(Fu.BASE), rules);
        }

        @Override
        public boolean allows(boolean tsumo) {
            return Fu.isPossible(han, fu().orElse(0), tsumo);
        }

        @Override
        public void writeTo(StringJoiner text) {
            text.add(han + " han");
            typedFu.ifPresent(fu -> text.add(fu + " fu"));
        }
    }

    /** By the name of its limit. Only a yakuman has a multiple above 1. */
    record Named(Limit limit, int multiple) implements Size {

        @Override
        public Value value(RiichiRules rules) {
            return limit == Limit.YAKUMAN ? Value.ofYakuman(multiple, rules) : Value.of(limit);
        }

        @Override
        public void writeTo(StringJoiner text) {
            text.add(Ids.of(limit) + (multiple > 1 ? " x" + multiple : ""));
        }
    }

    /** By its yaku and dora. What they add up to depends on the way it was won, so it allows only that one. */
    record Announced(AnnouncedWin win, Optional<Integer> typedFu) implements Size {

        int fu() {
            return typedFu.map(Fu::rounded).orElseGet(win::likeliestFu);
        }

        boolean isFuAssumed() {
            return typedFu.isEmpty() && win.fixedFu().isEmpty();
        }

        @Override
        public Value value(RiichiRules rules) {
            return win.value(fu(), rules);
        }

        @Override
        public boolean allows(boolean tsumo) {
            return tsumo == win.tsumo();
        }

        /** A bare {@code tenhou} would be read as the rule set. */
        @Override
        public void writeTo(StringJoiner text) {
            win.yaku().forEach(yaku -> text.add(yaku == Yakuman.TENHOU ? "heavenly-hand" : Names.id(yaku)));
            Collections.nCopies(win.yakuhai() == 0 ? 0 : win.yakuhai() + valueTripletsIn(win.yaku()), "yakuhai")
                    .forEach(text::add);
            for (Award bonus : win.bonuses()) {
                text.add(Names.id(bonus.hanSource()).replace("-dora", "") + ":" + bonus.worth());
            }
            if (text.length() == 0) {
                text.add("dora:0");
            }
            if (!win.closed()) {
                text.add(Ids.of(HandWord.OPEN));
            }
            // Where the yaku fix the fu, a change of the way must be free to change them.
            typedFu.filter(fu -> win.fixedFu().isEmpty()).ifPresent(fu -> text.add("fu:" + fu));
        }
    }

    static void writeWay(Claims claims, StringJoiner text) {
        Stream.of(Claim.RON, Claim.TSUMO, Claim.DEALER, Claim.NON_DEALER)
                .filter(claims::has)
                .forEach(claim -> text.add(Ids.of(claim)));
    }

    /** A ron, unless the words or the fu say otherwise. */
    boolean isTsumo() {
        return claims.has(Claim.TSUMO) || !size.allows(false);
    }

    boolean isDealer() {
        return claims.has(Claim.DEALER) || claims.has(Claim.TENHOU);
    }

    /** Whether the words leave this kind of win open. */
    boolean admits(boolean dealer, boolean tsumo) {
        return size.allows(tsumo)
                && !claims.has(dealer ? Claim.NON_DEALER : Claim.DEALER)
                && !claims.has(tsumo ? Claim.RON : Claim.TSUMO);
    }

    WinPrice price() {
        return price(isDealer(), isTsumo());
    }

    WinPrice price(boolean dealer, boolean tsumo) {
        return new WinPrice(size.value(table.rules()), dealer, tsumo, table);
    }

    /** False for yaku that these rules do not have, and for dora alone. */
    boolean isWin() {
        return !(size instanceof Announced announced) || announced.win().han(table.rules()) > 0;
    }

    Optional<Text> underOtherRules() {
        return Alternatives.otherRules(
                table, other -> with(other).isWin() ? with(other).price().total() : 0);
    }

    PointsQuery with(Size changed) {
        return new PointsQuery(changed, claims, table, showsDetails);
    }

    PointsQuery with(Claims changed) {
        return new PointsQuery(size, changed, table, showsDetails);
    }

    PointsQuery with(TableOptions changed) {
        return new PointsQuery(size, claims, changed, showsDetails);
    }

    @Override
    public String text() {
        StringJoiner text = new StringJoiner(" ");
        size.writeTo(text);
        writeWay(claims, text);
        table.writeTo(text);
        if (showsDetails) {
            text.add(Ids.of(RiichiWord.DETAILS));
        }
        return text.toString();
    }

    static int valueTripletsIn(Collection<HanSource> named) {
        return (int) named.stream().filter(VALUE_TRIPLETS::contains).count();
    }
}
