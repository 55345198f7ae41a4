package dev.arbitro.game.poker.wording;

import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Spells a range in its usual terms, which read back as the same range: {@code QQ+,AJs+,A♥5♥}. */
public final class RangeNames {
    public static final String ANY_HAND = "random";

    private final List<String> terms = new ArrayList<>();
    private Range rest;

    private RangeNames(Range range) {
        rest = range;
    }

    /** The shorter of {@code AJ+,A2s-ATs} and {@code A2s+,AJo+}. */
    public static String typed(Range range) {
        if (range.equals(Range.anyHand())) {
            return ANY_HAND;
        }
        String together = new RangeNames(range).spell(List.of(Range.Suits.values()));
        if (!together.contains(",")) {
            return together;
        }
        String apart = new RangeNames(range).spell(List.of(Range.Suits.SUITED, Range.Suits.OFFSUIT));
        return apart.length() < together.length() ? apart : together;
    }

    private String spell(List<Range.Suits> kinds) {
        takeSteps(
                Rank.ACE.ordinal(),
                rank -> Range.of(rank, rank, Range.Suits.ANY),
                rank -> "" + rank.letter() + rank.letter());
        for (int index = Rank.ACE.ordinal(); index > 0 && !rest.isEmpty(); index--) {
            Rank top = Rank.ALL.get(index);
            for (Range.Suits suits : kinds) {
                takeSteps(
                        index - 1,
                        kicker -> Range.of(top, kicker, suits),
                        kicker -> "" + top.letter() + kicker.letter() + mark(suits));
            }
        }
        rest.hands().forEach(hand -> terms.add(CardNames.typed(hand)));
        return String.join(",", terms);
    }

    /** Makes a term of each unbroken row of steps, from the highest rank down. */
    private void takeSteps(int highest, Function<Rank, Range> hands, Function<Rank, String> name) {
        for (int from = highest, to; from >= 0 && !rest.isEmpty(); from = to - 1) {
            for (to = from; to >= 0 && rest.containsAll(hands.apply(Rank.ALL.get(to))); to--) {
                rest = rest.minus(hands.apply(Rank.ALL.get(to)));
            }
            if (to < from) {
                String last = name.apply(Rank.ALL.get(to + 1));
                terms.add(
                        to + 1 == from ? last : last + (from == highest ? "+" : "-" + name.apply(Rank.ALL.get(from))));
            }
        }
    }

    private static String mark(Range.Suits suits) {
        return switch (suits) {
            case ANY -> "";
            case SUITED -> "s";
            case OFFSUIT -> "o";
        };
    }
}
