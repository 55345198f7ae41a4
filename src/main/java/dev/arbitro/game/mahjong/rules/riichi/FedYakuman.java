package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A yakuman whose sets all lie on the table, so that the player who fed the last one is liable for it (pao). */
public enum FedYakuman {
    DAISANGEN(Kinds.DRAGONS),
    DAISUUSHII(Kinds.WINDS);

    private final long kinds;

    FedYakuman(long kinds) {
        this.kinds = kinds;
    }

    public static Optional<FedYakuman> in(Hand hand) {
        return Stream.of(values()).filter(fed -> fed.isIn(hand)).findAny();
    }

    /** A concealed kan is on show like any other set, but nobody fed it. */
    private boolean isIn(Hand hand) {
        List<Meld> sets = hand.melds().stream()
                .filter(meld -> meld.group().first().isIn(kinds))
                .toList();
        return sets.size() == Long.bitCount(kinds) && sets.stream().anyMatch(Meld::isOpen);
    }
}
