package dev.arbitro.game.poker.ledger.reading.check;

import static dev.arbitro.game.poker.ledger.reading.check.CheckWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.money.group.Deed;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says whether the amounts of a line that have no unit are in chips, or asks. */
record ChipsOrMoney(Books books, Input input) {

    List<ClauseActs.Said> decided(List<ClauseActs.Said> said) {
        List<ClauseActs.Said> bare =
                said.stream().filter(one -> lacksUnit(one.deed())).toList();
        // "60 in chips" is asked about, unless the books can tell, as they can of some cash-outs.
        List<Deed> worded = bare.stream()
                .filter(one -> one.deed().has(MoneyWord.IN_CHIPS)
                        && books.rate()
                                .map(rate -> !rate.isAtPar() && one.act().isBuyIn())
                                .orElse(true))
                .map(ClauseActs.Said::deed)
                .toList();
        if (!worded.isEmpty()) {
            throw question(worded, "money", "chips");
        }
        List<ClauseActs.Said> cashOuts =
                bare.stream().filter(one -> !one.act().isBuyIn()).toList();
        List<Deed> deeds = cashOuts.stream().map(ClauseActs.Said::deed).toList();
        if (isOpenIn(deeds)) {
            throw question(deeds, "chips", "money");
        }
        boolean areChips = rate().isPresent() && !fits(sumOf(deeds));
        return said.stream()
                .map(one -> areChips && cashOuts.contains(one) ? inChips(one) : one)
                .toList();
    }

    /** Whether these cash-outs could as well be in either unit. */
    boolean isOpenIn(List<Deed> deeds) {
        Money sum = sumOf(deeds);
        return sum.isPositive()
                && rate().filter(rate -> fits(sum) == fits(rate.valueOf(sum.whole())))
                        .isPresent();
    }

    private Optional<Rate> rate() {
        return books.rate().filter(rate -> !rate.isAtPar());
    }

    /** What is left on the table would be too tight a bound: a miscount must not turn money into chips. */
    private boolean fits(Money amount) {
        return amount.compareTo(books.totalIn()) <= 0;
    }

    private static Money sumOf(List<Deed> deeds) {
        return Money.sum(deeds.stream()
                .filter(ChipsOrMoney::lacksUnit)
                .map(deed -> deed.figure().orElseThrow().size())
                .toList());
    }

    private static boolean lacksUnit(Deed deed) {
        return deed.figure().filter(figure -> figure.size().isPositive()).isPresent()
                && !deed.has(MoneyWord.CHIPS)
                && !deed.has(MoneyWord.MONEY);
    }

    private static ClauseActs.Said inChips(ClauseActs.Said said) {
        Act act =
                said.act().withSize(Act.Size.ofChips(sumOf(List.of(said.deed())).whole()));
        return new ClauseActs.Said(act, said.clause(), said.deed(), said.who());
    }

    private RefusalException question(List<Deed> deeds, String... units) {
        List<Word> figures = deeds.stream()
                .map(deed -> deed.figure().orElseThrow().word())
                .distinct()
                .toList();
        return Refusal.of(CommonError.AMBIGUOUS, input.end(), WORDS.say("chips.or-money"))
                .withRepairs(() -> Stream.of(units)
                        .map(unit -> Fix.choice(
                                WORDS.say("button." + unit),
                                input.replacing(figures.stream()
                                        .collect(Collectors.toMap(word -> word, word -> word.text() + " " + unit)))))
                        .toList())
                .toException();
    }
}
