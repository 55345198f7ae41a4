package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Fields;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;

/** How players and amounts are stored in an entry. */
final class LedgerFields {

    private LedgerFields() {}

    static Fields putWho(Fields fields, Act.Who who) {
        return fields.putPlayers("who-", who.players()).putOne("everyone", who.isEveryoneBut() ? 1 : 0);
    }

    static Act.Who who(Fields fields) {
        return new Act.Who(fields.players("who-"), fields.number("everyone") == 1);
    }

    static List<Money> amounts(Fields fields, String key) {
        return fields.strings(key).stream()
                .map(cents -> new Money(Long.parseLong(cents)))
                .toList();
    }

    static Money amount(Fields fields, String key) {
        return amounts(fields, key).get(0);
    }

    static long count(Fields fields, String key, int index) {
        return fields.strings(key).isEmpty()
                ? 0
                : Long.parseLong(fields.strings(key).get(index));
    }

    static MoneyFormat money(Fields fields) {
        return new MoneyFormat(fields.strings("currency").get(0));
    }
}
