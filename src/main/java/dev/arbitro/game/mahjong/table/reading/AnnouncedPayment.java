package dev.arbitro.game.mahjong.table.reading;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.table.log.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A win that is given by what it pays: {@code 3900}, {@code 2000/4000}, {@code 4000 all}. */
final class AnnouncedPayment {
    private static final String FIGURE = "(\\d{1,3}[.,]?\\d00|\\d00)";
    private static final Pattern FORM = Pattern.compile(FIGURE + "(?:[ /-]+" + FIGURE + ")?(?: (\\p{L}[\\p{L} ]*))?");

    /** The commonest first, since only the first way to reach a payment is offered. */
    private static final List<Integer> FU = List.of(30, 40, 25, 20, 50, 60, 70, 80, 90, 100, 110);

    private static final int MAX_YAKUMAN = 6;

    /** A value, and words for it that can be read in only one way. */
    private record Size(Value value, String text) {}

    private final List<Integer> figures;
    private final boolean isEach;
    private final Table table;
    private final boolean isDealer;
    private final boolean isTsumo;

    private AnnouncedPayment(List<Integer> figures, boolean isEach, Table table, int winner, boolean isTsumo) {
        this.figures = figures;
        this.isEach = isEach;
        this.table = table;
        this.isDealer = winner == table.state().dealer();
        this.isTsumo = isTsumo;
    }

    static Optional<AnnouncedPayment> in(String text, Table table, int winner, boolean isTsumo) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            return Optional.empty();
        }
        String unit = Objects.requireNonNullElse(form.group(3), "")
                .toLowerCase(Locale.ROOT)
                .replace(' ', '-');
        boolean isEach = WORDS.wordsInAnyLanguage("word.each").contains(unit);
        if (!unit.isEmpty()
                && !isEach
                && !WORDS.wordsInAnyLanguage("word.points").contains(unit)) {
            return Optional.empty();
        }
        List<Integer> figures = Stream.of(form.group(1), form.group(2))
                .filter(Objects::nonNull)
                .map(figure -> Integer.parseInt(figure.replaceAll("[.,]", "")))
                .sorted()
                .distinct()
                .toList();
        return Optional.of(new AnnouncedPayment(figures, isEach, table, winner, isTsumo));
    }

    /**
     * The value that pays this, with the honba or without.
     *
     * @throws RefusalException if there are several or none. Its repairs are texts of {@code /points}
     */
    Value value() {
        List<Size> sizes = sizes();
        List<Size> fitting = sizes.stream()
                .filter(size -> fits(size, 0) || fits(size, table.state().honba()))
                .toList();
        if (fitting.size() == 1) {
            return fitting.get(0).value();
        }
        if (!fitting.isEmpty()) {
            throw Refusal.of(CommonError.AMBIGUOUS, 0, WORDS.say("payment.ambiguous", spelled(figures)))
                    .withRepairs(() -> fitting.stream().map(this::choice).toList())
                    .toException();
        }
        String key = "payment.none." + (isTsumo ? "tsumo" : "ron") + (isDealer ? ".dealer" : "");
        throw Refusal.of(CommonError.CONTRADICTION, 0, WORDS.say(key, spelled(figures)))
                .withRepairs(() -> sizes.stream()
                        .sorted(Comparator.comparingInt(this::distanceTo))
                        .limit(2)
                        .map(this::choice)
                        .toList())
                .toException();
    }

    /** One size for each payment that this kind of win can have. */
    private List<Size> sizes() {
        RiichiRules rules = table.setup().scoring();
        List<Size> sizes = new ArrayList<>();
        for (Limit limit : Limit.values()) {
            sizes.add(new Size(Value.of(limit), Ids.of(limit)));
        }
        for (int multiple = 2; multiple <= MAX_YAKUMAN; multiple++) {
            sizes.add(new Size(Value.ofYakuman(multiple, rules), "yakuman x" + multiple));
        }
        for (int fu : FU) {
            for (int han = 1; han < Limit.MANGAN.han(); han++) {
                if (Fu.isPossible(han, fu, isTsumo)) {
                    sizes.add(new Size(Value.of(han, fu, rules), han + " han " + fu + " fu"));
                }
            }
        }
        Set<List<Integer>> seen = new HashSet<>();
        return sizes.stream().filter(size -> seen.add(shares(size, 0))).toList();
    }

    /** One figure for a tsumo may also be its total. */
    private boolean fits(Size size, int honba) {
        boolean isTotal = !isEach && figures.equals(List.of(payment(size, honba).sum()));
        return isTotal || (figures.equals(shares(size, honba)) && (isTsumo || !isEach));
    }

    private int distanceTo(Size size) {
        List<Integer> shares = shares(size, 0);
        int largest = shares.size() > figures.size() ? payment(size, 0).sum() : Collections.max(shares);
        return Math.abs(largest - Collections.max(figures));
    }

    /** The different amounts that the payers hand over, the smaller first. */
    private List<Integer> shares(Size size, int honba) {
        Payment payment = payment(size, honba);
        if (payment instanceof Payment.Tsumo tsumo) {
            return List.of(tsumo.nonDealer(), tsumo.dealer());
        }
        return List.of(payment instanceof Payment.DealerTsumo tsumo ? tsumo.nonDealer() : payment.sum());
    }

    private Payment payment(Size size, int honba) {
        return Payment.of(
                size.value(),
                isDealer,
                isTsumo,
                honba,
                Players.of(table.state().players()).orElseThrow());
    }

    private Fix choice(Size size) {
        Text shares = spelled(shares(size, 0));
        Text label = isTsumo && isDealer ? WORDS.say("payment.each", shares) : shares;
        return Fix.choice(table.state().honba() > 0 ? WORDS.say("payment.plus-honba", label) : label, size.text());
    }

    private static Text spelled(List<Integer> amounts) {
        return Text.join("/", amounts.stream().map(Text::number).toList());
    }
}
