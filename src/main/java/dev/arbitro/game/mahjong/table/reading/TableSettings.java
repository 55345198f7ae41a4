package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.Setting;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.table.ChomboPenalty;
import dev.arbitro.game.mahjong.rules.table.GameLength;
import dev.arbitro.game.mahjong.rules.table.Uma;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The options of {@code /table start}, each of which {@code /settings} can save. */
public final class TableSettings {
    public static final int MAX_SCORE = 1_000_000;

    private static final int MAX_THOUSANDS = 1000;
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?\\d{1,4}(\\.\\d{1,3})?");

    public static final Setting<GameLength> LENGTH =
            Setting.of("length", WORDS, GameLength.class, Ids.of(GameLength.SOUTH), TableSettings::length);
    public static final Setting<Integer> START = scoreSetting("start");
    public static final Setting<Integer> RETURN = scoreSetting("return");
    public static final Setting<Uma> UMA = new Setting<>(
            "uma", WORDS, List.of("15/5", "20/10", "30/10"), Setting.AUTO, TableSettings::uma, TableSettings::written);
    public static final Setting<ChomboPenalty> CHOMBO = new Setting<>(
            "chombo", WORDS, List.of("mangan", "20"), Setting.AUTO, TableSettings::chombo, TableSettings::written);
    public static final Setting<HouseSwitch> LOCKED =
            new Setting<>("locked", WORDS, List.of("on", "off"), "off", TableSettings::locked, Ids::of);

    public static final List<Setting<?>> ALL = List.of(LENGTH, START, RETURN, UMA, CHOMBO, LOCKED);

    private TableSettings() {}

    private static Setting<Integer> scoreSetting(String key) {
        return new Setting<>(
                key,
                WORDS,
                List.of("25000", "30000"),
                Setting.AUTO,
                typed -> score(typed).filter(points -> points >= Payment.STICK),
                String::valueOf);
    }

    /** A score in points, such as {@code 42300}, {@code 42.3k} or {@code -1,200}. */
    private static Optional<Integer> score(String typed) {
        int sign = typed.startsWith("-") ? -1 : 1;
        return Amounts.at(new Characters(new Input(typed)), sign < 0 || typed.startsWith("+") ? 1 : 0)
                .filter(term -> term.end() == typed.length())
                .flatMap(term -> term.as(Amount.class))
                .filter(amount -> amount.isCount() && amount.whole() <= MAX_SCORE)
                .map(amount -> sign * (int) amount.whole());
    }

    /** A figure as results are written, in points. */
    private static Optional<Integer> thousands(String typed) {
        return Optional.of(typed)
                .filter(figure -> THOUSANDS.matcher(figure).matches())
                .map(figure -> new BigDecimal(figure).movePointRight(3).intValueExact())
                .filter(points -> Math.abs(points) < MAX_THOUSANDS * 1000);
    }

    /** What comes off a result: {@code 10}, {@code -10} and {@code 10000} are the same. */
    public static Optional<Integer> deduction(String typed) {
        return score(typed)
                .filter(points -> Math.abs(points) >= MAX_THOUSANDS)
                .or(() -> thousands(typed))
                .map(Math::abs)
                .filter(points -> points > 0);
    }

    /** As a game of this family stores it. Only riichi counts in thousands. */
    public static Optional<Integer> deduction(String typed, Family family) {
        return family == Family.RIICHI
                ? deduction(typed)
                : score(typed).map(Math::abs).filter(points -> points > 0);
    }

    private static Optional<GameLength> length(String typed) {
        return Stream.of(GameLength.values())
                .filter(length ->
                        WORDS.wordsInAnyLanguage("length." + Ids.of(length)).contains(typed))
                .findAny();
    }

    /** The upper half in either order, as in {@code 15/5} and {@code 5-15}; or every place, from the first. */
    private static Optional<Uma> uma(String typed) {
        String[] parts = typed.replaceAll("(?<=\\d)-", "/").split("/", -1);
        List<Integer> figures =
                Stream.of(parts).flatMap(part -> thousands(part).stream()).toList();
        if (figures.size() != parts.length || figures.size() > 4) {
            return Optional.empty();
        }
        int most = Collections.max(figures);
        int least = Collections.min(figures);
        List<Integer> byPlace = switch (figures.size()) {
            case 1 -> most == 0 ? List.of(0, 0, 0, 0) : List.of(most, 0, -most);
            case 2 -> List.of(most, least, -least, -most);
            default -> figures;
        };
        boolean descends = byPlace.equals(
                byPlace.stream().sorted(Comparator.reverseOrder()).toList());
        return descends ? Optional.of(new Uma(byPlace)) : Optional.empty();
    }

    public static String written(Uma uma) {
        return uma.byPlace().stream()
                .map(points -> Thousandths.exact(points).toPlainString())
                .collect(Collectors.joining("/"));
    }

    private static String written(ChomboPenalty chombo) {
        return chombo.isReverseMangan()
                ? "mangan"
                : Integer.toString(
                        chombo.offResult() % 1000 == 0 && chombo.offResult() < MAX_SCORE
                                ? chombo.offResult() / 1000
                                : chombo.offResult());
    }

    private static Optional<ChomboPenalty> chombo(String typed) {
        return typed.equals("mangan")
                ? Optional.of(ChomboPenalty.REVERSE_MANGAN)
                : deduction(typed).map(ChomboPenalty::new);
    }

    /** The word alone turns it on. */
    private static Optional<HouseSwitch> locked(String typed) {
        return typed.isEmpty()
                ? Optional.of(HouseSwitch.ON)
                : HouseSwitch.KUITAN.reader().apply(typed);
    }
}
