package dev.arbitro.game.poker.ledger.log;

import static dev.arbitro.game.poker.ledger.log.LedgerFields.amounts;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.count;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.money;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.putWho;
import static dev.arbitro.game.poker.ledger.log.LedgerFields.who;

import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Money;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stored form of buy-ins and cash-outs: what they came to, and under {@code said} each act. */
final class MovementFormat {

    private MovementFormat() {}

    static String write(LedgerEntry.Movements entry) {
        List<Movement> all = entry.all();
        LedgerEntry.House house = entry.house();
        Fields fields = new Fields().put("directions", all.stream().map(Movement::direction));
        fields.putPlayers("", all.stream().map(Movement::player).toList())
                .put("cents", all.stream().map(movement -> movement.amount().cents()))
                .putOne("currency", entry.money().currency())
                .putOne("locks", entry.locks() ? 1 : 0)
                .put("chips", all.stream().map(Movement::chips))
                .put("marks", all.stream().map(movement -> write(movement.marks())))
                .put("said", entry.said().stream().map(MovementFormat::write))
                .put(
                        "rate",
                        house.rate().stream()
                                .flatMap(rate -> Stream.of(rate.money().cents(), rate.chips())));
        fields.putPlayers("bank-", house.bank().stream().toList());
        return fields.text(
                all.isEmpty()
                        ? Ids.of(house.bank().isPresent() ? Verb.BANK : Verb.CHIPS)
                        : Ids.of(all.get(0).direction()));
    }

    private static String write(Act act) {
        return putWho(new Fields(), act.who())
                .putOne("unit", act.size().unit())
                .putOne("count", act.size().count())
                .putOne("times", act.size().times())
                .putOne("marks", write(act.marks()))
                .text(Ids.of(act.direction()));
    }

    private static String write(Set<Movement.Mark> marks) {
        return marks.stream().sorted().map(Ids::of).collect(Collectors.joining("."));
    }

    static LedgerEntry.Movements read(Fields fields) {
        List<Movement.Direction> directions = fields.constants("directions", Movement.Direction.class);
        List<Participant> players = fields.players("");
        List<Money> amounts = amounts(fields, "cents");
        List<Movement> all = IntStream.range(0, directions.size())
                .mapToObj(index -> new Movement(
                        directions.get(index),
                        players.get(index),
                        amounts.get(index),
                        count(fields, "chips", index),
                        marks(fields, index)))
                .toList();
        List<Act> said = fields.strings("said").isEmpty()
                ? all.stream().map(MovementFormat::presumed).toList()
                : fields.strings("said").stream().map(MovementFormat::actIn).toList();
        Optional<Rate> rate =
                amounts(fields, "rate").stream().findFirst().map(price -> new Rate(price, count(fields, "rate", 1)));
        LedgerEntry.House house =
                new LedgerEntry.House(rate, fields.players("bank-").stream().findAny());
        return new LedgerEntry.Movements(said, all, house, money(fields), fields.number("locks") == 1);
    }

    /** An earlier release kept only the amounts, and in it a second cash-out added to the first. */
    private static Act presumed(Movement movement) {
        return new Act(
                movement.direction(),
                movement.player(),
                Act.Size.of(movement.amount()),
                movement.isBuyIn() ? Movement.Mark.JOINS : Movement.Mark.MORE);
    }

    private static Act actIn(String text) {
        Fields fields = Fields.read(text);
        return new Act(
                Ids.find(Movement.Direction.class, Fields.verbOf(text)).orElseThrow(),
                who(fields),
                new Act.Size(
                        fields.constants("unit", Act.Unit.class).get(0),
                        count(fields, "count", 0),
                        fields.number("times")),
                marks(fields, 0));
    }

    private static Set<Movement.Mark> marks(Fields fields, int index) {
        Set<Movement.Mark> marks = EnumSet.noneOf(Movement.Mark.class);
        if (!fields.strings("marks").isEmpty()) {
            for (String id : fields.strings("marks").get(index).split("\\.", -1)) {
                Ids.find(Movement.Mark.class, id).ifPresent(marks::add);
            }
        }
        return marks;
    }
}
