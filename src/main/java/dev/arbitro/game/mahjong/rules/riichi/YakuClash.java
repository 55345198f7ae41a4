package dev.arbitro.game.mahjong.rules.riichi;

import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Yaku of an announced win that no one hand can have, and why. */
public record YakuClash(Reason reason, List<HanSource> parties) {

    /** The first seven are the {@link YakuNeeds.Part}s, by name: what one yaku needs and the other forbids. */
    public enum Reason {
        SET,
        SIMPLE,
        TERMINAL,
        HONOUR,
        WIND,
        THREE_SUITS,
        INNER_SET,
        REPLACES,
        TOO_MANY_SETS,
        THREE_DRAGONS,
        OPEN_HAND,
        OPEN_TANYAO,
        NEEDS_KAN,
        NEEDS_RUN,
        NO_CHARACTERS
    }

    private static final int SETS = 4;
    private static final List<HanSource> DRAGONS = List.of(Yaku.HAKU, Yaku.HATSU, Yaku.CHUN);
    private static final List<HanSource> WINDS = List.of(Yaku.SEAT_WIND, Yaku.ROUND_WIND);

    /** Each of these has sets of its own, and two of them together would need at least five. */
    private static final List<Set<HanSource>> EXCLUSIVE = List.of(
            Set.of(Yaku.ITTSU, Yaku.SANSHOKU_DOUJUN, Yaku.RYANPEIKOU),
            Set.of(Yakuman.DAISANGEN, Yakuman.SHOUSUUSHII, Yaku.SANSHOKU_DOUKOU),
            Set.of(Yakuman.DAISANGEN, Yakuman.DAISUUSHII, Yakuman.RYUUIISOU));

    public static Optional<YakuClash> in(AnnouncedWin win, RiichiRules rules) {
        List<HanSource> yaku = win.yaku();
        for (int later = 0; later < yaku.size(); later++) {
            HanSource one = yaku.get(later);
            Optional<YakuClash> clash = withTable(one, win, rules).map(reason -> new YakuClash(reason, List.of(one)));
            for (HanSource earlier : yaku.subList(0, later)) {
                clash = clash.or(() ->
                        between(earlier, one, win).map(reason -> new YakuClash(reason, List.of(earlier, one))));
            }
            if (clash.isPresent()) {
                return clash;
            }
        }
        return amongAll(yaku, win.isYakuman() ? 0 : win.yakuhai());
    }

    private static Optional<Reason> withTable(HanSource source, AnnouncedWin win, RiichiRules rules) {
        if (!win.closed() && needsClosedHand(source)) {
            return Optional.of(Reason.OPEN_HAND);
        }
        if (!win.closed() && source == Yaku.TANYAO && !rules.has(RuleOption.OPEN_TANYAO)) {
            return Optional.of(Reason.OPEN_TANYAO);
        }
        boolean lacksCharacterRuns = !rules.players().playsWith(Tile.M2);
        return source == Yaku.SANSHOKU_DOUJUN && lacksCharacterRuns
                ? Optional.of(Reason.NO_CHARACTERS)
                : Optional.empty();
    }

    private static boolean needsClosedHand(HanSource source) {
        return source instanceof Yaku yaku
                ? yaku.han(false) == 0
                : source instanceof Yakuman yakuman && yakuman.needsClosedHand();
    }

    private static Optional<Reason> between(HanSource one, HanSource other, AnnouncedWin win) {
        boolean isSameClass = one.getClass() == other.getClass();
        boolean isHigherForm =
                one.higherForms().contains(other) || other.higherForms().contains(one);
        // Players call "riichi, double riichi", and name the yaku inside a yakuman. Neither is a fault.
        if (isSameClass && isHigherForm && one != Yaku.RIICHI && other != Yaku.RIICHI) {
            return Optional.of(Reason.REPLACES);
        }
        YakuNeeds first = YakuNeeds.of(one);
        YakuNeeds second = YakuNeeds.of(other);
        boolean areExclusive = EXCLUSIVE.stream().anyMatch(group -> group.contains(one) && group.contains(other));
        if (areExclusive || Math.max(first.runs() + second.triplets(), second.runs() + first.triplets()) > SETS) {
            return Optional.of(Reason.TOO_MANY_SETS);
        }
        return first.disputedWith(second)
                .map(part -> Reason.valueOf(part.name()))
                .or(() -> withWinningTile(one, other, win))
                .or(() -> withWinningTile(other, one, win));
    }

    /** A replacement tile follows a kan or a kita, and a robbed tile is the last copy, which only a run can use. */
    private static Optional<Reason> withWinningTile(HanSource way, HanSource shape, AnnouncedWin win) {
        YakuNeeds needs = YakuNeeds.of(shape);
        boolean hasNoSets = needs.forbidden().contains(YakuNeeds.Part.SET);
        if (way == Yaku.RINSHAN && win.count(Bonus.KITA) == 0 && (hasNoSets || needs.runs() == SETS)) {
            return Optional.of(Reason.NEEDS_KAN);
        }
        boolean hasNoRun = shape == Yaku.CHIITOITSU || shape == Yaku.HONROUTOU || needs.triplets() == SETS;
        return way == Yaku.CHANKAN && hasNoRun ? Optional.of(Reason.NEEDS_RUN) : Optional.empty();
    }

    /** Yaku that fit in pairs may still need more than four sets together. */
    private static Optional<YakuClash> amongAll(List<HanSource> yaku, int yakuhai) {
        List<HanSource> namedDragons = DRAGONS.stream().filter(yaku::contains).toList();
        int valueHan = namedDragons.size()
                + yakuhai
                + (int) WINDS.stream().filter(yaku::contains).count();
        // Winds give at most two han, and one triplet can give both. The other han must come from dragons.
        int dragons = Math.max(
                Math.max(namedDragons.size(), valueHan - WINDS.size()), yaku.contains(Yaku.SHOUSANGEN) ? 2 : 0);
        if (dragons >= DRAGONS.size() && !yaku.contains(Yakuman.DAISANGEN)) {
            return Optional.of(new YakuClash(Reason.THREE_DRAGONS, namedDragons));
        }
        int winds = valueHan > dragons || WINDS.stream().anyMatch(yaku::contains) ? 1 : 0;
        int numbers = yaku.contains(Yaku.SANSHOKU_DOUKOU) ? 3 : 0;
        int runs = yaku.stream().mapToInt(one -> YakuNeeds.of(one).runs()).max().orElse(0);
        int repeatedRun = runs == 3 && yaku.contains(Yaku.IIPEIKOU) ? 1 : 0;
        List<HanSource> withSets = yaku.stream()
                .filter(one -> YakuNeeds.of(one).needed().contains(YakuNeeds.Part.SET))
                .toList();
        return dragons + winds + numbers + runs + repeatedRun > SETS
                ? Optional.of(new YakuClash(Reason.TOO_MANY_SETS, withSets))
                : Optional.empty();
    }
}
