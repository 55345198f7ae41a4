package dev.arbitro.game.poker.ledger;

import static dev.arbitro.game.poker.ledger.LedgerKind.LEDGERS;
import static dev.arbitro.game.poker.ledger.LedgerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.board.Menus;
import dev.arbitro.game.poker.ledger.board.StateWording;
import dev.arbitro.game.poker.ledger.board.Tapped;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.ledger.log.Movement;
import dev.arbitro.game.poker.ledger.log.Verb;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.rules.money.SettleUp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One message or press about a ledger, from reading the log to the ruling. */
final class LedgerTurn {

    private static final int MAX_TYPO_NOTES = 3;

    private final Request request;
    private final Recorder<Ledger> recorder;
    private final Edits<Ledger> edits;
    private final GameFinder<Ledger> finder;

    LedgerTurn(Request request) {
        this.request = request;
        this.recorder = new Recorder<>(LEDGERS, request.requireCaller());
        this.edits = new Edits<>(recorder);
        this.finder = recorder.finder();
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling typed(Input input) {
        TypedEntry typed = TypedEntry.of(input);
        if (typed.onlyReads()) {
            Ledger ledger = named(typed).or(this::open).or(finder::latestClosed).orElseThrow(LedgerTurn::nothingOpen);
            return typed.is(Verb.SHOW)
                    ? GameRuling.of(LEDGERS, ledger, Board::show)
                    : GameRuling.history(LEDGERS, ledger, typed.page());
        }
        Optional<Ledger> edited = edits.edited();
        if (edited.isPresent()) {
            return edits.correct(edited.get(), !typed.is(Verb.UNDO), before -> enter(edited.get(), before, typed));
        }
        Optional<Ledger> current = named(typed).or(this::open);
        Optional<Ledger> latest = current.or(finder::latestClosed);
        latest.ifPresent(edits::requireNothingSince);
        if (typed.is(Verb.UNDO)) {
            return recorder.undo(latest.orElseThrow(LedgerTurn::nothingOpen));
        }
        if (current.isEmpty()) {
            return begin(typed, latest.map(Ledger::books).orElse(Books.EMPTY));
        }
        Ledger ledger = current.get();
        recorder.requireOpen(ledger);
        return typed.verb()
                .filter(verb -> typed.isBare())
                .flatMap(Menus::pathOf)
                .<Ruling>map(path -> tapped(Tap.on(ledger, path)))
                .orElseGet(() -> enter(ledger, ledger, typed));
    }

    private Optional<Ledger> named(TypedEntry typed) {
        return typed.game().map(finder::require);
    }

    private Optional<Ledger> open() {
        return finder.open().stream().findAny();
    }

    static RefusalException nothingOpen() {
        return LEDGERS.refusal(ScoreError.NOTHING_OPEN, "game.none").toException();
    }

    private Ruling begin(TypedEntry typed, Books lastNight) {
        if (!typed.movesMoney() || typed.is(Verb.CASHOUT)) {
            throw nothingOpen();
        }
        LedgerEntry.Movements entry = new MovementReader(typed, Books.EMPTY, lastNight, request).read();
        return recorder.begin(checked(Books.EMPTY, entry));
    }

    /** For a correction, {@code before} lacks the entry that is being replaced, which may have been the only one. */
    private Ruling enter(Ledger stored, Ledger before, TypedEntry typed) {
        if (typed.movesMoney()) {
            return move(stored, before, new MovementReader(typed, before.books(), before.books(), request).read());
        }
        return typed.is(Verb.END)
                ? end(stored, before, typed.spreads(before.books().difference()))
                : recorder.cancel(stored, before);
    }

    private GameRuling<Ledger> move(Ledger stored, Ledger before, LedgerEntry.Movements entry) {
        if (entry.locks() && before.isOpen() && !before.isLocked()) {
            throw LEDGERS.refusal(CommonError.CONTRADICTION, "locked.late")
                    .withExample(LEDGERS.line("show"))
                    .toException();
        }
        return recorder.add(stored, before, checked(before.books(), entry)).with(reply -> {
            likelyTypos(before.books(), entry).forEach(reply::note);
            return reply;
        });
    }

    /** Carlo may well join Carla, so a newcomer with a similar name is recorded, and pointed out. */
    private static Stream<Text> likelyTypos(Books books, LedgerEntry.Movements entry) {
        Roster seated = new Roster(books.players());
        return entry.all().stream()
                .map(Movement::player)
                .filter(player -> books.accountOf(player).isEmpty())
                .flatMap(player -> seated.nearTo(player.name()).stream()
                        .limit(1)
                        .map(near -> WORDS.say("player.new", player.shown(), near.shown())))
                .limit(MAX_TYPO_NOTES);
    }

    /** The entry's stored form, if it leaves the books within their limits. */
    private static String checked(Books before, LedgerEntry.Movements entry) {
        Books after = before.after(List.of(entry));
        if (after.accounts().size() > SettleUp.MAX_PLAYERS) {
            throw LEDGERS.refusal(ScoreError.PLAYER_COUNT, "limit.players", SettleUp.MAX_PLAYERS)
                    .toException();
        }
        if (Stream.of(after.totalIn(), after.totalOut()).anyMatch(total -> total.compareTo(Books.MAX_TOTAL) > 0)) {
            throw LEDGERS.refusal(
                            ScoreError.LIMIT_REACHED,
                            "limit.total",
                            after.money().of(Books.MAX_TOTAL))
                    .toException();
        }
        return EntryFormat.write(entry);
    }

    private GameRuling<Ledger> end(Ledger stored, Ledger before, boolean spreads) {
        recorder.requireOpen(before);
        Books books = before.books();
        if (!books.isBalanced() && !spreads) {
            throw unbalanced(before).toException();
        }
        return recorder.add(stored, before, EntryFormat.write(new LedgerEntry.End(SettleUp.spreading(books.nets()))));
    }

    /** The repair names its night and its figure, so that its button cannot spread any other. */
    private static Refusal unbalanced(Ledger ledger) {
        Books books = ledger.books();
        Refusal refusal = Balances.unbalanced(books.difference(), books.money());
        for (Text advice : new StateWording(books).unbalancedAdvice()) {
            refusal = refusal.withAdvice(advice);
        }
        return refusal.withRepair(() -> Fix.choice(
                Balances.spreadButton(), "end spread " + books.difference().abs() + " " + ledger.reference()));
    }

    GameRuling<Ledger> tapped(Tap tap) {
        return new Taps<>(recorder, ledger -> new Menus(ledger).root(), this::enterTapped).follow(tap);
    }

    private GameRuling<Ledger> enterTapped(Ledger ledger, Tapped tapped) {
        if (tapped instanceof Tapped.End end) {
            return end(ledger, ledger, end.spreads());
        }
        Movement movement = tapped instanceof Tapped.Join join
                ? new Movement(
                        Movement.Direction.BUYIN, new PlayerFinder(ledger.books(), request).sender(), join.amount())
                : ((Tapped.Move) tapped).movement();
        return move(
                ledger,
                ledger,
                new LedgerEntry.Movements(List.of(movement), ledger.books().money(), false));
    }
}
