package dev.arbitro.game.poker.ledger.tournament;

import static dev.arbitro.game.poker.ledger.tournament.FieldWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.clock.Lengths;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Choices;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Display;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.money.SettleUpWording;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Debts;
import dev.arbitro.game.poker.money.debts.PaidButton;
import dev.arbitro.game.poker.money.debts.Settled;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.tournament.Blinds;
import dev.arbitro.game.poker.rules.tournament.Room;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A poker tournament's seats, prizes and end.
 *
 * @param level from 1
 * @param night present once it is over
 */
record FieldDisplay(Field field, int level, Optional<Ledger> night) implements Display {

    private static final int PLACES_PER_LINE = 3;

    static Text level(Structure structure, int level) {
        return WORDS.say("level", level, blinds(structure.blinds().get(level - 1)));
    }

    private static Text blinds(Blinds blinds) {
        return Text.join("/", List.of(Text.number(blinds.small()), Text.number(blinds.big())));
    }

    @Override
    public Reply.Builder show() {
        return night.map(this::end)
                .orElseGet(() -> Reply.titled(level(field.structure, level))
                        .paragraph(pool())
                        .paragraph(seats())
                        .paragraph(places()));
    }

    private Reply.Builder end(Ledger ledger) {
        Settled settled = ledger.settled();
        List<Debt> unpaid = Debts.unpaidIn(settled);
        Reply.Builder reply = Reply.titled(outcome())
                .paragraph(places())
                .section(
                        WORDS.say("end.transfers"),
                        settled.owed().stream()
                                .map(debt -> debt.wordedAs(unpaid.contains(debt) ? "transfer" : "transfer.made"))
                                .toList())
                .note(WORDS.say("end.night", ledger.number()));
        return PaidButton.under(reply, settled);
    }

    private Text outcome() {
        Field.Finish first = field.finishes().get(0);
        return field.isChopped()
                ? WORDS.say(
                        "end.chopped",
                        Text.and(field.roster.playing().stream().map(this::name).toList()))
                : WORDS.say("end.winner", name(first.player()), field.money(first.prize()));
    }

    private List<Text> seats() {
        Room room = field.room();
        return room.tables().stream()
                .map(table -> WORDS.say(
                        "table.line",
                        table,
                        Text.join(
                                ", ",
                                room.playersAt(table).stream()
                                        .map(player -> WORDS.say(
                                                "seat", room.seatOf(player).number(), name(player)))
                                        .toList())))
                .toList();
    }

    private List<Text> places() {
        List<Text> all = field.finishes().stream()
                .map(finish -> WORDS.say(
                        finish.prize().isPositive() ? "place.paid" : "place",
                        finish.bestPlace(),
                        name(finish.player()),
                        field.money(finish.prize())))
                .toList();
        return Choices.inRows(all, PLACES_PER_LINE).stream()
                .map(row -> Text.join(" · ", row))
                .toList();
    }

    @Override
    public Reply.Builder confirm(Order order, Text said) {
        if (order.verb() == CommonVerb.START) {
            Structure structure = field.structure;
            return Reply.titled(said)
                    .paragraph(seats())
                    .paragraph(pool())
                    .paragraph(
                            level(structure, level),
                            WORDS.say("start.structure", structure.stack(), Lengths.inWords(structure.level())));
        }
        List<Text> moves = order.players().isEmpty()
                ? List.of()
                : field.moved().stream()
                        .map(player -> WORDS.say(
                                order.players().contains(field.roster.player(player)) ? "move.sits" : "move",
                                name(player),
                                field.room().seatOf(player).table(),
                                field.room().seatOf(player).number()))
                        .toList();
        Optional<Field.Finish> finish = field.finishes().stream()
                .filter(one ->
                        order.verb() == FieldVerb.OUT && order.players().contains(field.roster.player(one.player())))
                .findFirst();
        Text title = finish.map(one -> WORDS.say(
                        one.prize().isPositive() ? "out.paid" : "out.place",
                        said,
                        one.bestPlace(),
                        field.money(one.prize()),
                        order.players().size()))
                .orElse(said);
        return Reply.titled(title)
                .paragraph(moves)
                .paragraph(pool(), level(field.structure, level))
                // The draw's message may be the one that a press replaces.
                .paragraph(field.hasKnockouts() ? List.of() : seats());
    }

    @Override
    public Reply.Builder answer(Order order) {
        Structure structure = field.structure;
        if (order.verb() == FieldVerb.BLINDS) {
            return Reply.titled(WORDS.say("blinds.title", Lengths.inWords(structure.level())))
                    .paragraph(IntStream.rangeClosed(1, structure.blinds().size())
                            .mapToObj(
                                    one -> one == level ? level(structure, one).bold() : level(structure, one))
                            .toList());
        }
        return Mood.answering(
                Text.join(
                        " · ",
                        order.players().stream()
                                .map(field.roster::numberOf)
                                .map(this::whereabouts)
                                .toList()),
                show().build())
                .toBuilder();
    }

    private Text whereabouts(int player) {
        Room.Seat seat = field.room().seatOf(player);
        return field.finishes().stream()
                .filter(finish -> finish.player() == player)
                .findAny()
                .map(finish ->
                        WORDS.say("player.place", name(player), finish.bestPlace(), field.money(field.paidBy(player))))
                .orElseGet(() -> WORDS.say(
                        seat.table() == 0 ? "player.left" : "player.seat",
                        name(player),
                        seat.table(),
                        seat.number(),
                        field.money(field.paidBy(player))));
    }

    @Override
    public Text wording(String entry) {
        Order order = field.tournament.orderOf(entry);
        if (order.verb() == CommonVerb.START) {
            Structure structure = Structure.in(Fields.read(entry));
            return WORDS.say(
                    "said.start",
                    order.players().size(),
                    structure.money().of(new Money(structure.buyIn().cents())));
        }
        Text amounts = Text.and((order.amounts().isEmpty() ? List.of(field.structure.buyIn()) : order.amounts())
                .stream().map(amount -> field.money(new Money(amount.cents()))).toList());
        return WORDS.say(
                "said." + order.verb().id(), order.names(), order.players().size(), amounts);
    }

    @Override
    public List<Text> summary() {
        return field.isOver()
                ? Stream.concat(Stream.of(outcome()), places().stream()).toList()
                : List.of(
                        pool(),
                        WORDS.say(
                                "left",
                                Text.and(left().stream().map(Participant::shown).toList())));
    }

    private Text pool() {
        return WORDS.say(
                "pool",
                field.roster.playing().size(),
                field.money(field.pool()),
                Text.join(" / ", field.prizes().stream().map(field::money).toList()));
    }

    @Override
    public List<Step.Choice<Order>> choices(Choices choices) {
        return List.of(
                choices.about(FieldVerb.OUT, left()),
                choices.about(FieldVerb.REBUY, field.roster.players(field.entrants())),
                choices.about(FieldVerb.ADDON, left(), this::addOns));
    }

    private Step<Order> addOns(Participant player) {
        long buyIn = field.structure.buyIn().cents();
        List<Long> cents = Stream.concat(
                        field.lastAddOn().stream().map(Amount::cents), Stream.of(buyIn / 4, buyIn / 2, buyIn))
                .filter(amount -> amount > 0)
                .distinct()
                .toList();
        return new Step.Menu<>(
                WORDS.say("ask.amount", player.shown()),
                List.of(IntStream.range(0, cents.size())
                        .mapToObj(index -> new Step.Choice<Order>(
                                Step.keyOf(index),
                                field.money(new Money(cents.get(index))),
                                () -> new Step.Enter<>(Order.of(FieldVerb.ADDON)
                                        .with(List.of(player), List.of(new Amount(cents.get(index), ""))))))
                        .toList()));
    }

    @Override
    public List<Step.Choice<Order>> moreChoices(Choices choices) {
        Order even = Order.of(FieldVerb.CHOP)
                .with(left(), Collections.nCopies(left().size(), new Amount(Money.ONE.cents(), "")));
        Step.Choice<Order> evenly = new Step.Choice<>('e', WORDS.say("button.evenly"), () -> new Step.Enter<>(even));
        return List.of(
                choices.bare(CommonVerb.SHOW),
                choices.bare(FieldVerb.BLINDS),
                field.hasBegun()
                        ? choices.of(
                                FieldVerb.CHOP, () -> new Step.Menu<>(WORDS.say("ask.chop"), List.of(List.of(evenly))))
                        : choices.about(CommonVerb.DROP, left()));
    }

    @Override
    public void write(Json json) {
        Blinds blinds = field.structure.blinds().get(level - 1);
        Room room = field.room();
        json.field("level", level)
                .array("blinds", List.of(blinds.small(), blinds.big()))
                .field("left", field.roster.playing().size())
                .field("pool", field.pool().decimal())
                .array("prizes", field.prizes().stream().map(Money::decimal).toList())
                .array(
                        "tables",
                        room.tables().stream()
                                .map(table -> room.playersAt(table).stream()
                                        .map(this::nameOf)
                                        .toList())
                                .toList())
                .object(
                        "places",
                        () -> field.finishes().forEach(finish -> json.field(nameOf(finish.player()), finish.place())));
        night.ifPresent(ledger -> new SettleUpWording(
                        ledger.books().parties(),
                        ledger.settleUp().orElseThrow(),
                        ledger.books().money())
                .writeTo(json.field("night", ledger.number())));
    }

    @Override
    public void write(Order order, Json json) {
        if (order.verb() == FieldVerb.BLINDS) {
            json.array(
                    "levels",
                    field.structure.blinds().stream()
                            .map(blinds -> List.of(blinds.small(), blinds.big()))
                            .toList());
        }
    }

    private List<Participant> left() {
        return field.roster.players(field.roster.playing());
    }

    private Text name(int player) {
        return field.roster.player(player).shown();
    }

    private String nameOf(int player) {
        return field.roster.player(player).name();
    }
}
