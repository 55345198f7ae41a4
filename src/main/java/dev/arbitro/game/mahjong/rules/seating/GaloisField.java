package dev.arbitro.game.mahjong.rules.seating;

import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The field with {@code order} elements. Each is a polynomial in x, whose coefficients are its digits in base {@code prime}.
 *
 * @param overflow what the first power of x that has no digit is equal to
 */
record GaloisField(int prime, int order, int overflow) {

    /** There is one if the order is a power of a prime. */
    static Optional<GaloisField> of(int order) {
        int prime = IntStream.rangeClosed(2, order)
                .filter(factor -> order % factor == 0)
                .findFirst()
                .orElse(order);
        int rest = order;
        while (rest > 1 && rest % prime == 0) {
            rest /= prime;
        }
        return IntStream.range(0, rest == 1 ? order : 0)
                .mapToObj(overflow -> new GaloisField(prime, order, overflow))
                .filter(GaloisField::hasInverses)
                .findFirst();
    }

    private boolean hasInverses() {
        return IntStream.range(1, order).allMatch(a -> IntStream.range(1, order).anyMatch(b -> times(a, b) == 1));
    }

    int plus(int a, int b) {
        return a == 0 && b == 0 ? 0 : (a + b) % prime + prime * plus(a / prime, b / prime);
    }

    int times(int a, int b) {
        if (b == 0) {
            return 0;
        }
        int shifted = prime * times(a, b / prime);
        return plus(plus(shifted % order, repeated(overflow, shifted / order)), repeated(a, b % prime));
    }

    int negated(int a) {
        return repeated(a, prime - 1);
    }

    private int repeated(int a, int count) {
        return a == 0 ? 0 : a % prime * count % prime + prime * repeated(a / prime, count);
    }
}
