package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says in one line what an entry did. */
final class EntryWording {

    /** More buy-ins or cash-outs than this are only counted. */
    private static final int MAX_LISTED = 8;

    private EntryWording() {}

    static Text headline(KeptGame.Line line) {
        LedgerEntry entry = EntryFormat.read(line.text());
        if (entry instanceof LedgerEntry.Movements movements) {
            Map<Movement.Direction, List<Movement>> byDirection = movements.all().stream()
                    .collect(Collectors.groupingBy(Movement::direction, TreeMap::new, Collectors.toList()));
            return Text.join(
                    ". ",
                    byDirection.values().stream()
                            .map(alike -> sentence(alike, movements.money()))
                            .toList());
        }
        return entry instanceof LedgerEntry.End end
                ? WORDS.say("entry.end", end.settleUp().transfers().size())
                : WORDS.say("entry.cancel");
    }

    /** For movements that all go in one direction. */
    private static Text sentence(List<Movement> alike, MoneyFormat money) {
        String key = "entry." + Ids.of(alike.get(0).direction());
        List<Money> amounts = alike.stream().map(Movement::amount).toList();
        if (alike.size() > MAX_LISTED) {
            return WORDS.say(key + ".count", alike.size(), money.of(Money.sum(amounts)));
        }
        List<Text> names = alike.stream()
                .map(Movement::player)
                .distinct()
                .map(Participant::shown)
                .toList();
        if (names.size() == alike.size() && Set.copyOf(amounts).size() == 1) {
            return WORDS.say(names.size() == 1 ? key : key + ".each", Text.and(names), money.of(amounts.get(0)));
        }
        return WORDS.say(
                key + ".list",
                Text.join(
                        " · ",
                        alike.stream()
                                .map(movement -> Balances.item(movement.player(), money.of(movement.amount())))
                                .toList()));
    }
}
