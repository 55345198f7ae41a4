package dev.arbitro.game.mahjong.rules.riichi;

import java.util.Optional;

/** What a hand is worth, in the basic points of which every payment is a multiple. */
public record Value(int basicPoints) {
    private static final Limit[] LIMITS = Limit.values();

    public static Value of(Limit limit) {
        return new Value(limit.basicPoints());
    }

    public static Value of(int han, int fu, RiichiRules rules) {
        if (han < Limit.MANGAN.han()) {
            boolean roundedUp = rules.has(RuleOption.KIRIAGE) && ((han == 4 && fu == 30) || (han == 3 && fu == 60));
            return roundedUp ? of(Limit.MANGAN) : new Value(Math.min(fu << (2 + han), Limit.MANGAN.basicPoints()));
        }
        Limit reached = Limit.MANGAN;
        for (Limit limit : LIMITS) {
            if (han >= limit.han() && (limit != Limit.YAKUMAN || rules.has(RuleOption.COUNTED_YAKUMAN))) {
                reached = limit;
            }
        }
        return of(reached);
    }

    public static Value ofYakuman(int multiple, RiichiRules rules) {
        return new Value((rules.has(RuleOption.ADDED_YAKUMAN) ? multiple : 1) * Limit.YAKUMAN.basicPoints());
    }

    /** One payment of so many times the basic points. Each is rounded up to a hundred by itself. */
    public int share(int times) {
        return (basicPoints * times + 99) / 100 * 100;
    }

    public Optional<Limit> limit() {
        Limit reached = null;
        for (Limit limit : LIMITS) {
            if (basicPoints >= limit.basicPoints()) {
                reached = limit;
            }
        }
        return Optional.ofNullable(reached);
    }

    /** How many yakuman this is as much as. */
    public int yakuman() {
        return basicPoints / Limit.YAKUMAN.basicPoints();
    }
}
