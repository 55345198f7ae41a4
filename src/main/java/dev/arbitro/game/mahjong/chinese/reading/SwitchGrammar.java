package dev.arbitro.game.mahjong.chinese.reading;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.reading.group.Values;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Takes a family's name and its switches: {@code mcr}, {@code limit:13}, {@code full spicy}, {@code 3 faan minimum}. */
final class SwitchGrammar {
    private final Terms terms;
    private final Family family;
    private final Map<Switch, Once<String>> typed = new EnumMap<>(Switch.class);

    SwitchGrammar(Terms terms, Family family) {
        this.terms = terms;
        this.family = family;
    }

    /** Takes one phrase at the cursor. */
    boolean step() {
        Term first = terms.peek();
        Optional<Switch.Chosen> chosen = first.as(Switch.Chosen.class).filter(found -> isOwn(found.point()));
        if (chosen.isPresent()) {
            terms.take();
            return set(first, chosen.get().point(), chosen.get().id());
        }
        return wordFirst(first)
                || numberFirst(first)
                || terms.take(family)
                || (first.is(Switch.READING) && namesFamily());
    }

    /** The chat's or the game's switches, with those that were typed in their place. It refuses a minimum above the limit. */
    House over(House usual) {
        House house = usual;
        for (Map.Entry<Switch, Once<String>> entry : typed.entrySet()) {
            house = house.with(entry.getKey(), entry.getValue().get().orElseThrow());
        }
        if (house.number(Switch.MIN) > house.number(Switch.LIMIT)) {
            Text reason =
                    ChineseWords.WORDS.say("switch.above-limit", house.number(Switch.MIN), house.number(Switch.LIMIT));
            throw Refusal.of(CommonError.CONTRADICTION, terms.input().end(), reason)
                    .toException();
        }
        return house;
    }

    /** The first switch that was typed otherwise than a game has it. */
    Optional<Word> against(House fixed) {
        return typed.entrySet().stream()
                .filter(entry -> !entry.getValue().get().orElseThrow().equals(fixed.choice(entry.getKey())))
                .flatMap(entry -> entry.getValue().word().stream())
                .findFirst();
    }

    /** {@code rules:mcr}, and {@code hk rules}. */
    private boolean namesFamily() {
        return (terms.peek(1).is(family) || terms.previous().is(family)) && terms.take(Switch.READING);
    }

    private boolean wordFirst(Term first) {
        Switch point = first.as(Switch.class).filter(this::isOwn).orElse(null);
        if (point == null) {
            return false;
        }
        Term value = terms.peek(1);
        // In "seven pairs on 5m", the word names the winning tile.
        boolean leadsOn = !first.isKey()
                && point == Switch.SEVEN_PAIRS
                && !terms.peek(2).isSilent()
                && (terms.peek(2).is(Tiles.class) || terms.peek(2).is(HandWord.class) || value.is(Common.NOT));
        Optional<String> choice = point.takesNumber()
                ? Optional.of(Integer.toString(value.count()))
                : value.as(Switch.Choice.class)
                        .map(Switch.Choice::id)
                        .or(() -> value.as(Switch.Chosen.class).map(Switch.Chosen::id));
        if (!leadsOn && choice.filter(point.choices()::contains).isPresent()) {
            terms.take(2);
            if (point.takesNumber()) {
                terms.take(ChineseWord.POINTS);
            }
            return set(first, point, choice.get());
        }
        if (!first.isKey() || value.is(family)) {
            return false;
        }
        terms.take();
        Word wrong = Values.takeWrong(terms, first);
        throw (point.takesNumber()
                        ? Options.badValue(
                                point.word(),
                                wrong,
                                Bundle.CORE.say("option.range", point.choices().get(0), HkRules.MAX_LIMIT))
                        : Options.notAmong(point.word(), wrong, point.choices()))
                .toException();
    }

    private boolean numberFirst(Term first) {
        int ahead = terms.peek(1).is(ChineseWord.POINTS) ? 2 : 1;
        Term word = terms.peek(ahead);
        Optional<Switch> point = word.as(Switch.class)
                .filter(found -> isOwn(found) && found.takesNumber() && !word.isKey())
                .filter(found -> found.choices().contains(Integer.toString(first.count())));
        if (point.isEmpty() || terms.peek(ahead + 1).count() >= 0) {
            return false;
        }
        terms.take(ahead + 1);
        return set(first, point.get(), Integer.toString(first.count()));
    }

    private boolean isOwn(Switch point) {
        return Switch.of(family).contains(point);
    }

    private boolean set(Term first, Switch point, String choice) {
        return terms.says(point, first, typed.computeIfAbsent(point, absent -> new Once<>()), choice);
    }
}
