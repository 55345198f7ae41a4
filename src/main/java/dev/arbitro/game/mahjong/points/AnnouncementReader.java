package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.parsing.ClaimCollector;
import dev.arbitro.game.mahjong.parsing.HanSources;
import dev.arbitro.game.mahjong.parsing.HouseSwitch;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.YakuClash;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Collects a win as it is called out: {@code riichi tsumo pinfu dora 1}. Han, fu and a limit may stand beside it. */
final class AnnouncementReader {
    private static final Map<Keyword, Bonus> BONUSES = Map.of(
            Keyword.DORA,
            Bonus.DORA,
            Keyword.URA,
            Bonus.URA_DORA,
            Keyword.AKA,
            Bonus.AKA_DORA,
            Keyword.KITA,
            Bonus.KITA);
    private static final Set<HanSource> VALUE_TRIPLETS =
            Set.of(Yaku.HAKU, Yaku.HATSU, Yaku.CHUN, Yaku.SEAT_WIND, Yaku.ROUND_WIND);

    private final ClaimCollector claims;
    private final Map<HanSource, Word> yaku = new LinkedHashMap<>();
    private final Map<Bonus, Once<Integer>> bonuses = new EnumMap<>(Bonus.class);
    private final List<Word> yakuhai = new ArrayList<>();
    private final Once<Boolean> open = new Once<>();
    private final Once<Integer> han = new Once<>();
    private final Once<Integer> fu = new Once<>();
    private final Once<Limit> limit = new Once<>();

    AnnouncementReader(ClaimCollector claims) {
        this.claims = claims;
    }

    /** A text announces a win if it names a yaku; or if it gives no size, and names anything else that adds han. */
    static boolean isAnnouncement(List<Term> terms) {
        boolean hasSize = hasSize(terms);
        for (Term term : terms) {
            if (yakuOf(term).isPresent() || (!hasSize && addsHan(term))) {
                return true;
            }
        }
        return false;
    }

    /** Beside a size, "open tanyao" is the house rule. With none, it is the yaku of an open hand. */
    static List<Term> withOpenTanyao(List<Term> terms) {
        if (hasSize(terms)) {
            return terms;
        }
        return terms.stream()
                .flatMap(term -> isOpenTanyao(term)
                        ? Stream.<Term>of(
                                new Term.Flag(term.word(), Keyword.OPEN, true),
                                new Term.NamedYaku(term.word(), Yaku.TANYAO))
                        : Stream.of(term))
                .toList();
    }

    /** The two words alone, with no "on" or "off" after them. */
    private static boolean isOpenTanyao(Term term) {
        return term instanceof Term.HouseRule rule
                && rule.position() == HouseSwitch.ON
                && term.word().lower().matches("\\p{L}+\\Wtanyao|tanyao\\W\\p{L}+");
    }

    private static boolean hasSize(List<Term> terms) {
        for (Term term : terms) {
            if (term instanceof Term.NamedLimit || isHan(term)) {
                return true;
            }
        }
        return false;
    }

    private static boolean addsHan(Term term) {
        return term instanceof Term.Flag flag
                ? flag.namesMenzenTsumo() || flag.keyword() == Keyword.YAKUHAI
                : term instanceof Term.Count count && BONUSES.containsKey(count.keyword());
    }

    private static boolean isHan(Term term) {
        return term instanceof Term.Count count
                ? count.keyword() == Keyword.HAN
                : term instanceof Term.Digits && SizeReader.isBelowAnyFu(term.word());
    }

    /** With no tiles, a bare {@code tenhou} is the rule set. */
    static boolean isUsed(Term term) {
        if (term instanceof Term.Flag flag) {
            return flag.keyword() != Keyword.TENHOU
                    || TableOptions.presetNamed(term.word().lower()).isEmpty();
        }
        return term instanceof Term.NamedYaku || addsHan(term);
    }

    private static Optional<HanSource> yakuOf(Term term) {
        if (term instanceof Term.Flag flag && flag.holds() && isUsed(flag)) {
            return HanSources.named(Ids.of(flag.keyword()));
        }
        return term instanceof Term.NamedYaku named ? Optional.of(named.yaku()) : Optional.empty();
    }

    static int valueTripletsIn(Collection<HanSource> named) {
        return (int) named.stream().filter(VALUE_TRIPLETS::contains).count();
    }

    void accept(Term term) {
        yakuOf(term).ifPresent(named -> yaku.putIfAbsent(named, term.word()));
        if (term instanceof Term.Flag flag) {
            readFlag(flag);
        } else if (term instanceof Term.Count count) {
            readCount(count);
        } else if (term instanceof Term.NamedLimit named) {
            limit.set(named.limit(), term.word());
        } else if (term instanceof Term.Digits) {
            Keyword unit = isHan(term) ? Keyword.HAN : Keyword.FU;
            readCount(new Term.Count(term.word(), unit, unit.countIn(term.word())));
        }
    }

    private void readFlag(Term.Flag flag) {
        if (flag.keyword() == Keyword.OPEN || flag.keyword() == Keyword.CLOSED) {
            open.set(flag.keyword() == Keyword.OPEN, flag.word());
        } else if (flag.namesMenzenTsumo()) {
            open.set(false, flag.word());
        } else if (flag.keyword() == Keyword.YAKUHAI && flag.holds()) {
            yakuhai.add(flag.word());
        }
    }

    private void readCount(Term.Count count) {
        Bonus bonus = BONUSES.get(count.keyword());
        if (bonus != null) {
            bonuses.computeIfAbsent(bonus, any -> new Once<>()).set(count.count(), count.word());
        }
        switch (count.keyword()) {
            case HAN -> han.set(count.count(), count.word());
            case FU -> fu.set(count.count(), count.word());
            case URA -> claims.add(Claim.URA_DORA, count.word());
            default -> {}
        }
    }

    /** Refuses what cannot be true under any rule set. */
    PointsQuery.Announced size(TableOptions table) {
        List<Award> counts = new ArrayList<>();
        bonuses.forEach(
                (bonus, count) -> counts.add(new Award(bonus, count.get().orElseThrow())));
        // In "yakuhai haku", the second word only says which one the first was.
        int unnamed = Math.max(0, yakuhai.size() - valueTripletsIn(yaku.keySet()));
        boolean isTsumo = claims.claims().hasAny(Claims.SELF_DRAWN);
        AnnouncedWin win = new AnnouncedWin(
                List.copyOf(yaku.keySet()), unnamed, counts, !open.get().orElse(false), isTsumo);
        PointsQuery.Announced size = new PointsQuery.Announced(win, fu.get());
        List<RiichiRules> ruleSets =
                RulePreset.allFor(table.players()).stream().map(table::rules).toList();
        checkYaku(win, ruleSets.get(0));
        checkYakuhai(win, ruleSets.get(0));
        checkRiichi(win);
        checkFu(size);
        checkSum(size, ruleSets);
        return size;
    }

    /** An unnamed triplet of honours clashes with whatever a triplet of white dragons does. */
    private void checkYaku(AnnouncedWin win, RiichiRules rules) {
        Map<HanSource, Word> words = new LinkedHashMap<>(yaku);
        if (win.yakuhai() > 0 && valueTripletsIn(win.yaku()) == 0) {
            words.put(Yaku.HAKU, yakuhai.get(0));
        }
        AnnouncedWin checked =
                new AnnouncedWin(List.copyOf(words.keySet()), 0, win.bonuses(), win.closed(), win.tsumo());
        Optional<YakuClash> clash = YakuClash.in(checked, rules);
        if (clash.isPresent()) {
            List<Word> parties = new ArrayList<>(clash.get().parties().stream()
                    .map(party -> requireNonNull(words.get(party)))
                    .toList());
            if (parties.size() == 1 && clash.get().reason() != YakuClash.Reason.NO_CHARACTERS) {
                parties.add(open.word().orElseThrow());
            }
            throw contradiction(parties, WORDS.say("clash." + Ids.of(clash.get().reason())));
        }
    }

    /** The named yaku fit together, so a clash that is left means too many unnamed triplets. */
    private void checkYakuhai(AnnouncedWin win, RiichiRules rules) {
        Optional<YakuClash> clash = win.yakuhai() == 0 ? Optional.empty() : YakuClash.in(win, rules);
        if (clash.isPresent()) {
            throw wrong(
                    yakuhai.get(yakuhai.size() - 1),
                    WORDS.say("clash." + Ids.of(clash.get().reason())));
        }
    }

    private void checkRiichi(AnnouncedWin win) {
        for (Requirement needed : List.of(Requirement.IPPATSU_NEEDS_RIICHI, Requirement.URA_NEEDS_RIICHI)) {
            if (claims.claims().has(needed.claim()) && !claims.claims().hasAny(Claims.EITHER_RIICHI)) {
                Word word = claims.wordFor(needed.claim());
                throw TermRefusals.of(CommonError.CONTRADICTION, word, "requirement." + Ids.of(needed))
                        .withRepair(() -> win.closed() ? Fix.of("riichi " + word.source()) : Fix.dropping(word))
                        .toException();
            }
        }
    }

    private void checkFu(PointsQuery.Announced size) {
        Optional<Integer> fixed = size.win().fixedFu();
        int typed = size.fu();
        if (fixed.isPresent() && fixed.get() != typed) {
            throw wrong(fu.word().orElseThrow(), WORDS.say("announced.fixed-fu", fixed.get()));
        }
        if (fixed.isEmpty() && typed <= Fu.SEVEN_PAIRS) {
            throw wrong(fu.word().orElseThrow(), WORDS.say("announced.needs." + typed));
        }
    }

    private void checkSum(PointsQuery.Announced size, List<RiichiRules> ruleSets) {
        Text sum =
                size.win().isYakuman() ? Text.of("yakuman") : Text.of(size.win().han(ruleSets.get(0)) + " han");
        if (han.get().isPresent()
                && ruleSets.stream()
                        .noneMatch(rules -> size.win().han(rules) == han.get().get())) {
            throw wrong(han.word().orElseThrow(), WORDS.say("announced.sum", sum));
        }
        if (limit.get().isPresent()
                && ruleSets.stream()
                        .noneMatch(rules -> size.value(rules).limit().equals(limit.get()))) {
            throw wrong(limit.word().orElseThrow(), WORDS.say("announced.sum", sum));
        }
    }

    private static RefusalException wrong(Word word, Text why) {
        return contradiction(List.of(word), why);
    }

    /** The fault stands at the last of the words, and the player can drop any of them. */
    private static RefusalException contradiction(List<Word> parties, Text why) {
        List<Word> words = parties.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Word::position))
                .toList();
        Text quoted = Text.and(words.stream().map(Word::quoted).toList());
        Text reason = words.size() == 1
                ? WORDS.say("announced.wrong", quoted, why)
                : TermRefusals.WORDS.say("conflict", quoted, why);
        return Refusal.of(CommonError.CONTRADICTION, words.get(words.size() - 1).position(), reason)
                .withRepairs(() -> words.stream()
                        .map(word -> Fix.choice(
                                TermRefusals.WORDS.say("button.without", word.quoted()),
                                Fix.dropping(word).line()))
                        .toList())
                .toException();
    }
}
