package dev.arbitro.game.mahjong.rules.chinese;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Why a win cannot have come as its player says.
 *
 * @param parties the circumstances at fault: two that exclude each other, or one that the hand or the seat denies
 */
public record Contradiction(Cause cause, List<Circumstance> parties) {
    public enum Cause {
        EACH_OTHER,
        NO_KONG,
        /** The robbed pung holds the other three. */
        COPY_HELD,
        COPY_CONCEALED,
        HAS_MELD,
        NOT_DEALER,
        DEALER
    }

    public static Optional<Contradiction> among(Collection<Circumstance> circumstances) {
        return circumstances.stream()
                .flatMap(one -> circumstances.stream()
                        .filter(one::contradicts)
                        .map(other -> new Contradiction(Cause.EACH_OTHER, List.of(one, other))))
                .findFirst();
    }

    public static Optional<Contradiction> in(Win win) {
        Set<Circumstance> circumstances = win.situation().circumstances();
        return among(circumstances)
                .or(() -> circumstances.stream()
                        .flatMap(one -> against(one, win).map(cause -> new Contradiction(cause, List.of(one))).stream())
                        .findFirst());
    }

    private static Optional<Cause> against(Circumstance circumstance, Win win) {
        Hand hand = win.hand();
        boolean deals = win.situation().seat() == Wind.EAST;
        if (circumstance.isFirstTurn() && !hand.melds().isEmpty()) {
            return Optional.of(Cause.HAS_MELD);
        }
        return switch (circumstance) {
            case REPLACEMENT -> when(hand.melds().stream().noneMatch(Meld::isKan), Cause.NO_KONG);
            case ROBBED_KONG -> when(hand.tiles().contains(win.tile()), Cause.COPY_HELD);
            case LAST_COPY -> when(hand.concealed().contains(win.tile()), Cause.COPY_CONCEALED);
            case FIRST_DRAW -> when(!deals, Cause.NOT_DEALER);
            case FIRST_DISCARD -> when(deals, Cause.DEALER);
            default -> Optional.empty();
        };
    }

    private static Optional<Cause> when(boolean holds, Cause cause) {
        return holds ? Optional.of(cause) : Optional.empty();
    }
}
