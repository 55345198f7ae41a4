package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.ShortHan;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes a count before or after its word, as in {@code 2 dora}, {@code honba:1} and {@code 3 han}, and limits. */
public final class CountGrammar {
    /** No sentence chains more counts than this. */
    private static final int MAX_AHEAD = 12;

    private static final int MAX_YAKUMAN = 6;

    private final Terms terms;
    private final boolean takesSize;
    private final Map<RiichiWord, Once<Integer>> counts = new EnumMap<>(RiichiWord.class);
    private final Set<RiichiWord> tallied = EnumSet.noneOf(RiichiWord.class);
    private final Once<LimitName> limit = new Once<>();
    private final List<Term> numbers = new ArrayList<>(0);
    private final Map<Tile, Word> namedRed = new LinkedHashMap<>();

    CountGrammar(Terms terms, boolean takesSize) {
        this.terms = terms;
        this.takesSize = takesSize;
    }

    public Once<Integer> of(RiichiWord counted) {
        return counts.computeIfAbsent(counted, absent -> new Once<>());
    }

    public Once<LimitName> limit() {
        return limit;
    }

    /** Those with no word beside them. */
    public List<Term> numbers() {
        return numbers;
    }

    /** The fives that are said to be red apart from the hand's tiles, each with the words that say so. */
    public Map<Tile, Word> namedRed() {
        return namedRed;
    }

    boolean nameRed(Term first, List<Tile> fives) {
        fives.forEach(five -> namedRed.put(Tile.redFive(five.suit()), terms.since(first)));
        terms.says(RiichiWord.AKA, terms.since(first));
        return true;
    }

    boolean step() {
        Term first = terms.peek();
        if (terms.take(RiichiWord.SANMA)) {
            return set(first, RiichiWord.PLAYERS, Players.THREE.count());
        }
        if (first.is(LimitName.class) || (isMultiple(first) && terms.peek(1).is(new LimitName(Limit.YAKUMAN, 1)))) {
            return takesSize && takeLimit();
        }
        if (first.is(Amount.class)) {
            return numberFirst();
        }
        RiichiWord word = countedIn(first);
        return word != null && wordFirst(word);
    }

    /** {@code a honba} and {@code a riichi stick} are one, unless a number follows. */
    boolean afterArticle() {
        Term first = terms.peek();
        if (!followsArticle(first)) {
            return false;
        }
        int ahead = first.is(RiichiWord.RIICHI) && terms.peek(1).is(RiichiWord.STICKS) ? 1 : 0;
        RiichiWord word = countedIn(terms.peek(ahead));
        if (word == null
                || word.addsHan()
                || word.isSize()
                || !word.takes(1)
                || terms.peek(ahead).isKey()) {
            return false;
        }
        return terms.tries(() -> {
                    terms.take(ahead + 1);
                    return !isNumber(terms.peek()) || numberLeads();
                })
                && set(first, word, 1);
    }

    /** No grammar sees an article, so it is looked for in the text. */
    private static boolean followsArticle(Term term) {
        String line = term.word().source();
        int article = term.position() - 2;
        return line.regionMatches(true, article, "a ", 0, 2) && (article == 0 || line.charAt(article - 1) == ' ');
    }

    /** {@code no dora}. The phrase began at {@code first}. */
    boolean deny(Term first) {
        RiichiWord word = countedIn(terms.peek());
        return word != null && word.takes(0) && terms.take(word) && set(first, word, 0);
    }

    /** Takes a number or {@code 3h}, where they cannot be tiles. */
    boolean bareSize() {
        Term first = terms.peek();
        if (first.is(ShortHan.class)) {
            return setChecked(
                    first,
                    RiichiWord.HAN,
                    first.word(),
                    terms.take(ShortHan.class).orElseThrow().han());
        }
        if (first.count() < 0 || first.isIdle()) {
            return false;
        }
        numbers.add(terms.take());
        saySize(first);
        return true;
    }

    /** Whether the number at the cursor belongs to the word after it: it does in {@code 2 honba 1 stick}, not in {@code 30 honba 1}. */
    boolean numberLeads() {
        int ahead = 0;
        while (ahead < MAX_AHEAD && isNumber(terms.peek(ahead)) && isUnit(terms.peek(ahead + 1))) {
            if (isSize(terms.peek(ahead + 1))) {
                return true;
            }
            ahead += 2;
        }
        return ahead > 0
                && (!isNumber(terms.peek(ahead))
                        || isNumber(terms.peek(ahead + 1))
                        || terms.peek(ahead + 1).is(Tiles.class));
    }

    private boolean numberFirst() {
        Term first = terms.peek();
        // "2x dora", "2 riichi sticks".
        boolean isApart = terms.peek(1).is(Common.TIMES)
                || terms.peek(1).is(Common.MINUS)
                || (terms.peek(1).is(RiichiWord.RIICHI) && terms.peek(2).is(RiichiWord.STICKS));
        Term unit = terms.peek(isApart ? 2 : 1);
        RiichiWord word = countedIn(unit);
        if (word == null || !isUnit(unit) || !(isApart || word.isSize() || terms.usually() == numberLeads())) {
            return false;
        }
        terms.take(isApart ? 3 : 2);
        return setChecked(first, word, first.word(), first.count());
    }

    private boolean wordFirst(RiichiWord word) {
        // "My pair is dora" may count each of its tiles.
        int setBefore = word == RiichiWord.DORA ? RunGrammar.sizeOfSet(terms.previous()) : 0;
        Term first = terms.take();
        boolean isMarked = (terms.peek(1).is(Amount.class) && terms.take(Common.TIMES)) || first.isKey();
        Term number = terms.peek();
        boolean runsOn = terms.peek(1).is(Common.COMMA)
                && number.touches(terms.peek(1))
                && terms.peek(2).is(Common.DIGITS)
                && terms.peek(1).touches(terms.peek(2));
        boolean isOwn = isMarked
                ? !runsOn
                : word != RiichiWord.YAKUHAI
                        && !(word.addsHan() && isUnit(terms.peek(1)) && terms.usually() == isSize(terms.peek(1)));
        if ((isMarked ? number.is(Amount.class) : isNumber(number)) && isOwn) {
            terms.take();
            return setChecked(first, word, number.word(), number.count());
        }
        if (word.addsHan() && !isMarked) {
            return tally(first, word, setBefore > 0 && terms.either() ? setBefore : 1);
        }
        Word typed = Values.takeWrong(terms, first);
        boolean expectsTiles = (word == RiichiWord.DORA || word == RiichiWord.URA) && !number.is(Common.DIGITS);
        throw (expectsTiles
                        ? Options.badValue(Ids.of(word), typed, TextFaults.WORDS.say("dora.expected"))
                        : word.outOfRange(typed))
                .withRepairs(() -> typed.isEmpty() && word.takes(1) && !word.isSize()
                        ? List.of(TextFaults.choice(first.word(), Ids.of(word) + ":1"))
                        : List.of())
                .toException();
    }

    /** The word alone is one, and {@code dora dora} is two. */
    boolean tally(Term first, RiichiWord word, int more) {
        int earlier = tallied.add(word) ? 0 : of(word).get().orElse(0);
        if (earlier > 0) {
            counts.remove(word);
        }
        return setChecked(first, word, first.word(), earlier + more);
    }

    /** {@code mangan}, {@code yakuman x2}, {@code 2 yakuman}. */
    private boolean takeLimit() {
        Term first = terms.peek();
        int times = first.is(LimitName.class) ? 1 : terms.take().count();
        LimitName name = terms.take(LimitName.class).orElseThrow();
        if (name.limit() == Limit.YAKUMAN && isMultiple(terms.peek(1)) && terms.take(Common.TIMES)) {
            times = terms.take().count();
        }
        saySize(first);
        limit.set(times > 1 ? new LimitName(Limit.YAKUMAN, times) : name, terms.since(first));
        return true;
    }

    /** A new size replaces all of the old one. */
    private void saySize(Term first) {
        terms.says(RiichiWord.HAN, terms.since(first));
        terms.says(RiichiWord.FU, terms.since(first));
    }

    private boolean setChecked(Term first, RiichiWord word, Word typed, int count) {
        if (!word.takes(count)) {
            throw word.outOfRange(typed).toException();
        }
        return set(first, word, count);
    }

    private boolean set(Term first, RiichiWord word, int count) {
        return terms.says(word, first, of(word), count);
    }

    private boolean isUnit(Term term) {
        return countedIn(term) != null && !term.isKey();
    }

    private @Nullable RiichiWord countedIn(Term term) {
        return term.as(RiichiWord.class)
                .filter(word -> word.isCounted() && (takesSize || !word.isSize()))
                .orElse(null);
    }

    private static boolean isSize(Term term) {
        return term.is(RiichiWord.HAN) || term.is(RiichiWord.FU);
    }

    private static boolean isNumber(Term term) {
        return term.is(Amount.class);
    }

    private static boolean isMultiple(Term term) {
        return term.count() >= 1 && term.count() <= MAX_YAKUMAN;
    }
}
