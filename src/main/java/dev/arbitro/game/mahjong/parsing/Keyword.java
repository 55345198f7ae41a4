package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.game.mahjong.rules.riichi.Claim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link Term} is about. Each is spelled as its id or as one of its aliases; a colon means it takes a value. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
public enum Keyword {
    TILES,
    WINNING_TILE,
    ROUND_BRACKETS,
    SQUARE_BRACKETS,
    UNKNOWN,

    CHI("chi:", "chii:", "chow:"),
    PON("pon:", "pung:"),
    KAN("kan:", "kong:", "minkan:"),
    ANKAN("ankan:"),

    RON(Claim.RON, "ron"),
    TSUMO(Claim.TSUMO, "tsumo"),
    RIICHI(Claim.RIICHI, "riichi", "reach"),
    DOUBLE_RIICHI(Claim.DOUBLE_RIICHI, "double-riichi", "double-reach", "doppio-riichi", "daburi"),
    IPPATSU(Claim.IPPATSU, "ippatsu"),
    HAITEI(Claim.HAITEI, "haitei"),
    HOUTEI(Claim.HOUTEI, "houtei"),
    RINSHAN(Claim.RINSHAN, "rinshan"),
    CHANKAN(Claim.CHANKAN, "chankan"),
    TENHOU(Claim.TENHOU, "tenhou"),
    CHIIHOU(Claim.CHIIHOU, "chiihou"),
    RENHOU(Claim.RENHOU, "renhou"),
    DEALER(Claim.DEALER, "dealer", "mazziere", "oya"),
    NON_DEALER(Claim.NON_DEALER, "non-dealer", "nondealer", "non-mazziere"),

    SEAT("seat:", "posto:"),
    ROUND("round:", "giro:"),
    DORA("dora:"),
    URA("ura:", "ura-dora:", "uradora:"),
    HONBA("honba:"),
    STICKS("sticks:", "stick:", "bastoncini:"),
    RULES("rules:", "regole:"),
    KUITAN("kuitan:"),
    KIRIAGE("kiriage:");

    public static final Set<Keyword> MELDS = Set.of(CHI, PON, KAN, ANKAN);

    private static final Map<String, Keyword> BY_KEY = byKey();

    private final @Nullable Claim claim;
    private final List<String> spellings;

    Keyword(String... spellings) {
        this.claim = null;
        this.spellings = List.of(spellings);
    }

    Keyword(Claim claim, String... spellings) {
        this.claim = claim;
        this.spellings = List.of(spellings);
    }

    /** The keyword with this spelling, given without its colon. */
    static Keyword of(String key) {
        return BY_KEY.getOrDefault(key, UNKNOWN);
    }

    /** What the word says by standing in the text. */
    public Optional<Claim> claim() {
        return Optional.ofNullable(claim);
    }

    public String spelling() {
        return spellings.get(0);
    }

    boolean takesValue() {
        return !spellings.isEmpty() && spelling().endsWith(":");
    }

    private static Map<String, Keyword> byKey() {
        Map<String, Keyword> byKey = new HashMap<>();
        for (Keyword keyword : values()) {
            for (String spelling : keyword.spellings) {
                byKey.put(spelling.replace(":", ""), keyword);
            }
        }
        return byKey;
    }
}
