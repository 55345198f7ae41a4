package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.reading.group.CountGrammar;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The han, the fu and the limit of a text. Of its bare numbers, one below 20 is the han: {@code 3 30}, {@code 30 3}. */
record TypedSize(Once<Integer> han, Once<Integer> fu, Once<LimitName> limit) {
    private static final List<Integer> COMMON_FU = List.of(30, 40);

    /** With named yaku, a lone number of 20 or more is the fu. */
    static TypedSize of(CountGrammar counts, boolean namesYaku) {
        TypedSize size =
                new TypedSize(copyOf(counts.of(RiichiWord.HAN)), copyOf(counts.of(RiichiWord.FU)), counts.limit());
        boolean hasSmall = counts.numbers().stream().anyMatch(number -> number.count() < Fu.BASE);
        for (Term number : counts.numbers()) {
            boolean mayBeHan = number.count() < Fu.BASE || !(hasSmall || namesYaku);
            RiichiWord unit = size.han.get().isEmpty() && mayBeHan ? RiichiWord.HAN : RiichiWord.FU;
            Once<Integer> part = unit == RiichiWord.HAN ? size.han : size.fu;
            Word word = number.word();
            if (part.get().isPresent()) {
                throw TextFaults.of(CommonError.BAD_OPTION, word, "size.third")
                        .withRepair(() -> Fix.replacing(word, "honba:" + word.text()))
                        .toException();
            }
            if (!unit.takes(number.count())) {
                throw unit.outOfRange(word).toException();
            }
            part.set(number.count(), word);
        }
        return size;
    }

    /** A limit may stand beside its han, as in {@code Mangan (5 han)}. */
    PointsQuery.Size size(Input input) {
        Optional<PointsQuery.Size> counted = han.get()
                .filter(count -> fu.get().isPresent() || count >= Limit.MANGAN.han())
                .map(count -> new PointsQuery.Counted(count, fu.get()));
        if (limit.get().isEmpty()) {
            return counted.orElseThrow(() -> missing(input).toException());
        }
        PointsQuery.Named name = named();
        // With too few fu to go by, the han must be able to reach the limit with the most.
        Optional<PointsQuery.Size> most =
                counted.or(() -> han.get().map(count -> new PointsQuery.Counted(count, Optional.of(110))));
        if (most.isPresent()
                && Stream.of(RulePreset.values())
                        .noneMatch(set -> most.get().value(set.rules()).limit().equals(Optional.of(name.limit())))) {
            throw TextFaults.withdrawable(CommonError.BAD_OPTION, limit.word().orElseThrow(), "size.both")
                    .toException();
        }
        return name;
    }

    PointsQuery.Named named() {
        return limit.get()
                .map(name -> new PointsQuery.Named(name.limit(), name.multiple()))
                .orElseThrow();
    }

    private Refusal missing(Input input) {
        if (han.get().isEmpty()) {
            return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("size.no-han"));
        }
        return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("size.no-fu"))
                .withRepairs(() -> COMMON_FU.stream()
                        .map(guess -> Fix.choice(Text.of(guess + " fu"), input.text() + " " + guess + "fu"))
                        .toList());
    }

    private static Once<Integer> copyOf(Once<Integer> typed) {
        Once<Integer> copy = new Once<>();
        typed.get().ifPresent(count -> copy.set(count, typed.word().orElseThrow()));
        return copy;
    }
}
