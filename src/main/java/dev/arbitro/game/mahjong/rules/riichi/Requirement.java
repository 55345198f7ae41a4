package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.Optional;

/** What a claim needs from the rest of the win, and so can only be checked once everything has been said. */
public enum Requirement {
    IPPATSU_NEEDS_RIICHI(Claim.IPPATSU),
    URA_NEEDS_RIICHI(Claim.URA_DORA),
    RINSHAN_NEEDS_KAN(Claim.RINSHAN),
    CHANKAN_NEEDS_LAST_COPY(Claim.CHANKAN);

    private static final Requirement[] ALL = values();

    private final Claim claim;

    Requirement(Claim claim) {
        this.claim = claim;
    }

    public static Optional<Requirement> unmetBy(Win win) {
        for (Requirement requirement : ALL) {
            if (win.situation().claims().has(requirement.claim) && !requirement.isMetBy(win)) {
                return Optional.of(requirement);
            }
        }
        return Optional.empty();
    }

    public Claim claim() {
        return claim;
    }

    private boolean isMetBy(Win win) {
        return switch (this) {
            case IPPATSU_NEEDS_RIICHI, URA_NEEDS_RIICHI ->
                win.situation().claims().hasAny(Claims.EITHER_RIICHI);
            case RINSHAN_NEEDS_KAN ->
                win.situation().kita() > 0 || win.hand().melds().stream().anyMatch(Meld::isKan);
            // The other three copies are in the kan that was robbed.
            case CHANKAN_NEEDS_LAST_COPY -> TileCounts.of(win.hand().tiles()).count(win.tile()) == 0;
        };
    }
}
