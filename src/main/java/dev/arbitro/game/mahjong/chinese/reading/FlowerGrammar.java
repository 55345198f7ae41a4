package dev.arbitro.game.mahjong.chinese.reading;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.fan.FanName;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.group.Values;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Flower;
import dev.arbitro.game.mahjong.rules.chinese.Flowers;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes the flowers and seasons. Chinese Official counts them, so {@code flowers:2} is two flowers. Hong Kong asks which
 * they are, so there it is the flower that bears a 2.
 */
final class FlowerGrammar {
    private final Terms terms;
    private final boolean counts;
    private final Map<ChineseWord, Once<Integer>> counted = new EnumMap<>(ChineseWord.class);
    private final Set<Flower> named = EnumSet.noneOf(Flower.class);
    private Optional<Word> word = Optional.empty();

    FlowerGrammar(Terms terms, Family family) {
        this.terms = terms;
        this.counts = family == Family.MCR;
    }

    /** The first phrase that spoke of them. */
    Optional<Word> word() {
        return word;
    }

    /** What was said, or a refusal if it cannot all be true. */
    Flowers flowers() {
        if (word.isEmpty()) {
            return Flowers.NOT_IN_PLAY;
        }
        int typed =
                counted.values().stream().mapToInt(once -> once.get().orElse(0)).sum();
        if (!counts) {
            boolean denies = named.stream()
                    .anyMatch(flower ->
                            counted.containsKey(flower.isSeason() ? ChineseWord.SEASONS : ChineseWord.FLOWERS));
            if (denies) {
                throw TextFaults.of(CommonError.CONTRADICTION, word.get(), "flowers.denied")
                        .toException();
            }
            return Flowers.of(named);
        }
        if (!named.isEmpty() && !counted.isEmpty() && typed != named.size()) {
            throw TextFaults.of(CommonError.CONTRADICTION, word.get(), "flowers.both")
                    .toException();
        }
        if (typed > Flower.ALL.size()) {
            throw TextFaults.of(CommonError.BAD_OPTION, word.get(), "flowers.many")
                    .toException();
        }
        return Flowers.counted(Math.max(typed, named.size()));
    }

    /** Takes one phrase at the cursor. */
    boolean step() {
        Term first = terms.peek();
        Optional<ChineseWord.FlowerName> name = terms.take(ChineseWord.FlowerName.class);
        if (name.isPresent()) {
            named.add(name.get().flower());
            return said(first, name.get());
        }
        if (FanName.is(first, "no-flowers")
                || (first.is(Common.NOT) && kindOf(terms.peek(1)).isPresent())) {
            ChineseWord kind =
                    kindOf(terms.take(Common.NOT) ? terms.peek() : first).orElse(ChineseWord.FLOWERS);
            terms.take();
            return count(first, kind, 0);
        }
        if (numberLeads(0)) {
            terms.take();
            terms.take(Common.TIMES);
            return count(first, kindOf(terms.take()).orElseThrow(), first.count());
        }
        return kindOf(first).isPresent() && wordFirst(terms.take());
    }

    /** Whether a number counts the flowers after it: it does in {@code 2 flowers}, and not in {@code 8 flowers 2}. */
    boolean numberLeads(int ahead) {
        int at = terms.peek(ahead + 1).is(Common.TIMES) ? ahead + 2 : ahead + 1;
        Term after = terms.peek(at + 2);
        boolean hasOwn = isCount(terms.peek(at + 1))
                && kindOf(after).isEmpty()
                && !after.is(ChineseWord.POINTS)
                && !(counts && after.is(FanName.class) && !after.is(HandWord.class));
        boolean isOwn = !counts && terms.peek(at + 1).count() > 0;
        return isCount(terms.peek(ahead))
                && kindOf(terms.peek(at)).isPresent()
                && !terms.peek(at).isKey()
                && !hasOwn
                && !isOwn;
    }

    private boolean wordFirst(Term first) {
        ChineseWord kind = kindOf(first).orElseThrow();
        boolean isTimes = terms.take(Common.TIMES);
        int number = terms.peek().count();
        if (number < 0 && !first.isKey() && first.is(ChineseWord.SINGULAR)) {
            return count(first, kind, 1);
        }
        if (counts || isTimes || number == 0) {
            if (!isCount(terms.peek())) {
                throw Options.badValue(
                                Ids.of(kind), wrongValue(first), Bundle.CORE.say("option.range", 0, Flower.ALL.size()))
                        .toException();
            }
            terms.take();
            return count(first, kind, number);
        }
        if (!areNumbersOnTiles(terms.peek())) {
            throw Options.badValue(Ids.of(kind), wrongValue(first), WORDS.say("flowers.expected"))
                    .toException();
        }
        do {
            for (char digit : Integer.toString(terms.take().count()).toCharArray()) {
                if (!named.add(Flower.of(kind == ChineseWord.SEASONS, digit - '0'))) {
                    throw TextFaults.of(CommonError.BAD_OPTION, terms.since(first), "flowers.twice")
                            .toException();
                }
            }
        } while (takeGapBeforeNumber());
        return said(first, kind);
    }

    /** {@code flowers 1, 3 and 4} goes on; {@code flowers 1, 3 faan minimum} does not. */
    private boolean takeGapBeforeNumber() {
        int ahead = terms.peek().is(Common.COMMA) || terms.peek().is(Common.AND) ? 1 : 0;
        Term after = terms.peek(ahead + 1);
        boolean goesOn = terms.peek(ahead).word().length() == 1
                && areNumbersOnTiles(terms.peek(ahead))
                && !after.is(ChineseWord.POINTS)
                && !Tiles.has(after, Tiles.Form.NAME)
                && !(kindOf(after).isPresent() && terms.peek(ahead + 2).count() < 0)
                && !(after.is(Switch.class)
                        && !after.isKey()
                        && terms.peek(ahead + 2).count() < 0);
        if (goesOn && ahead > 0) {
            terms.take();
        }
        return goesOn;
    }

    private Word wrongValue(Term key) {
        return terms.peek().count() >= 0 ? terms.take().word() : Values.takeWrong(terms, key);
    }

    /** In Hong Kong a count says which tiles they are only if it is none. */
    private boolean count(Term first, ChineseWord kind, int count) {
        if (!counts && count > 0) {
            Word phrase = terms.since(first);
            throw TextFaults.of(CommonError.BAD_OPTION, phrase, "flowers.count", Ids.of(kind))
                    .withRepairs(() -> IntStream.rangeClosed(1, count == 1 ? 4 : 0)
                            .mapToObj(number -> TextFaults.choice(phrase, Ids.of(kind) + ":" + number))
                            .toList())
                    .toException();
        }
        counted.computeIfAbsent(kind, unused -> new Once<>()).set(count, terms.since(first));
        return said(first, kind);
    }

    private boolean said(Term first, Object topic) {
        word = word.or(() -> Optional.of(terms.since(first)));
        terms.says(topic, terms.since(first));
        return true;
    }

    private static boolean isCount(Term term) {
        return term.count() >= 0 && term.count() <= Flower.ALL.size();
    }

    private static boolean areNumbersOnTiles(Term term) {
        return term.count() > 0
                && Integer.toString(term.count()).chars().allMatch(digit -> digit >= '1' && digit <= '4');
    }

    private static Optional<ChineseWord> kindOf(Term term) {
        return Stream.of(ChineseWord.FLOWERS, ChineseWord.SEASONS)
                .filter(term::is)
                .findFirst();
    }
}
