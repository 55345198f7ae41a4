package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** All that a {@code /points} text says. */
record PointsQuery(Size size, Claims claims, TableOptions table) {
    /** How big the hand is said to be. */
    sealed interface Size {
        Value value(RiichiRules rules);

        /** Whether any hand of this size can be won that way. */
        default boolean allows(boolean tsumo) {
            return true;
        }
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

        /** 20 fu is pinfu and tsumo, a han each. 25 fu is seven pairs: two han, and one more for a tsumo. */
        @Override
        public boolean allows(boolean tsumo) {
            return switch (fu().orElse(0)) {
                case Fu.BASE -> tsumo && han >= 2;
                case Fu.SEVEN_PAIRS -> han >= (tsumo ? 3 : 2);
                default -> true;
            };
        }
    }

    /** By the name of its limit. Only a yakuman has a multiple above 1. */
    record Named(Limit limit, int multiple) implements Size {
        @Override
        public Value value(RiichiRules rules) {
            return limit == Limit.YAKUMAN ? Value.ofYakuman(multiple, rules) : Value.of(limit);
        }
    }

    /** A ron, unless the words or the fu say otherwise. */
    boolean isTsumo() {
        return claims.has(Claim.TSUMO) || !size.allows(false);
    }

    boolean isDealer() {
        return claims.has(Claim.DEALER);
    }

    /** Whether the words leave this kind of win open. */
    boolean admits(boolean dealer, boolean tsumo) {
        return size.allows(tsumo)
                && !claims.has(dealer ? Claim.NON_DEALER : Claim.DEALER)
                && !claims.has(tsumo ? Claim.RON : Claim.TSUMO);
    }

    /** A text that reads back as this query. */
    String text() {
        StringJoiner text = new StringJoiner(" ");
        if (size instanceof Counted counted) {
            text.add(counted.han() + " han");
            counted.typedFu().ifPresent(fu -> text.add(fu + " fu"));
        } else if (size instanceof Named named) {
            text.add(Ids.of(named.limit()) + (named.multiple() > 1 ? " x" + named.multiple() : ""));
        }
        Stream.of(Claim.RON, Claim.TSUMO, Claim.DEALER, Claim.NON_DEALER)
                .filter(claims::has)
                .forEach(claim -> text.add(Ids.of(claim)));
        table.writeTo(text);
        return text.toString();
    }
}
