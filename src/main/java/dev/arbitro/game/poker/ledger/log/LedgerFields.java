package dev.arbitro.game.poker.ledger.log;

import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;
import java.util.stream.IntStream;

/** How players and amounts are stored in an entry. */
final class LedgerFields {

    private LedgerFields() {}

    /** Those with no prefix to their keys are the game's participants. */
    static Fields putPlayers(Fields fields, String prefix, List<Participant> players) {
        return fields.put(prefix + "ids", players.stream().map(Participant::id))
                .put(prefix + "names", players.stream().map(Participant::name));
    }

    static List<Participant> players(Fields fields, String prefix) {
        List<String> ids = fields.strings(prefix + "ids");
        List<String> names = fields.strings(prefix + "names");
        return IntStream.range(0, ids.size())
                .mapToObj(index -> new Participant(ids.get(index), names.get(index)))
                .toList();
    }

    static Fields putWho(Fields fields, Act.Who who) {
        return putPlayers(fields, "who-", who.players()).putOne("everyone", who.isEveryoneBut() ? 1 : 0);
    }

    static Act.Who who(Fields fields) {
        return new Act.Who(players(fields, "who-"), fields.number("everyone") == 1);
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
