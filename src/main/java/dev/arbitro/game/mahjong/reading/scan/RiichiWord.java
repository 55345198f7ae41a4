package dev.arbitro.game.mahjong.reading.scan;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import java.util.Optional;

/** The words of riichi mahjong, by meaning. Arbitro itself writes each as its id. */
public enum RiichiWord implements Meaning {
    RIICHI,
    DOUBLE_RIICHI,
    IPPATSU,
    HAITEI,
    HOUTEI,
    RINSHAN,
    CHANKAN,
    TENHOU,
    CHIIHOU,
    RENHOU,
    DAMA,
    /** Of the wall, or else of the hand. */
    LAST_TILE,
    DORA,
    URA,
    /** Beside {@code DORA} or {@code URA}: the word leaves no doubt that its tiles are indicators. */
    INDICATOR,
    AKA,
    KITA,
    /** A triplet of dragons or of one's winds, without saying which. */
    YAKUHAI,
    PLAYERS,
    HONBA,
    STICKS,
    HAN,
    FU,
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

    /** What the word says about the win by standing in the text. */
    public Optional<Claim> claim() {
        return compareTo(RENHOU) <= 0 ? Optional.of(Claim.valueOf(name())) : Optional.empty();
    }

    /** Whether a number goes with it, before or after. */
    public boolean isCounted() {
        return compareTo(DORA) >= 0 && compareTo(FU) <= 0;
    }

    /** Whether it counts something that adds han, and alone is one of them. */
    public boolean addsHan() {
        return compareTo(DORA) >= 0 && compareTo(YAKUHAI) <= 0;
    }

    public boolean isSize() {
        return this == HAN || this == FU;
    }

    public boolean takes(long count) {
        return count >= minCount() && count <= maxCount();
    }

    /** Refuses what was typed as this word's count. */
    public Refusal outOfRange(Word typed) {
        return Options.badValue(Ids.of(this), typed, Bundle.CORE.say("option.range", minCount(), maxCount()));
    }

    private int minCount() {
        return switch (this) {
            case HAN -> 1;
            case FU -> Fu.BASE;
            case PLAYERS -> Players.THREE.count();
            default -> 0;
        };
    }

    private int maxCount() {
        return switch (this) {
            // Four concealed kans of honours come to this.
            case FU -> 170;
            case DORA, URA, AKA -> 40;
            case KITA -> Tile.COPIES;
            case YAKUHAI -> 8;
            case PLAYERS -> Players.FOUR.count();
            default -> 99;
        };
    }
}
