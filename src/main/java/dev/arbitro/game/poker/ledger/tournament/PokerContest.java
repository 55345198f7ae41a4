package dev.arbitro.game.poker.ledger.tournament;

import static dev.arbitro.game.poker.ledger.tournament.FieldWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.clock.ClockFace;
import dev.arbitro.core.clock.GameClock;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Competition;
import dev.arbitro.core.tournament.format.Display;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Verb;
import dev.arbitro.game.poker.ledger.log.Act;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.rules.money.Chop;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What may be entered in a poker tournament, when its clock rings, and the night that it ends in. */
record PokerContest(Field field, GameKind<Ledger> ledgers, LinkedGames linked) implements Competition {

    /** In the entry that ends it: how far the night's number is from the tournament's. */
    private static final String NIGHT = "night";

    private static final String CHOP_EXAMPLE = "/tournament " + FieldVerb.CHOP.example();

    @Override
    public boolean isOver() {
        return field.isOver();
    }

    @Override
    public boolean isUnderWay() {
        return field.hasKnockouts();
    }

    @Override
    public boolean hasClock() {
        return true;
    }

    @Override
    public GameClock clock() {
        return GameClock.of(
                field.tournament.laterLines(),
                field.structure.level(),
                field.structure.blinds().size());
    }

    @Override
    public List<Alarm> alarms() {
        return clock().alarms(Duration.ZERO).stream()
                .filter(alarm -> alarm.period() < field.structure.blinds().size())
                .map(alarm -> new Alarm(alarm.due(), FieldDisplay.level(field.structure, alarm.period() + 1)))
                .toList();
    }

    private Optional<Integer> nightNumber() {
        return Fields.read(field.tournament.latestLine().text()).numbers(NIGHT).stream()
                .findAny()
                .map(offset -> field.tournament.number() + offset);
    }

    @Override
    public Map<Integer, Supplier<List<String>>> games() {
        return nightNumber()
                .map(number -> Map.<Integer, Supplier<List<String>>>of(number, this::nightEntries))
                .orElse(Map.of());
    }

    /** All that each paid is a buy-in, and each prize a cash-out. */
    private List<String> nightEntries() {
        Stream<Act> buyIns = field.entrants().stream()
                .map(player -> new Act(
                        Movement.Direction.BUYIN,
                        field.roster.player(player),
                        Act.Size.of(field.paidBy(player)),
                        Movement.Mark.JOINS));
        Stream<Act> prizes = field.finishes().stream()
                .map(finish -> new Act(
                        Movement.Direction.CASHOUT, field.roster.player(finish.player()), Act.Size.of(finish.prize())));
        LedgerEntry in = movements(buyIns).playedOn(Books.EMPTY);
        LedgerEntry out = movements(prizes).playedOn(Books.EMPTY.after(in));
        return List.of(
                EntryFormat.onDay(EntryFormat.write(in), field.tournament.day()),
                EntryFormat.write(out),
                EntryFormat.write(LedgerEntry.End.of(Books.EMPTY.after(in).after(out), false)));
    }

    private LedgerEntry movements(Stream<Act> acts) {
        return new LedgerEntry.Movements(
                acts.toList(), List.of(), LedgerEntry.House.SAME, field.structure.money(), field.tournament.isLocked());
    }

    @Override
    public String entry(Order said) {
        Verb verb = said.verb();
        int left = field.roster.playing().size();
        if (verb == CommonVerb.END) {
            throw refusal(CommonError.CONTRADICTION, "end.left", left)
                    .withExample(CHOP_EXAMPLE)
                    .toException();
        }
        boolean pays = verb == FieldVerb.REBUY || verb == FieldVerb.ADDON;
        Order order = verb == CommonVerb.ADD ? entering(said) : pays ? paying(said) : leaving(said);
        if ((pays || verb == CommonVerb.ADD) && field.pool().compareTo(Field.MAX_POOL) > 0) {
            throw refusal(ScoreError.LIMIT_REACHED, "pool.full", field.money(Field.MAX_POOL))
                    .toException();
        }
        boolean ends = verb == FieldVerb.CHOP
                || (verb == FieldVerb.OUT && left - order.players().size() == 1);
        Fields fields = order.fields();
        return (ends ? fields.putOne(NIGHT, linked.nextNumber() - field.tournament.number()) : fields).text(verb.id());
    }

    @Override
    public String replayed(String entry) {
        return entry(field.tournament.orderOf(entry));
    }

    private Order entering(Order order) {
        List<Participant> players = field.roster.admissible(order.players());
        if (field.entrants().size() + players.size() > SettleUp.MAX_PLAYERS) {
            throw refusal(ScoreError.PLAYER_COUNT, "players.full", SettleUp.MAX_PLAYERS)
                    .toException();
        }
        return order.with(players, List.of());
    }

    /** A rebuy with no amount is the buy-in, also once that is mended. An add-on with none is the same as the last. */
    private Order paying(Order order) {
        field.roster.requireEntered(order.players());
        boolean isAddOn = order.verb() == FieldVerb.ADDON;
        field.roster.requirePlaying(order.players().stream()
                .filter(player -> isAddOn || !field.entrants().contains(field.roster.numberOf(player)))
                .toList());
        List<Amount> amounts = isAddOn && order.amounts().isEmpty()
                ? Collections.nCopies(
                        order.players().size(),
                        field.lastAddOn()
                                .orElseThrow(() -> refusal(CommonError.BAD_OPTION, "addon.amount")
                                        .withExample("/tournament addon Anna 10")
                                        .toException()))
                : order.amounts();
        String sign = field.structure.buyIn().currency();
        for (Amount amount : amounts) {
            if (amount.cents() == 0 || amount.cents() > Field.MAX_PAYMENT.cents()) {
                throw refusal(CommonError.BAD_OPTION, "amount.range", field.money(Field.MAX_PAYMENT))
                        .toException();
            }
            if (!amount.currency().isEmpty()
                    && !sign.isEmpty()
                    && !amount.currency().equals(sign)) {
                throw refusal(CommonError.CONTRADICTION, "amount.currency", sign)
                        .toException();
            }
        }
        return order.with(order.players(), amounts);
    }

    private Order leaving(Order order) {
        field.roster.requirePlaying(order.players());
        int staying = field.roster.playing().size() - order.players().size();
        if (order.verb() == FieldVerb.CHOP) {
            requireStacks(order);
        } else if (order.verb() == FieldVerb.OUT && staying == 0) {
            throw refusal(CommonError.CONTRADICTION, "out.all")
                    .withExample(CHOP_EXAMPLE)
                    .toException();
        } else if (order.verb() == CommonVerb.DROP && field.hasBegun()) {
            String names = order.players().stream()
                    .map(player -> NameFinder.quoted(player.name()))
                    .collect(Collectors.joining(" "));
            throw refusal(CommonError.AMBIGUOUS, "drop.begun")
                    .withRepair(() -> Fix.choice(WORDS.say("button.out"), "out " + names))
                    .toException();
        } else if (order.verb() == CommonVerb.DROP) {
            int least = Math.max(
                    2,
                    field.structure
                            .payouts()
                            .map(typed -> typed.percentages().size())
                            .orElse(0));
            if (staying < least) {
                throw refusal(ScoreError.PLAYER_COUNT, "drop.few", least)
                        .withExample("/tournament cancel")
                        .toException();
            }
        }
        return order;
    }

    private void requireStacks(Order chop) {
        List<Participant> missing = new ArrayList<>(field.roster.players(field.roster.playing()));
        if (missing.size() > Chop.MAX_PLAYERS) {
            throw refusal(ScoreError.PLAYER_COUNT, "chop.many", Chop.MAX_PLAYERS, missing.size())
                    .withExample("/tournament")
                    .toException();
        }
        missing.removeIf(player -> !chop.amounts().isEmpty()
                && chop.players().stream().anyMatch(named -> named.id().equals(player.id())));
        if (!missing.isEmpty()) {
            throw refusal(
                            ScoreError.BAD_PLAYER,
                            "chop.missing",
                            chop.with(missing, List.of()).names())
                    .withExample(CHOP_EXAMPLE)
                    .toException();
        }
        if (chop.amounts().stream()
                .anyMatch(stack -> stack.cents() == 0 || !stack.currency().isEmpty())) {
            throw refusal(CommonError.BAD_OPTION, "chop.chips")
                    .withExample(CHOP_EXAMPLE)
                    .toException();
        }
    }

    @Override
    public Display display(ClockFace clock) {
        Optional<Ledger> night = nightNumber()
                .map(number -> linked.played(ledgers, number)
                        .filter(Ledger::isFinished)
                        .orElseGet(() -> linked.opened(ledgers, number, nightEntries())));
        return new FieldDisplay(field, clock.period(), night);
    }

    private static Refusal refusal(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments));
    }
}
