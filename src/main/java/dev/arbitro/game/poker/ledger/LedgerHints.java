package dev.arbitro.game.poker.ledger;

import dev.arbitro.core.Hints;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.ledger.reading.LedgerRecognizer;
import dev.arbitro.game.poker.rules.Money;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Suggests the next word of a {@code /ledger} text: a verb, and then names and the likely amounts. */
record LedgerHints(GameFinder<Ledger> finder) {

    /** These may be about the players of earlier nights. */
    private static final Set<Verb> SEAT_AGAIN = Set.of(Verb.BUYIN, Verb.PAID, Verb.RESULT);

    Hints on(LedgerRecognizer text) {
        Input input = text.input();
        Optional<Verb> verb = text.openingVerb();
        if (verb.isEmpty()) {
            return Hints.words(Optional.empty(), input.words().size() > 1 ? List.of() : Ids.all(Verb.class));
        }
        if (!verb.get().takesPlayers()) {
            return Hints.NONE;
        }
        List<Books> nights = Stream.concat(
                        finder.open().stream(),
                        SEAT_AGAIN.contains(verb.get()) ? finder.recentlyClosed().stream() : Stream.empty())
                .filter(ledger -> !ledger.isDiscarded())
                .map(Ledger::books)
                .toList();
        List<Word> typed = input.words().subList(1, input.words().size());
        boolean endsInName = !typed.isEmpty() && !input.text().matches(".*\\d\\p{Sc}?");
        Stream<String> amounts = nights.stream()
                .limit(endsInName && verb.get().movesMoney() ? 1 : 0)
                .flatMap(books -> amounts(verb.get(), books))
                .map(Money::toString);
        Stream<String> names = nights.stream()
                .flatMap(books -> books.players().stream())
                .map(Participant::name)
                .distinct()
                .filter(name -> typed.stream().noneMatch(word -> word.text().equalsIgnoreCase(name)));
        return Hints.words(Optional.empty(), Stream.concat(amounts, names).toList());
    }

    private static Stream<Money> amounts(Verb verb, Books books) {
        return verb == Verb.CASHOUT
                ? Stream.of(books.onTable()).filter(Money::isPositive)
                : books.usualBuyIns().stream().limit(2);
    }
}
