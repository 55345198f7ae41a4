package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words of riichi mahjong, by meaning. Arbitro itself writes each as its id. */
public enum RiichiWord implements Meaning {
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
    DAMA,
    /** Of the wall, or else of the hand. */
    LAST_TILE,
    DORA(0, 40),
    URA(0, 40),
    /** Beside {@code DORA} or {@code URA}: the word leaves no doubt that its tiles are indicators. */
    INDICATOR,
    AKA(0, 40),
    KITA(0, Tile.COPIES),
    /** A triplet of dragons or of one's winds, without saying which. */
    YAKUHAI(0, 8),
    PLAYERS(3, 4),
    HONBA(0, 99),
    STICKS(0, 99),
    HAN(1, 99),
    /** Four concealed kans of honours come to the most. */
    FU(Fu.BASE, 170),
    SANMA,
    DISCARDS,
    /** Asks for the long form of the reply. */
    DETAILS,
    /** Before the words that a button switched off. */
    UNUSED,
    RULES,
    KUITAN,
    KIRIAGE,
    /** The house rule, or else the yaku of an open hand. */
    OPEN_TANYAO,
    YES,
    NO,
    ANY;

    private final @Nullable Claim claim;
    private final int minCount;
    private final int maxCount;

    RiichiWord() {
        this(0, 0);
    }

    RiichiWord(Claim claim) {
        this.claim = claim;
        minCount = 0;
        maxCount = 0;
    }

    RiichiWord(int minCount, int maxCount) {
        claim = null;
        this.minCount = minCount;
        this.maxCount = maxCount;
    }

    /** What the word says about the win by standing in the text. */
    public Optional<Claim> claim() {
        return Optional.ofNullable(claim);
    }

    /** Whether a number goes with it, before or after. */
    public boolean isCounted() {
        return maxCount > 0;
    }

    /** Whether it counts something that adds han, and alone is one of them. */
    public boolean addsHan() {
        return this == DORA || this == URA || this == AKA || this == KITA || this == YAKUHAI;
    }

    public boolean isSize() {
        return this == HAN || this == FU;
    }

    public boolean takes(long count) {
        return count >= minCount && count <= maxCount;
    }

    /** Refuses what was typed as this word's count. */
    public Refusal outOfRange(Word typed) {
        return Options.badValue(Ids.of(this), typed, Bundle.CORE.say("option.range", minCount, maxCount));
    }
}
