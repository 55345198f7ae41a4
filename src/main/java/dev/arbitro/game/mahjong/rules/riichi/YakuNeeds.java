package dev.arbitro.game.mahjong.rules.riichi;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a yaku asks of a hand, as far as that can rule out another yaku. It judges a win that is announced with no tiles.
 *
 * @param runs how many of the four sets must be runs
 * @param triplets how many must be triplets or kans
 */
record YakuNeeds(int runs, int triplets, Set<Part> needed, Set<Part> forbidden) {

    /** Something that a hand may hold. */
    enum Part {
        SET,
        SIMPLE,
        TERMINAL,
        HONOUR,
        WIND,
        THREE_SUITS,
        /** A set with neither a terminal nor an honour. */
        INNER_SET
    }

    private static final YakuNeeds NOTHING = new YakuNeeds(0, 0, Set.of(), Set.of());

    static YakuNeeds of(HanSource source) {
        if (source instanceof Yaku yaku) {
            return ofYaku(yaku);
        }
        return source instanceof Yakuman yakuman ? ofYakuman(yakuman) : NOTHING;
    }

    private static YakuNeeds ofYaku(Yaku yaku) {
        return switch (yaku) {
            case RIICHI, DOUBLE_RIICHI, IPPATSU, MENZEN_TSUMO, HAITEI, HOUTEI, RINSHAN, CHANKAN, RENHOU -> NOTHING;
            case PINFU, RYANPEIKOU -> runs(4);
            case TANYAO -> NOTHING.with(Part.SIMPLE).without(Part.TERMINAL, Part.HONOUR);
            case IIPEIKOU -> runs(2);
            case HAKU, HATSU, CHUN -> triplets(1).with(Part.HONOUR);
            case SEAT_WIND, ROUND_WIND -> triplets(1).with(Part.HONOUR, Part.WIND);
            case CHIITOITSU -> NOTHING.without(Part.SET);
            case TOITOI -> triplets(4);
            case SANANKOU, SANKANTSU -> triplets(3);
            case SANSHOKU_DOUJUN -> runs(3).with(Part.THREE_SUITS);
            case SANSHOKU_DOUKOU -> triplets(3).with(Part.THREE_SUITS);
            case ITTSU -> runs(3).with(Part.TERMINAL, Part.INNER_SET);
            case CHANTA -> runs(1).with(Part.TERMINAL, Part.HONOUR).without(Part.INNER_SET);
            case HONROUTOU -> NOTHING.with(Part.HONOUR).without(Part.SIMPLE);
            case SHOUSANGEN -> triplets(2).with(Part.HONOUR);
            case JUNCHAN -> runs(1).with(Part.TERMINAL).without(Part.HONOUR, Part.INNER_SET);
            case HONITSU -> NOTHING.with(Part.HONOUR).without(Part.THREE_SUITS);
            case CHINITSU -> NOTHING.without(Part.HONOUR, Part.THREE_SUITS);
        };
    }

    private static YakuNeeds ofYakuman(Yakuman yakuman) {
        return switch (yakuman) {
            case TENHOU, CHIIHOU -> NOTHING;
            case KOKUSHI, KOKUSHI_13 ->
                NOTHING.with(Part.TERMINAL, Part.HONOUR, Part.THREE_SUITS).without(Part.SET, Part.SIMPLE);
            case SUUANKOU, SUUANKOU_TANKI, SUUKANTSU -> triplets(4);
            case DAISANGEN -> triplets(3).with(Part.HONOUR);
            case SHOUSUUSHII -> triplets(3).with(Part.HONOUR, Part.WIND);
            case DAISUUSHII -> triplets(4).with(Part.HONOUR, Part.WIND);
            case TSUUIISOU -> NOTHING.with(Part.HONOUR, Part.WIND).without(Part.SIMPLE, Part.TERMINAL);
            case CHINROUTOU -> triplets(4).with(Part.TERMINAL).without(Part.SIMPLE, Part.HONOUR);
            case RYUUIISOU -> NOTHING.with(Part.SET, Part.SIMPLE).without(Part.TERMINAL, Part.WIND, Part.THREE_SUITS);
            case CHUUREN, JUNSEI_CHUUREN -> runs(2).with(Part.TERMINAL).without(Part.HONOUR, Part.THREE_SUITS);
        };
    }

    /** Something that one of the two needs and the other forbids. */
    Optional<Part> disputedWith(YakuNeeds other) {
        return Stream.of(Part.values())
                .filter(part -> denies(other, part) || other.denies(this, part))
                .findFirst();
    }

    private boolean denies(YakuNeeds other, Part part) {
        return forbidden.contains(part) && other.needed.contains(part);
    }

    private static YakuNeeds runs(int count) {
        return new YakuNeeds(count, 0, Set.of(Part.SET, Part.SIMPLE), Set.of());
    }

    private static YakuNeeds triplets(int count) {
        return new YakuNeeds(0, count, Set.of(Part.SET), Set.of());
    }

    private YakuNeeds with(Part... parts) {
        Set<Part> all = new HashSet<>(needed);
        all.addAll(List.of(parts));
        return new YakuNeeds(runs, triplets, all, forbidden);
    }

    private YakuNeeds without(Part... parts) {
        return new YakuNeeds(runs, triplets, needed, Set.of(parts));
    }
}
