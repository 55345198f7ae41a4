package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.BoardButtons;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.EntryFormat;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.money.Balances;
import dev.arbitro.game.poker.money.SettleUpWording;
import dev.arbitro.game.poker.money.debts.Debt;
import dev.arbitro.game.poker.money.debts.Debts;
import dev.arbitro.game.poker.money.debts.PaidButton;
import dev.arbitro.game.poker.money.debts.Payment;
import dev.arbitro.game.poker.money.debts.Settled;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.Transfer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The replies about one night. Each has buttons that anyone in the place may press. */
public final class LedgerBoard implements Board {

    /** The change word of the button that lists the debts. */
    public static final String DEBTS = "debts";

    private final GameKind<Ledger> kind;
    private final Ledger ledger;
    private final Books books;
    private final StateWording state;

    public LedgerBoard(GameKind<Ledger> kind, Ledger ledger) {
        this.kind = kind;
        this.ledger = ledger;
        this.books = ledger.books();
        this.state = new StateWording(books);
    }

    @Override
    public Reply show() {
        return finish(body());
    }

    @Override
    public Reply confirm() {
        if (ledger.isFinished() && !ledger.endsInUndo() && !ledger.endsInPayment()) {
            return show();
        }
        Text title = ledger.endsInUndo()
                ? WORDS.say(
                        "entry.undo",
                        EntryWording.headline(
                                ledger.asOf(ledger.log().size() - 1).latestLine()))
                : EntryWording.headline(ledger.latestLine());
        if (!ledger.isFinished()) {
            return finish(Reply.titled(title)
                    .paragraph(position())
                    .paragraph(accounts())
                    .paragraph(besides()));
        }
        // A lone transfer is in no list: it was the title.
        boolean hasOneTransfer = ledger.settleUp().orElseThrow().transfers().size() == 1;
        return finish(body().title(title).paragraph(hasOneTransfer ? List.of(position()) : List.of()));
    }

    private Reply.Builder body() {
        Optional<SettleUpWording> settlement = settlement();
        if (settlement.isEmpty()) {
            return Reply.titled(position()).paragraph(accounts()).paragraph(besides());
        }
        Reply.Builder reply = settlement.get().reply().title(position()).paragraph(besides());
        reply.paragraph(Debts.overpaidIn(ledger.settled()).stream()
                .limit(Balances.MAX_NAMED)
                .map(debt -> debt.wordedAs("debt.overpaid"))
                .toList());
        state.stillPlaying("settled.no-cash-out").ifPresent(reply::note);
        if (!books.expenses().isEmpty()) {
            reply.note(WORDS.say("settled.expenses"));
        }
        if (books.accounts().stream().anyMatch(account -> !account.paid().equals(Money.ZERO))) {
            reply.note(WORDS.say("settled.paid"));
        }
        return reply;
    }

    private List<Text> besides() {
        return ledger.isDiscarded() ? List.of() : state.besides();
    }

    @Override
    public Reply ask(Step.Menu<?> menu, String path) {
        Reply.Builder reply = Reply.titled(menu.question()).paragraph(position());
        return new BoardButtons<>(kind, ledger)
                .menu(withPicture(reply), menu, path)
                .build();
    }

    @Override
    public Text wording(Line line) {
        return EntryWording.headline(line);
    }

    /** A settling up comes to its transfers. */
    @Override
    public List<Text> figures(Line line) {
        return EntryFormat.read(line.text()) instanceof LedgerEntry.End
                ? ledger.settled().owed().stream()
                        .map(debt -> debt.wordedAs("transfer"))
                        .toList()
                : List.of(wording(line));
    }

    @Override
    public List<Text> summary() {
        if (ledger.isDiscarded()) {
            return List.of(position());
        }
        List<Text> figures = ledger.settleUp()
                .map(settleUp -> Balances.lines(books.players(), settleUp.nets(), books.money()))
                .orElseGet(state::inAndOut);
        return Stream.concat(figures.stream(), Stream.of(position())).toList();
    }

    @Override
    public void writeState(Json json) {
        json.object(
                        "players",
                        () -> books.accounts()
                                .forEach(account -> json.object(
                                        account.player().name(),
                                        () -> json.field("in", account.in().decimal())
                                                .field("out", account.out().decimal()))))
                .field("onTable", books.onTable().decimal());
        settlement().ifPresent(settlement -> settlement.writeTo(json));
    }

    @Override
    public void writeEntry(Line line, Json json) {
        if (EntryFormat.read(line.text()) instanceof LedgerEntry.Movements movements) {
            json.objects(
                    "amounts",
                    movements.all(),
                    movement -> json.field("player", movement.player().name())
                            .field(
                                    movement.isBuyIn() ? "in" : "out",
                                    movement.amount().decimal()));
        }
    }

    private Optional<SettleUpWording> settlement() {
        Settled settled = ledger.settled();
        List<Debt> unpaid = Debts.unpaidIn(settled);
        Function<Transfer, Optional<Money>> paid = transfer -> {
            Debt debt = ledger.debtOf(transfer);
            if (settled.payments().isEmpty() || unpaid.stream().anyMatch(debt::hasPairOf)) {
                return Optional.empty();
            }
            return settled.payments().stream()
                    .map(Payment::paid)
                    .filter(debt::hasPairOf)
                    .map(Debt::amount)
                    .reduce(Money::plus)
                    .or(() -> Optional.of(debt.amount()));
        };
        return ledger.settleUp().map(settleUp -> new SettleUpWording(books.parties(), settleUp, books.money(), paid));
    }

    private Text position() {
        if (ledger.isDiscarded()) {
            return WORDS.say(ledger.standing().isEmpty() ? "state.gone" : "state.cancelled");
        }
        if (ledger.isKeptElsewhere()) {
            return WORDS.say("entry.result", Dates.inWords(ledger.day()));
        }
        return settlement().map(SettleUpWording::headline).orElseGet(state::onTable);
    }

    private List<Text> accounts() {
        return ledger.isDiscarded() ? List.of() : state.accounts();
    }

    private Reply.Builder withPicture(Reply.Builder reply) {
        return ledger.isDiscarded() ? reply : reply.picture(LedgerPicture.of(ledger, position()));
    }

    private Reply finish(Reply.Builder reply) {
        if (ledger.isOpen() && ledger.isLocked()) {
            reply.note(WORDS.say("state.locked"));
        }
        PaidButton.under(reply, ledger.settled());
        if (!ledger.settled().owed().isEmpty()) {
            reply.actions(List.of(new Action(WORDS.say("button.debts"), DEBTS)));
        }
        return new BoardButtons<>(kind, ledger)
                .menu(withPicture(reply), new Menus(ledger).root(), "")
                .build();
    }
}
