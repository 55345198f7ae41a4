package dev.arbitro.game.poker.ledger.reading;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Rate;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Says a stored entry anew, without a part or with one changed. Each text is for the entry's own place in its night.
 *
 * @param before the books that it was made on
 */
public record Restatement(LedgerEntry entry, Books before) {

    /** What is left of it without the part that the clues are about, which may be nothing. Empty if it has no such part. */
    public Optional<String> without(Clues clues) {
        if (entry instanceof LedgerEntry.Movements stored) {
            List<Movement> rest = stored.all().stream()
                    .filter(movement -> !clues.fit(movement, before))
                    .toList();
            if (rest.size() < stored.all().size()) {
                return Optional.of(spelling(stored, rest));
            }
            return stored.house()
                    .bank()
                    .filter(bank -> stored.all().isEmpty() && clues.fit(Verb.BANK, List.of(bank), Money.ZERO))
                    .map(bank -> "");
        }
        boolean fits = entry instanceof LedgerEntry.Expense expense
                ? clues.fit(Verb.EXPENSE, involvedIn(expense), expense.amount())
                : entry instanceof LedgerEntry.Paid paid
                        && clues.fit(
                                Verb.PAID,
                                involvedIn(paid.payment().paid()),
                                paid.payment().paid().amount());
        return fits ? Optional.of("") : Optional.empty();
    }

    /** The texts in which what is {@code right} stands for what is {@code wrong}, which may be left unsaid. */
    List<String> corrected(Clues right, Clues wrong) {
        if (entry instanceof LedgerEntry.Movements stored) {
            boolean isOfRate = stored.house().rate().isPresent()
                    && right.players().isEmpty()
                    && right.marks().contains(MoneyWord.CHIPS)
                    && stored.all().stream().allMatch(Movement::isBuyIn);
            return stored.all().isEmpty() || isOfRate ? house(stored, right) : movements(stored, right, wrong);
        }
        if (entry instanceof LedgerEntry.Expense expense
                && right.kind().stream().allMatch(Verb.EXPENSE::equals)) {
            return changed(involvedIn(expense), expense.amount(), right, wrong, Verb.EXPENSE, (players, amount) -> {
                Act.Who sharers = expense.sharers().isEveryoneBut()
                        ? expense.sharers()
                        : new Act.Who(players.subList(1, players.size()), false);
                return EntrySpelling.of(
                        new LedgerEntry.Expense(players.get(0), amount, sharers, expense.label(), moneyOf(right)));
            });
        }
        if (entry instanceof LedgerEntry.Paid paid && right.kind().isEmpty()) {
            Debt debt = paid.payment().paid();
            return changed(
                    involvedIn(debt),
                    debt.amount(),
                    right,
                    wrong,
                    Verb.PAID,
                    (players, amount) ->
                            EntrySpelling.ofPayment(new Debt(players.get(0), players.get(1), amount, moneyOf(right))));
        }
        return List.of();
    }

    /** "Forgot Dario", after a buy-in of several. */
    List<String> joinedBy(Clues forgotten) {
        if (!(entry instanceof LedgerEntry.Movements stored)
                || stored.all().size() < 2
                || forgotten.players().isEmpty()
                || forgotten.kind().isPresent()
                || !forgotten.marks().isEmpty()
                || stored.all().stream().anyMatch(movement -> forgotten.names(movement.player()))) {
            return List.of();
        }
        Movement like = stored.all().get(0);
        Stream<Movement> added = forgotten.players().stream()
                .map(player -> new Movement(
                        like.direction(), player, forgotten.amount().orElse(like.amount()), 0, Set.of()));
        return List.of(
                spelling(stored, Stream.concat(stored.all().stream(), added).toList()));
    }

    /** A name beside an amount says whose it is. A name alone takes the place of the denied one, or of the first. */
    private static List<String> changed(
            List<Participant> involved,
            Money amount,
            Clues right,
            Clues wrong,
            Verb verb,
            BiFunction<List<Participant>, Money, String> spelling) {
        List<Participant> others = right.players().stream()
                .filter(player -> !wrong.players().isEmpty() || !involved.contains(player))
                .toList();
        boolean isElsewhere =
                !others.isEmpty() && wrong.players().isEmpty() && right.amount().isPresent();
        if (!wrong.fit(verb, involved, amount)
                || others.size() > 1
                || isElsewhere
                || !right.marks().isEmpty()) {
            return List.of();
        }
        List<Participant> players = new ArrayList<>(involved);
        int place = Math.max(0, involved.stream().map(wrong::names).toList().indexOf(true));
        others.forEach(other -> players.set(place, other));
        Money said = right.amount().orElse(amount);
        return players.equals(involved) && said.equals(amount) ? List.of() : List.of(spelling.apply(players, said));
    }

    private List<String> house(LedgerEntry.Movements stored, Clues right) {
        LedgerEntry.House house = stored.house();
        if (house.bank().isPresent()
                && right.players().size() == 1
                && right.marks().isEmpty()
                && right.kind().stream().allMatch(Verb.BANK::equals)
                && right.amounts().isEmpty()) {
            return List.of("bank " + NameFinder.quoted(right.players().get(0).name()));
        }
        return house.rate().stream()
                .filter(rate -> right.players().isEmpty() && right.kind().isEmpty())
                .flatMap(rate -> right.amounts().stream()
                        .filter(chips -> chips.isCount() && chips.whole() > 0)
                        .map(chips -> new LedgerEntry.House(
                                Optional.of(new Rate(rate.money(), chips.whole())), house.bank())))
                .map(other -> EntrySpelling.of(
                        new LedgerEntry.Movements(stored.said(), stored.all(), other, stored.money(), stored.locks()),
                        before))
                .toList();
    }

    /** With no word on whose it is, a new amount is for all who had the same one, or else for each in turn. */
    private List<String> movements(LedgerEntry.Movements stored, Clues right, Clues wrong) {
        boolean saysWhose = wrong.players().isEmpty()
                && !right.players().isEmpty()
                && (right.amount().isPresent()
                        || !right.marks().isEmpty()
                        || right.kind().isPresent());
        boolean saysWhich = wrong.kind().isEmpty()
                && (right.amount().isPresent() || !right.marks().isEmpty());
        Clues subject = new Clues(
                saysWhose ? right.players() : List.of(), List.of(), right.kind().filter(kind -> saysWhich), Set.of());
        List<Movement> suspects = stored.all().stream()
                .filter(movement -> wrong.fit(movement, before) && subject.fit(movement, before))
                .toList();
        boolean renames = !saysWhose && !right.players().isEmpty();
        if (suspects.isEmpty() || (renames && right.players().size() > 1)) {
            return List.of();
        }
        boolean areAlike = suspects.stream()
                        .map(movement -> renames ? movement.player() : movement.amount())
                        .distinct()
                        .count()
                == 1;
        List<List<Movement>> groups =
                areAlike ? List.of(suspects) : suspects.stream().map(List::of).toList();
        String same = spelling(stored, stored.all());
        return groups.stream()
                .map(group -> stored.all().stream()
                        .flatMap(movement -> !group.contains(movement)
                                ? Stream.of(movement)
                                : right.isEmpty() && wrong.marks().isEmpty()
                                        ? Stream.empty()
                                        : Stream.of(changed(movement, right, wrong, renames)))
                        .toList())
                .map(all -> spelling(withRate(stored, all, right), all))
                .filter(text -> !text.equals(same) && !text.isEmpty())
                .distinct()
                .toList();
    }

    /** The chips stay as many when their price is corrected. */
    private LedgerEntry.Movements withRate(LedgerEntry.Movements stored, List<Movement> all, Clues right) {
        Optional<Rate> rate = stored.house()
                .rate()
                .map(old -> all.stream().anyMatch(one -> one.amount().equals(old.money()))
                        ? old
                        : new Rate(right.amount().orElse(old.money()), old.chips()));
        return new LedgerEntry.Movements(
                stored.said(), all, new LedgerEntry.House(rate, stored.house().bank()), moneyOf(right), stored.locks());
    }

    /** A new figure is in the unit of the old one, unless it has its own. */
    private static Movement changed(Movement old, Clues right, Clues wrong, boolean renames) {
        Set<Movement.Mark> marks = new HashSet<>(old.marks());
        if (wrong.marks().contains(MoneyWord.PAID)) {
            marks.remove(Movement.Mark.PAID);
        } else if (right.marks().contains(MoneyWord.PAID)) {
            marks.add(Movement.Mark.PAID);
        }
        Money figure = right.amount().orElse(old.chips() > 0 ? Money.ONE.times(old.chips()) : old.amount());
        boolean isInChips = right.amounts().stream().allMatch(Amount::isCount)
                && figure.isWhole()
                && (right.marks().contains(MoneyWord.CHIPS)
                        || (old.chips() > 0
                                && !right.marks().contains(MoneyWord.MONEY)
                                && !wrong.marks().contains(MoneyWord.CHIPS)));
        return new Movement(
                right.kind()
                        .map(kind -> kind == Verb.CASHOUT ? Movement.Direction.CASHOUT : Movement.Direction.BUYIN)
                        .orElse(old.direction()),
                renames ? right.players().get(0) : old.player(),
                figure,
                isInChips ? figure.cents() / Money.ONE.cents() : 0,
                marks);
    }

    private MoneyFormat moneyOf(Clues right) {
        return right.amounts().stream()
                .map(Amount::currency)
                .filter(sign -> !sign.isEmpty())
                .map(MoneyFormat::new)
                .findAny()
                .orElseGet(() -> before.after(entry).money());
    }

    private String spelling(LedgerEntry.Movements stored, List<Movement> all) {
        return EntrySpelling.of(
                new LedgerEntry.Movements(stored.said(), all, stored.house(), stored.money(), stored.locks()), before);
    }

    private static List<Participant> involvedIn(LedgerEntry.Expense expense) {
        return Stream.concat(
                        Stream.of(expense.payer()),
                        expense.sharers().isEveryoneBut() ? Stream.empty() : expense.sharers().players().stream())
                .toList();
    }

    private static List<Participant> involvedIn(Debt debt) {
        return List.of(debt.from(), debt.to());
    }
}
