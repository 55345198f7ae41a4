package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.reading.check.CheckedWin;
import dev.arbitro.game.mahjong.reading.group.CountGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.YakuClash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a win as it is called out: {@code riichi tsumo pinfu dora 1}. Han, fu and a limit may stand beside it. */
final class Announcement {
    private static final Map<RiichiWord, Bonus> BONUSES = new EnumMap<>(Map.of(
            RiichiWord.DORA,
            Bonus.DORA,
            RiichiWord.URA,
            Bonus.URA_DORA,
            RiichiWord.AKA,
            Bonus.AKA_DORA,
            RiichiWord.KITA,
            Bonus.KITA));

    private final CheckedWin checked;
    private final CountGrammar counts;
    private final Map<HanSource, Word> yaku = new LinkedHashMap<>();
    private final Optional<Word> menzenTsumo;

    Announcement(CheckedWin checked) {
        this.checked = checked;
        this.counts = checked.parts().counts();
        Map<HanSource, Word> named = new HashMap<>(checked.parts().yaku().named());
        menzenTsumo = Optional.ofNullable(named.remove(Yaku.MENZEN_TSUMO));
        checked.parts()
                .yaku()
                .claims()
                .forEach((claim, word) ->
                        named.put(YakuName.withId(Ids.of(claim)).orElseThrow(), word));
        if (checked.situation().claims().has(Claim.RIICHI) && !named.containsKey(Yaku.DOUBLE_RIICHI)) {
            // Only the table may have said so.
            named.putIfAbsent(Yaku.RIICHI, checked.wordFor(Claim.RIICHI));
        }
        named.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> entry.getValue().position()))
                .forEach(entry -> yaku.put(entry.getKey(), entry.getValue()));
    }

    boolean namesYaku() {
        return !yaku.isEmpty();
    }

    boolean addsHan() {
        return menzenTsumo.isPresent()
                || BONUSES.keySet().stream()
                        .anyMatch(word -> counts.of(word).get().isPresent())
                || extraHan().isPresent();
    }

    /** The first word that counts dora or unnamed triplets. Beside a size, kita only say that three play. */
    Optional<Word> extraHan() {
        return Stream.of(RiichiWord.values())
                .filter(word -> word.addsHan()
                        && word != RiichiWord.KITA
                        && counts.of(word).get().orElse(0) > 0)
                .flatMap(word -> counts.of(word).word().stream())
                .findFirst();
    }

    /** Refuses what cannot be true under any rule set. */
    PointsQuery.Size size(TypedSize typed) {
        List<Award> bonuses = new ArrayList<>();
        BONUSES.forEach(
                (word, bonus) -> counts.of(word).get().ifPresent(count -> bonuses.add(new Award(bonus, count))));
        // In "yakuhai haku", the second word only says which one the first was.
        int unnamed =
                Math.max(0, counts.of(RiichiWord.YAKUHAI).get().orElse(0) - PointsQuery.valueTripletsIn(yaku.keySet()));
        boolean isOpen = checked.parts().way().open().is(true);
        if (isOpen && menzenTsumo.isPresent()) {
            throw contradiction(List.of(menzenTsumo.get(), openWord()), "clash.open-hand");
        }
        Claims claims = checked.situation().claims();
        AnnouncedWin win = new AnnouncedWin(
                List.copyOf(yaku.keySet()), unnamed, bonuses, !isOpen, claims.hasAny(Claims.SELF_DRAWN));
        PointsQuery.Announced size = new PointsQuery.Announced(win, typed.fu().get());
        TableOptions table = checked.table();
        List<RiichiRules> ruleSets =
                RulePreset.allFor(table.players()).stream().map(table::rules).toList();
        checkYaku(win, ruleSets.get(0));
        if (checked.isAtTable() && fallsShort(size, typed, ruleSets)) {
            return typed.size(checked.parts().input());
        }
        for (Requirement needed : List.of(Requirement.IPPATSU_NEEDS_RIICHI, Requirement.URA_NEEDS_RIICHI)) {
            if (claims.has(needed.claim()) && !claims.hasAny(Claims.EITHER_RIICHI)) {
                throw checked.lacking(needed, win.closed()).toException();
            }
        }
        checkFu(size, typed);
        if (onlyExplainsFu(win) && typed.limit().get().isEmpty() && fallsShort(size, typed, ruleSets)) {
            return new PointsQuery.Counted(typed.han().get().orElseThrow(), Optional.of(size.fu()));
        }
        checkSum(size, typed, ruleSets);
        return size;
    }

    /** In {@code chiitoitsu 4 han}, the yaku is named for the fu that it fixes, and is no list of the han. */
    private boolean onlyExplainsFu(AnnouncedWin win) {
        return yaku.size() == 1
                && win.fixedFu().isPresent()
                && extraHan().isEmpty()
                && win.bonuses().isEmpty();
    }

    /** A table calls out the size with only some of the yaku, as in {@code mangan, riichi}. The size then stands. */
    private static boolean fallsShort(PointsQuery.Announced size, TypedSize typed, List<RiichiRules> ruleSets) {
        return ruleSets.stream()
                .allMatch(rules -> typed.limit()
                        .get()
                        .map(name -> size.value(rules).basicPoints()
                                < Value.of(name.limit()).basicPoints())
                        .orElseGet(() -> !size.win().isYakuman()
                                && size.win().han(rules) < typed.han().get().orElse(0)));
    }

    /** An unnamed triplet of honours clashes with whatever a triplet of white dragons does. */
    private void checkYaku(AnnouncedWin win, RiichiRules rules) {
        Optional<Word> yakuhai = counts.of(RiichiWord.YAKUHAI).word();
        Map<HanSource, Word> words = new LinkedHashMap<>(yaku);
        if (win.yakuhai() > 0 && PointsQuery.valueTripletsIn(win.yaku()) == 0) {
            words.put(Yaku.HAKU, yakuhai.orElseThrow());
        }
        AnnouncedWin named = new AnnouncedWin(List.copyOf(words.keySet()), 0, win.bonuses(), win.closed(), win.tsumo());
        YakuClash.in(named, rules).ifPresent(clash -> {
            List<Word> parties =
                    new ArrayList<>(clash.parties().stream().map(words::get).toList());
            if (parties.size() == 1 && clash.reason() != YakuClash.Reason.NO_CHARACTERS) {
                parties.add(openWord());
            }
            throw contradiction(parties, "clash." + Ids.of(clash.reason()));
        });
        // The named yaku fit together, so a clash that is left means too many unnamed triplets.
        YakuClash.in(win, rules).filter(clash -> win.yakuhai() > 0).ifPresent(clash -> {
            throw contradiction(List.of(yakuhai.orElseThrow()), "clash." + Ids.of(clash.reason()));
        });
    }

    private Word openWord() {
        return checked.parts().way().open().word().orElseThrow();
    }

    private static void checkFu(PointsQuery.Announced size, TypedSize typed) {
        Optional<Integer> fixed = size.win().fixedFu();
        if (fixed.isPresent() ? fixed.get() != size.fu() : size.fu() <= Fu.SEVEN_PAIRS) {
            String key = fixed.isPresent() ? "announced.fixed-fu" : "announced.needs." + size.fu();
            throw contradiction(List.of(typed.fu().word().orElseThrow()), key, fixed.orElse(0));
        }
    }

    /** The player has usually left out a yaku or the dora, so the offer keeps the size and drops the names. */
    private void checkSum(PointsQuery.Announced size, TypedSize typed, List<RiichiRules> ruleSets) {
        Optional<Word> wrongHan = typed.han()
                .wordIf(count -> ruleSets.stream().noneMatch(rules -> size.win().han(rules) == count));
        Word word = wrongHan.or(() -> typed.limit()
                        .wordIf(name -> ruleSets.stream()
                                .noneMatch(rules -> size.value(rules).limit().equals(Optional.of(name.limit())))))
                .orElse(null);
        if (word == null) {
            return;
        }
        Optional<Integer> han = wrongHan.flatMap(wrong -> typed.han().get());
        PointsQuery.Size kept =
                han.isPresent() ? new PointsQuery.Counted(han.get(), Optional.of(size.fu())) : typed.named();
        Claims claims = checked.situation().claims().with(size.win().tsumo() ? Claim.TSUMO : Claim.RON);
        Text label = han.isPresent() ? WORDS.say("size.typed", han.get(), size.fu()) : word.quoted();
        Text sum = Text.of(size.win().isYakuman() ? "yakuman" : size.win().han(ruleSets.get(0)) + " han");
        throw Refusal.of(
                        CommonError.CONTRADICTION,
                        checked.parts().input().end(),
                        WORDS.say("announced.sum", sum, word.quoted()))
                .withRepair(() -> Fix.choice(label, new PointsQuery(kept, claims, checked.table(), false).text()))
                .toException();
    }

    /** The player can drop any of the words. */
    private static RefusalException contradiction(List<Word> parties, String key, Object... details) {
        Word[] words = parties.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Word::position))
                .toArray(Word[]::new);
        return TextFaults.conflict(parties, WORDS.say(key, details))
                .withRepairs(() -> TextFaults.without(words))
                .toException();
    }
}
