package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.reading.fan.FanName;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.chinese.Circumstance;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.hk.Faan;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Takes the fan that a player names, perhaps with how often or with their points: {@code 2 tile hogs}, {@code tile hog x2},
 * {@code all pungs 6}. A fan that is only a way to win, such as robbing the kong, is noted as that circumstance.
 */
final class FanGrammar {
    private final Terms terms;
    private final House house;
    private final FlowerGrammar flowers;
    private final Map<Pattern, Integer> named = new LinkedHashMap<>();
    private final Map<Pattern, Word> words = new HashMap<>();
    private final Map<Circumstance, Word> circumstances = new EnumMap<>(Circumstance.class);

    private boolean namesChicken;

    FanGrammar(Terms terms, House house, FlowerGrammar flowers) {
        this.terms = terms;
        this.house = house;
        this.flowers = flowers;
    }

    /** In the order typed. */
    Map<Pattern, Integer> named() {
        return named;
    }

    boolean namesAny() {
        return namesChicken || !named.isEmpty() || !circumstances.isEmpty();
    }

    Optional<Word> wordFor(Pattern pattern) {
        return Optional.ofNullable(words.get(pattern))
                .or(() -> pattern.circumstance().map(circumstances::get));
    }

    Map<Circumstance, Word> circumstances() {
        return circumstances;
    }

    /** Takes one phrase at the cursor. */
    boolean step() {
        Term first = terms.peek();
        int ahead = first.count() < 0 ? 0 : terms.peek(1).is(Common.TIMES) ? 2 : 1;
        Term name = terms.peek(ahead);
        if (!name.is(FanName.class) || name.is(ChineseWord.FLOWERS) || (ahead > 0 && name.is(HandWord.TSUMO))) {
            return false;
        }
        Optional<Pattern> pattern = patternOf(name);
        if (ahead > 0 && pattern.filter(found -> canLead(first.count(), found)).isEmpty()) {
            return false;
        }
        terms.take(ahead + 1);
        if (pattern.isEmpty()) {
            return takeForeign(name);
        }
        boolean isCounted = ahead > 0 && first.count() <= maxTimes(pattern.get());
        add(pattern.get(), isCounted ? first.count() : ahead > 0 ? 1 : timesAfter(pattern.get()), terms.since(first));
        return true;
    }

    /** Takes a fan that is denied. With tiles that asks why, unless only the player can know; without, it adds nothing. */
    boolean deny(Term first, boolean hasTiles) {
        Optional<Pattern> pattern = patternOf(terms.peek());
        pattern.ifPresent(found -> {
            terms.take();
            terms.says(found, terms.since(first));
            boolean isAboutFlowers = found instanceof Faan faan && faan.isAboutFlowers();
            if (hasTiles && found.circumstance().isEmpty() && !isAboutFlowers) {
                add(found, 1, terms.since(first));
            }
        });
        return pattern.isPresent();
    }

    /** Notes a fan by its id, which every family has. */
    void add(String id, Word word) {
        add(house.pattern(id).orElseThrow(), 1, word);
    }

    /** Takes the points that a player has put after a fan which another grammar took. */
    void takePointsOf(String id) {
        timesAfter(house.pattern(id).orElseThrow());
    }

    private void add(Pattern pattern, int times, Word word) {
        terms.says(pattern, word);
        Optional<Circumstance> circumstance = pattern.circumstance();
        if (circumstance.isPresent()) {
            circumstances.putIfAbsent(circumstance.get(), word);
            return;
        }
        words.putIfAbsent(pattern, word);
        long all = maxTimes(pattern) == 1 && times == 1 ? 1 : named.getOrDefault(pattern, 0) + (long) times;
        if (all > maxTimes(pattern)) {
            throw TextFaults.of(CommonError.CONTRADICTION, word, "fan.too-often", maxTimes(pattern))
                    .toException();
        }
        named.put(pattern, (int) all);
    }

    /**
     * Hong Kong counts two dragon pungs one by one, its "last tile" is the wall's, and its chicken hand is no pattern at all.
     * Any other fan that a family lacks is refused.
     */
    private boolean takeForeign(Term name) {
        if (FanName.is(name, "two-dragon-pungs")) {
            add(Faan.DRAGON_PUNG, 2, name.word());
        } else if (FanName.is(name, "last-tile") && name.is(HandWord.WIN)) {
            circumstances.put(Circumstance.LAST_COPY, name.word());
            terms.says(Circumstance.LAST_COPY, name.word());
        } else if (FanName.is(name, "chicken-hand")) {
            namesChicken = true;
        } else {
            throw TextFaults.withdrawable(
                            CommonError.BAD_OPTION,
                            name.word(),
                            "fan.foreign",
                            house.family().title())
                    .toException();
        }
        return true;
    }

    /** A number after a fan is its points, unless it counts what follows. Where it can be either, both are read. */
    private int timesAfter(Pattern pattern) {
        if (terms.take(ChineseWord.TWICE)) {
            return 2;
        }
        if (terms.peek().is(Common.TIMES) && terms.peek(1).count() > 0) {
            terms.take();
            return terms.take().count();
        }
        int ahead = terms.peek().is(Common.OPEN_BRACKET) ? 1 : 0;
        int number = terms.peek(ahead).count();
        int worth = house.rules().worth(pattern);
        if (number <= 0
                || number % worth != 0
                || number / worth > pattern.maxTimes()
                || flowers.numberLeads(ahead)
                || terms.peek(ahead + 1).is(Common.TIMES)) {
            return 1;
        }
        boolean mayCountNext = number > 1
                && patternOf(terms.peek(ahead + 1))
                        .filter(next -> number <= maxTimes(next))
                        .isPresent();
        if (mayCountNext && !terms.either()) {
            return 1;
        }
        terms.take(ahead + 1);
        terms.take(ChineseWord.POINTS);
        return number / worth;
    }

    private boolean canLead(int number, Pattern pattern) {
        return number > 0
                && (number <= maxTimes(pattern) || number == house.rules().worth(pattern));
    }

    /** More dragon pungs than a family counts one by one are another of its patterns. */
    private int maxTimes(Pattern pattern) {
        return ChineseWords.id(pattern).equals("dragon-pung") ? 3 : pattern.maxTimes();
    }

    private Optional<Pattern> patternOf(Term term) {
        return term.as(FanName.class).flatMap(name -> house.pattern(name.id()));
    }
}
