package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.parsing.Keyword;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Collects the size of a {@code /points} hand: {@code 3 30}, {@code 30 3}, {@code 30 fu 3 han} or {@code mangan}. */
final class SizeReader {
    private static final List<Integer> COMMON_FU = List.of(30, 40);

    private final Once<Integer> han = new Once<>();
    private final Once<Integer> fu = new Once<>();
    private final Once<PointsQuery.Named> named = new Once<>();

    static boolean isAboutSize(Term term) {
        return term instanceof Term.Digits
                || term instanceof Term.NamedLimit
                || isCount(term, Keyword.HAN)
                || isCount(term, Keyword.FU);
    }

    void accept(Term term, List<Term> later) {
        if (term instanceof Term.NamedLimit limit) {
            named.set(new PointsQuery.Named(limit.limit(), limit.multiple()), term.word());
        } else if (term instanceof Term.Count count) {
            (count.keyword() == Keyword.HAN ? han : fu).set(count.count(), term.word());
        } else if (han.get().isEmpty() && !isFuFirst(term.word(), later)) {
            han.set(Keyword.HAN.countIn(term.word()), term.word());
        } else if (fu.get().isEmpty()) {
            fu.set(Keyword.FU.countIn(term.word()), term.word());
        } else {
            throw Refusal.of(
                            CommonError.BAD_OPTION,
                            term.word().position(),
                            WORDS.say("size.third", term.word().quoted()))
                    .withRepairs(() -> List.of(
                            Fix.replacing(term.word(), "honba:" + term.word().text()), Fix.dropping(term.word())))
                    .toException();
        }
    }

    /** The size, once enough of it has been given. A limit may stand beside its han, as in {@code Mangan (5 han)}. */
    Optional<PointsQuery.Size> size() {
        boolean isCounted =
                han.get().isPresent() && (fu.get().isPresent() || han.get().get() >= Limit.MANGAN.han());
        Optional<PointsQuery.Size> counted =
                isCounted ? Optional.of(new PointsQuery.Counted(han.get().get(), fu.get())) : Optional.empty();
        if (counted.isPresent()
                && named.get().isPresent()
                && !reaches(counted.get(), named.get().get().limit())) {
            Word word = named.word().orElseThrow();
            throw Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("size.both", word.quoted()))
                    .withRepair(() -> Fix.dropping(word))
                    .toException();
        }
        return named.get().<PointsQuery.Size>map(limit -> limit).or(() -> counted);
    }

    Refusal missing(Input input) {
        if (han.get().isEmpty()) {
            return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("size.no-han"));
        }
        return Refusal.of(CommonError.BAD_OPTION, input.end(), WORDS.say("size.no-fu"))
                .withRepairs(() -> COMMON_FU.stream()
                        .map(guess -> Fix.choice(Text.of(guess + " fu"), input.text() + " " + guess + "fu"))
                        .toList());
    }

    private static boolean reaches(PointsQuery.Size size, Limit limit) {
        return Stream.of(RulePreset.values())
                .anyMatch(preset -> size.value(preset.rules()).limit().equals(Optional.of(limit)));
    }

    /** As in {@code 30 3} and {@code 30 3 han}: the number can be fu, and a later one can only be han. */
    private boolean isFuFirst(Word number, List<Term> later) {
        return fu.get().isEmpty()
                && !isBelowAnyFu(number)
                && later.stream()
                        .anyMatch(term -> isCount(term, Keyword.HAN)
                                || (term instanceof Term.Digits && isBelowAnyFu(term.word())));
    }

    static boolean isBelowAnyFu(Word number) {
        char first = number.source().charAt(number.position());
        return first == '-' || number.length() == 1 || (number.length() == 2 && first == '1');
    }

    private static boolean isCount(Term term, Keyword keyword) {
        return term instanceof Term.Count count && count.keyword() == keyword;
    }
}
