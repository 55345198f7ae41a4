package dev.arbitro.game.poker.ledger.reading.query;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.scan.MoneyWord;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says an entry anew, without a part or with one changed. Each text is for the entry's own place in its night.
 *
 * @param before the books that it was made on
 */
public record Restatement(LedgerEntry entry, Books before) {

    /** The entry as it is. */
    public String spelling() {
        return spelling(parts(), before.after(entry).money());
    }

    /** What is left of it without the parts that the clues are about, which may be nothing. Empty if it has no such part. */
    public Optional<String> without(Clues clues) {
        List<EntryPart> rest = new ArrayList<>(parts());
        return rest.removeIf(part -> isMain(part) && clues.fit(part))
                ? Optional.of(spelling(rest, before.after(entry).money()))
                : Optional.empty();
    }

    /** "Forgot Dario", after a buy-in of several. */
    public List<String> joinedBy(Clues forgotten) {
        List<EntryPart> all = new ArrayList<>(parts());
        List<EntryPart> movements =
                all.stream().filter(part -> part.verb().movesMoney()).toList();
        if (movements.size() < 2
                || forgotten.players().isEmpty()
                || forgotten.kind().isPresent()
                || !forgotten.marks().isEmpty()
                || movements.stream()
                        .anyMatch(part -> forgotten.names(part.players().get(0)))) {
            return List.of();
        }
        EntryPart like = movements.get(0);
        Money amount = forgotten.figure().orElse(like.amount());
        all.addAll(
                movements.size(),
                forgotten.players().stream()
                        .map(player -> new EntryPart(like.verb(), List.of(player), amount))
                        .toList());
        return List.of(spelling(all, moneyOf(forgotten)));
    }

    /**
     * The texts in which what is {@code right} stands for what is {@code wrong}, which may be left unsaid. A name beside
     * anything else says whose that is. With no word on whose it is, a change is for all who had the same, or else for
     * each in turn.
     */
    public List<String> corrected(Clues right, Clues wrong) {
        boolean saysHowMuch = right.amount().isPresent() || !right.marks().isEmpty();
        boolean saysWhose = wrong.players().isEmpty()
                && (saysHowMuch || right.kind().filter(Verb::movesMoney).isPresent());
        boolean renames = !saysWhose && !right.players().isEmpty();
        Clues subject = new Clues(
                saysWhose ? right.players() : List.of(),
                Optional.empty(),
                right.kind().filter(kind -> (saysHowMuch && wrong.kind().isEmpty()) || !kind.movesMoney()),
                Set.of());
        boolean isOfRate = right.players().isEmpty()
                && right.marks().contains(MoneyWord.CHIPS)
                && parts().stream().anyMatch(part -> part.verb() == Verb.CHIPS)
                && parts().stream().noneMatch(part -> part.verb() == Verb.CASHOUT);
        List<EntryPart> suspects = parts().stream()
                .filter(part -> isOfRate ? part.verb() == Verb.CHIPS : isMain(part) && canTake(part, right, wrong))
                .filter(part -> wrong.fit(part) && subject.fit(part) && (!renames || mayRename(part, right)))
                .toList();
        boolean areAlike = suspects.stream()
                        .map(part -> renames ? part.players() : part.amount())
                        .distinct()
                        .count()
                == 1;
        return (areAlike ? Stream.of(suspects) : suspects.stream().map(List::of))
                .map(group -> spelling(changing(group, right, wrong, renames), moneyOf(right)))
                .filter(text -> !text.equals(spelling()) && !text.isEmpty())
                .distinct()
                .toList();
    }

    /** A part goes to one player, who has none like it in the entry. */
    private boolean mayRename(EntryPart part, Clues right) {
        return right.players().size() == 1
                && parts().stream()
                        .noneMatch(other -> other.verb().movesMoney()
                                && other.isBuyIn() == part.isBuyIn()
                                && right.names(other.players().get(0)));
    }

    /** A rate or a bank beside buy-ins is not what loose words are about. */
    private boolean isMain(EntryPart part) {
        return part.verb().movesMoney()
                || parts().stream().noneMatch(other -> other.verb().movesMoney());
    }

    /** Only a movement changes its direction or its marks, and a bank has no amount. */
    private static boolean canTake(EntryPart part, Clues right, Clues wrong) {
        return part.verb().movesMoney()
                || (right.marks().isEmpty()
                        && wrong.marks().isEmpty()
                        && right.kind().stream().allMatch(part.verb()::equals)
                        && (part.verb() == Verb.CHIPS
                                ? right.players().isEmpty()
                                : part.verb() != Verb.BANK || right.amount().isEmpty()));
    }

    /** A bare denial takes its parts out. The chips stay as many when their price is corrected. */
    private List<EntryPart> changing(List<EntryPart> group, Clues right, Clues wrong, boolean renames) {
        List<EntryPart> all = new ArrayList<>(parts());
        if (!right.describe() && right.amount().isEmpty() && wrong.marks().isEmpty()) {
            all.removeAll(group);
        }
        all.replaceAll(part -> group.contains(part) ? changed(part, right, wrong, renames) : part);
        List<Money> prices =
                all.stream().filter(EntryPart::isBuyIn).map(EntryPart::amount).toList();
        all.replaceAll(part -> part.verb() == Verb.CHIPS
                        && group.stream().anyMatch(EntryPart::isBuyIn)
                        && !prices.contains(part.amount())
                ? new EntryPart(Verb.CHIPS, List.of(), right.figure().orElse(part.amount()), part.chips(), Set.of(), "")
                : part);
        return all;
    }

    /** A new figure is in the unit of the old one, unless it has its own. A name takes the place of the denied one, or of the first. */
    private static EntryPart changed(EntryPart old, Clues right, Clues wrong, boolean renames) {
        List<Participant> players = new ArrayList<>(old.players());
        if (renames && (!wrong.players().isEmpty() || players.stream().noneMatch(right::names))) {
            players.set(
                    Math.max(0, players.stream().map(wrong::names).toList().indexOf(true)),
                    right.players().get(0));
        }
        Set<Movement.Mark> marks = new HashSet<>(old.marks());
        if (wrong.saysPaid()) {
            marks.remove(Movement.Mark.PAID);
        } else if (right.saysPaid()) {
            marks.add(Movement.Mark.PAID);
        }
        Money figure = right.figure().orElse(old.chips() > 0 ? Money.ONE.times(old.chips()) : old.amount());
        boolean staysInChips = old.chips() > 0
                && !right.marks().contains(MoneyWord.MONEY)
                && !wrong.marks().contains(MoneyWord.CHIPS);
        boolean isInChips = right.amount().stream().allMatch(Amount::isCount)
                && figure.isWhole()
                && (staysInChips || right.marks().contains(MoneyWord.CHIPS));
        long chips = isInChips ? figure.whole() : 0;
        return old.verb() == Verb.CHIPS
                ? new EntryPart(
                        Verb.CHIPS,
                        players,
                        isInChips ? old.amount() : figure,
                        chips > 0 ? chips : old.chips(),
                        marks,
                        "")
                : new EntryPart(right.kind().orElse(old.verb()), players, figure, chips, marks, old.words());
    }

    private MoneyFormat moneyOf(Clues right) {
        return right.amount()
                .map(Amount::currency)
                .filter(sign -> !sign.isEmpty())
                .map(MoneyFormat::new)
                .orElseGet(() -> before.after(entry).money());
    }

    private List<EntryPart> parts() {
        return EntryPart.in(entry, before);
    }

    private String spelling(List<EntryPart> parts, MoneyFormat money) {
        boolean locks = entry instanceof LedgerEntry.Movements stored && stored.locks() && !parts.isEmpty();
        return EntryPart.spelling(parts, money, before.after(entry).rate().isPresent()) + (locks ? " locked" : "");
    }
}
