package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words of the mahjong grammar, by meaning. Arbitro itself writes each as its id. */
public enum Keyword implements Meaning {
    CHI,
    PON,
    KAN,
    ANKAN,
    OPEN,
    CLOSED,
    PAIR,
    TRIPLET,
    WIN,

    RON(Claim.RON),
    TSUMO(Claim.TSUMO),
    RIICHI(Claim.RIICHI),
    DOUBLE_RIICHI(Claim.DOUBLE_RIICHI),
    IPPATSU(Claim.IPPATSU),
    HAITEI(Claim.HAITEI),
    HOUTEI(Claim.HOUTEI),
    RINSHAN(Claim.RINSHAN),
    CHANKAN(Claim.CHANKAN),
    TENHOU(Claim.TENHOU),
    CHIIHOU(Claim.CHIIHOU),
    RENHOU(Claim.RENHOU),
    DEALER(Claim.DEALER),
    NON_DEALER(Claim.NON_DEALER),
    DAMA,

    SEAT,
    ROUND,
    /** Before a wind it names the seat, and is otherwise filler. */
    I_AM,
    /** Before the discarder, who does not matter to the score. */
    FROM,

    DORA,
    URA,
    AKA,
    KITA,
    PLAYERS,
    HONBA,
    STICKS,
    HAN,
    FU,
    TIMES,

    SANMA,
    DISCARDS,
    /** A triplet of dragons or of one's winds, without saying which. */
    YAKUHAI,
    /** Asks for the long form of the reply. */
    DETAILS,
    /** Before the {@link UnusedWords}. */
    UNUSED,
    RULES,
    KUITAN,
    KIRIAGE,
    NOT,
    ON,
    OFF,
    ANY,
    FILLER;

    private final @Nullable Claim claim;

    Keyword() {
        this.claim = null;
    }

    Keyword(Claim claim) {
        this.claim = claim;
    }

    /** What the word says about the win by standing in the text. */
    public Optional<Claim> claim() {
        return Optional.ofNullable(claim);
    }

    /** Whether a number goes with it, before or after. */
    boolean isCounted() {
        return compareTo(DORA) >= 0 && compareTo(FU) <= 0;
    }

    int minCount() {
        return switch (this) {
            case HAN -> 1;
            case FU -> Fu.BASE;
            case PLAYERS -> Players.THREE.count();
            default -> 0;
        };
    }

    public boolean takes(int count) {
        return count >= minCount() && count <= maxCount();
    }

    int maxCount() {
        return switch (this) {
            // Four concealed kans of honours come to this.
            case FU -> 170;
            case DORA, URA, AKA -> 40;
            case KITA -> Tile.COPIES;
            case PLAYERS -> Players.FOUR.count();
            default -> 99;
        };
    }

    /** The count that digits give for this word. It refuses one that is out of range. */
    public int countIn(Word digits) {
        return Options.number(id(), digits, minCount(), maxCount());
    }

    String id() {
        return Ids.of(this);
    }
}
