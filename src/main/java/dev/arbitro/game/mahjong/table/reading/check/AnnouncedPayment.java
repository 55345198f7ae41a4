package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.reading.group.Figures;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the value of a win that is given by what it pays, with the honba or without. */
final class AnnouncedPayment {

    /** The commonest first, since only the first way to reach a payment is offered. */
    private static final List<Integer> FU = List.of(30, 40, 25, 20, 50, 60, 70, 80, 90, 100, 110);

    private static final int MAX_YAKUMAN = 6;

    /** A value, and words for it that can be read in only one way. A limit has no han or fu. */
    private record Size(Value value, String text, int han, int fu) {}

    private final Figures figures;
    private final TableState state;
    private final RiichiRules rules;
    private final boolean isDealer;
    private final boolean isTsumo;
    private final boolean saysTsumo;
    private final List<Integer> honba = new ArrayList<>();

    /** Refuses an extra that is neither the table's honba nor its sticks. */
    AnnouncedPayment(Figures figures, Set<Cue> cues, HandScorer table, int winner) {
        this.figures = figures;
        this.state = table.state();
        this.rules = table.setup().riichi().scoring();
        this.isDealer = winner == state.dealer();
        this.isTsumo = table.isTsumo();
        this.saysTsumo = cues.contains(Cue.TSUMO);
        int fromEach = state.honba() * Payment.HONBA;
        int sticks = state.sticks() * Payment.STICK;
        List<Integer> onTable = List.of(fromEach, fromEach * (state.players() - 1), sticks);
        if (!onTable.containsAll(figures.extras()) || (cues.contains(Cue.WITH_STICKS) && sticks == 0)) {
            throw refused(CommonError.CONTRADICTION, "payment.extras", state.honba(), state.sticks());
        }
        if (!cues.contains(Cue.HONBA_INCLUDED)) {
            honba.add(0);
        }
        if (!cues.contains(Cue.HONBA_ON_TOP) && figures.extras().stream().allMatch(extra -> extra == sticks)) {
            honba.add(state.honba());
        }
    }

    /** Han and fu that such a win can have, if any have this value. */
    static String textOf(Value value, RiichiRules rules, boolean isTsumo) {
        return sizes(rules).stream()
                .filter(size -> size.value().equals(value))
                .min(Comparator.comparing(size -> size.han() > 0 && !Fu.isPossible(size.han(), size.fu(), isTsumo)))
                .orElseThrow()
                .text();
    }

    /** The one value that pays this, and can have the han and the fu that were typed. Else it asks. */
    Value value(Optional<Integer> han, Optional<Integer> fu) {
        List<Size> fitting = distinct(size -> isPaidBy(size.value()) && mayHave(size, han, fu));
        if (fitting.size() == 1) {
            return fitting.get(0).value();
        }
        if (!fitting.isEmpty()) {
            throw refusal(CommonError.AMBIGUOUS, "payment.ambiguous", typed())
                    .withRepairs(() -> fitting.stream().map(this::choice).toList())
                    .toException();
        }
        if (han.isPresent() || fu.isPresent()) {
            throw refused(CommonError.CONTRADICTION, "payment.other-hand", typed());
        }
        throw refusal(
                        CommonError.CONTRADICTION,
                        isDealer ? "payment.none.dealer" : "payment.none",
                        isTsumo ? "tsumo" : "ron",
                        typed())
                .withRepairs(() -> distinct(size -> true).stream()
                        .sorted(Comparator.comparingInt(this::distanceTo))
                        .limit(2)
                        .map(this::choice)
                        .toList())
                .toException();
    }

    /** One figure for a tsumo may also be its total. */
    boolean isPaidBy(Value value) {
        return honba.stream()
                .map(count -> payment(value, count))
                .anyMatch(payment -> (!figures.isEach() && figures.amounts().equals(List.of(payment.sum())))
                        || (figures.amounts().equals(shares(payment)) && (isTsumo || !figures.isEach())));
    }

    Text typed() {
        return spelled(figures.amounts());
    }

    private boolean mayHave(Size size, Optional<Integer> han, Optional<Integer> fu) {
        if (size.han() == 0) {
            return han.isEmpty()
                    || Value.of(han.get(), fu.orElse(FU.get(0)), rules).equals(size.value());
        }
        return han.orElse(size.han()) == size.han() && fu.orElse(size.fu()) == size.fu();
    }

    /** One size for each payment that this kind of win can have. */
    private List<Size> distinct(Predicate<Size> wanted) {
        Set<List<Integer>> seen = new HashSet<>();
        return sizes(rules).stream()
                .filter(size -> size.han() == 0 || Fu.isPossible(size.han(), size.fu(), isTsumo))
                .filter(size -> wanted.test(size) && seen.add(shares(payment(size.value(), 0))))
                .toList();
    }

    private static List<Size> sizes(RiichiRules rules) {
        List<Size> sizes = new ArrayList<>();
        for (Limit limit : Limit.values()) {
            sizes.add(new Size(Value.of(limit), Ids.of(limit), 0, 0));
        }
        for (int multiple = 2; multiple <= MAX_YAKUMAN; multiple++) {
            sizes.add(new Size(Value.ofYakuman(multiple, rules), "yakuman x" + multiple, 0, 0));
        }
        for (int fu : FU) {
            for (int han = 1; han < Limit.MANGAN.han(); han++) {
                sizes.add(new Size(Value.of(han, fu, rules), han + " han " + fu + " fu", han, fu));
            }
        }
        return sizes;
    }

    private int distanceTo(Size size) {
        Payment payment = payment(size.value(), 0);
        int largest =
                shares(payment).size() > figures.amounts().size() ? payment.sum() : Collections.max(shares(payment));
        int excess = Collections.max(figures.amounts()) - largest;
        // The figure may be all that the winner takes.
        return excess == state.sticks() * Payment.STICK ? 0 : Math.abs(excess);
    }

    /** The different amounts that the payers hand over, the smaller first. */
    private static List<Integer> shares(Payment payment) {
        if (payment instanceof Payment.Tsumo tsumo) {
            return List.of(tsumo.nonDealer(), tsumo.dealer());
        }
        return List.of(payment instanceof Payment.DealerTsumo tsumo ? tsumo.nonDealer() : payment.sum());
    }

    private Payment payment(Value value, int counters) {
        return Payment.of(
                value, isDealer, isTsumo, counters, Players.of(state.players()).orElseThrow());
    }

    /** The figures may be all that said tsumo. */
    private Fix choice(Size size) {
        Text shares = spelled(shares(payment(size.value(), 0)));
        Text label = isTsumo && isDealer ? WORDS.say("payment.each", shares) : shares;
        Word first = figures.words().get(0);
        Map<Word, String> replaced = new HashMap<>();
        figures.words().forEach(word -> replaced.put(word, " "));
        replaced.put(first, " " + size.text() + (isTsumo && figures.isShared() && !saysTsumo ? " tsumo " : " "));
        return Fix.choice(
                state.honba() > 0 ? WORDS.say("payment.plus-honba", label) : label,
                new Input(first.source()).replacing(replaced));
    }

    private static Text spelled(List<Integer> amounts) {
        return Text.join("/", amounts.stream().map(Text::number).toList());
    }
}
