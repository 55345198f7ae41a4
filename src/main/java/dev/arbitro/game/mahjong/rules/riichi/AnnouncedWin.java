package dev.arbitro.game.mahjong.rules.riichi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A win as it is called out at the table, with no tiles: "riichi, tsumo, pinfu, dora 1". The yaku are taken as true;
 * {@link YakuClash} says whether they can be.
 *
 * @param yaku each once, in the order named
 * @param yakuhai the triplets of dragons or winds that were counted but not named
 * @param bonuses the dora of each kind
 */
public record AnnouncedWin(List<HanSource> yaku, int yakuhai, List<Award> bonuses, boolean closed, boolean tsumo) {
    private static final int USUAL_FU = 30;
    private static final int USUAL_CLOSED_RON_FU = 40;

    /** What it scores, apart from the unnamed {@link #yakuhai}. Nothing if it has no yaku. */
    public List<Award> awards(RiichiRules rules) {
        if (isYakuman()) {
            return yaku.stream()
                    .flatMap(one -> one instanceof Yakuman yakuman
                            ? Stream.of(new Award(one, yakuman.multiple(rules)))
                            : Stream.empty())
                    .toList();
        }
        List<Award> awards = new ArrayList<>();
        Stream.of(Yaku.values()).filter(this::scores).forEach(one -> awards.add(new Award(one, one.han(closed))));
        if (!awards.isEmpty() || yakuhai > 0) {
            bonuses.stream().filter(bonus -> counts(bonus, rules)).forEach(awards::add);
        }
        boolean isRenhou = yaku.contains(Yaku.RENHOU) && rules.has(RuleOption.RENHOU);
        int renhou = Yaku.RENHOU.closedHan();
        return isRenhou && Award.sum(awards) + yakuhai <= renhou ? List.of(new Award(Yaku.RENHOU, renhou)) : awards;
    }

    public boolean isYakuman() {
        return yaku.stream().anyMatch(Yakuman.class::isInstance);
    }

    /** The han, or for a yakuman the multiples. 0 without a yaku. */
    public int han(RiichiRules rules) {
        List<Award> awards = awards(rules);
        return Award.sum(awards) + (standsAlone(awards) ? 0 : yakuhai);
    }

    /** The fu that pinfu or seven pairs leave no choice about. */
    public Optional<Integer> fixedFu() {
        if (yaku.contains(Yaku.PINFU)) {
            return Optional.of(tsumo ? Fu.BASE : USUAL_FU);
        }
        return yaku.contains(Yaku.CHIITOITSU) ? Optional.of(Fu.SEVEN_PAIRS) : Optional.empty();
    }

    /** The fixed fu, or else the commonest for that way of winning. */
    public int likeliestFu() {
        return fixedFu().orElse(closed && !tsumo ? USUAL_CLOSED_RON_FU : USUAL_FU);
    }

    public Value value(int fu, RiichiRules rules) {
        int han = han(rules);
        if (han == 0) {
            return new Value(0);
        }
        return isYakuman() ? Value.ofYakuman(han, rules) : Value.of(han, fu, rules);
    }

    public int count(Bonus bonus) {
        return bonuses.stream()
                .filter(award -> award.hanSource() == bonus)
                .mapToInt(Award::worth)
                .sum();
    }

    public AnnouncedWin opened() {
        return new AnnouncedWin(yaku, yakuhai, bonuses, false, tsumo);
    }

    public AnnouncedWin withDora(int count) {
        Stream<Award> others = bonuses.stream().filter(award -> award.hanSource() != Bonus.DORA);
        return new AnnouncedWin(
                yaku,
                yakuhai,
                Stream.concat(Stream.of(new Award(Bonus.DORA, count)), others).toList(),
                closed,
                tsumo);
    }

    private boolean standsAlone(List<Award> awards) {
        return isYakuman() || awards.stream().anyMatch(award -> award.hanSource() == Yaku.RENHOU);
    }

    private boolean scores(Yaku one) {
        return switch (one) {
            case MENZEN_TSUMO -> closed && tsumo;
            case RIICHI -> yaku.contains(one) && !yaku.contains(Yaku.DOUBLE_RIICHI);
            case RENHOU -> false;
            default -> yaku.contains(one);
        };
    }

    private static boolean counts(Award bonus, RiichiRules rules) {
        return bonus.worth() > 0 && (bonus.hanSource() != Bonus.AKA_DORA || rules.has(RuleOption.RED_FIVES));
    }
}
