package dev.arbitro.game.mahjong.points;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.parsing.Term;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collects the size of a {@code /points} hand: {@code 3 30}, {@code 30 fu 3 han}, {@code han:3} or {@code mangan}. */
final class SizeReader {
    private static final Pattern NUMBER = Pattern.compile("(?:(han|fu):?)?(-?\\d+)(han|fu)?");
    private static final int MAX_HAN = 99;

    /** Four concealed kans of honours come to this. */
    private static final int MAX_FU = 170;

    private final Once<Integer> han = new Once<>();
    private final Once<Integer> fu = new Once<>();
    private final Once<PointsQuery.Named> named = new Once<>();

    /** Takes the words of the size at the head of the terms, and returns how many they were: 0, 1 or 2. */
    int accept(List<Term> terms) {
        Word first = terms.get(0).word();
        if (terms.size() > 1) {
            Word second = terms.get(1).word();
            Word both = new Word(first.text() + " " + second.text(), first.lower() + second.lower(), first.position());
            if (belongTogether(first.lower(), second.lower()) && read(both)) {
                return 2;
            }
        }
        return read(first) ? 1 : 0;
    }

    private static boolean belongTogether(String first, String second) {
        return isUnit(first) || isUnit(second) || second.equals("yakuman");
    }

    private static boolean isUnit(String text) {
        return text.equals("han") || text.equals("fu");
    }

    private boolean read(Word word) {
        Matcher number = NUMBER.matcher(word.lower());
        if (number.matches() && (number.group(1) == null || number.group(3) == null)) {
            String unit = number.group(1) != null ? number.group(1) : number.group(3);
            boolean isHan = unit == null ? han.get().isEmpty() : unit.equals("han");
            Word digits = new Word(number.group(2), number.group(2), word.position());
            if (isHan) {
                han.set((int) Options.number("han", digits, 1, MAX_HAN), word);
            } else if (unit == null && fu.get().isPresent()) {
                throw TermRefusals.at(word.position(), CommonError.BAD_OPTION, "points.third", word.quoted());
            } else {
                fu.set((int) Options.number("fu", digits, Fu.BASE, MAX_FU), word);
            }
        } else {
            Optional<PointsQuery.Named> limit = limitNamed(word.lower());
            if (limit.isEmpty()) {
                return false;
            }
            named.set(limit.get(), word);
        }
        if (named.get().isPresent() && (han.get().isPresent() || fu.get().isPresent())) {
            throw TermRefusals.at(
                    word.position(),
                    CommonError.BAD_OPTION,
                    "points.both",
                    named.word().orElseThrow().quoted());
        }
        return true;
    }

    private static Optional<PointsQuery.Named> limitNamed(String text) {
        return switch (text.replace("-", "")) {
            case "doubleyakuman", "doppioyakuman" -> Optional.of(new PointsQuery.Named(Limit.YAKUMAN, 2));
            case "tripleyakuman", "triployakuman" -> Optional.of(new PointsQuery.Named(Limit.YAKUMAN, 3));
            default -> Ids.find(Limit.class, text).map(limit -> new PointsQuery.Named(limit, 1));
        };
    }

    /** The size, once enough of it has been given. */
    Optional<PointsQuery.Size> size() {
        if (han.get().isPresent() && (fu.get().isPresent() || han.get().get() >= Limit.MANGAN.han())) {
            return Optional.of(new PointsQuery.Counted(han.get().get(), fu.get()));
        }
        return named.get().map(limit -> limit);
    }

    RefusalException missing(int position) {
        return TermRefusals.at(
                position, CommonError.BAD_OPTION, han.get().isPresent() ? "points.no-fu" : "points.no-han");
    }
}
