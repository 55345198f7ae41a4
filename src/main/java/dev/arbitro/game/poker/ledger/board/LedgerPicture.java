package dev.arbitro.game.poker.ledger.board;

import static dev.arbitro.game.poker.ledger.board.BoardWords.WORDS;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.ledger.log.Account;
import dev.arbitro.game.poker.ledger.log.Books;
import dev.arbitro.game.poker.ledger.log.Ledger;
import dev.arbitro.game.poker.ledger.log.LedgerEntry;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.money.SettleUp;
import dev.arbitro.game.poker.rules.money.Transfer;
import dev.arbitro.picture.Canvas;
import dev.arbitro.picture.Ink;
import dev.arbitro.picture.SizedFont;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A row for each player with what went in and came out and, once the night is settled, one for each transfer. */
final class LedgerPicture {

    private static final SizedFont HEADING = new SizedFont(40);
    private static final SizedFont ROW = new SizedFont(30);
    private static final SizedFont SMALL = new SizedFont(22);

    /** Of players, and again of transfers. A taller picture could not be read on a phone. */
    private static final int MAX_ROWS = 12;

    private static final int MARGIN = 16;
    private static final int ROW_HEIGHT = 54;
    private static final int NOTE_HEIGHT = 32;
    private static final int BASELINE = 36;
    private static final int HEADER_HEIGHT = 112;
    private static final int LEFT = 2 * MARGIN;
    private static final int RIGHT = Canvas.WIDTH - 2 * MARGIN;
    private static final int COLUMN = 150;
    private static final int PAYEE_LEFT = 300;

    private final Ledger ledger;
    private final Books books;
    private final List<Money> nets;
    private final List<Transfer> transfers;
    private final Language language;

    private LedgerPicture(Ledger ledger, Language language) {
        this.ledger = ledger;
        this.books = ledger.books();
        this.nets = ledger.settleUp().map(SettleUp::nets).orElseGet(books::nets);
        this.transfers = ledger.settleUp().map(SettleUp::transfers).orElse(List.of());
        this.language = language;
    }

    static Picture of(Ledger ledger, Text position) {
        List<Participant> players = ledger.books().parties();
        Text altText = WORDS.say("picture.alt", position);
        return new Picture(altText, language -> new LedgerPicture(ledger, language).png())
                .withStandIns(() -> IntStream.range(0, players.size())
                        .filter(seat ->
                                SizedFont.drawable(players.get(seat).name()).isEmpty())
                        .mapToObj(seat -> new Picture.StandIn(
                                standIn(seat), players.get(seat).shown()))
                        .toList());
    }

    private byte[] png() {
        List<Integer> seats = IntStream.range(0, nets.size())
                .boxed()
                .sorted(
                        ledger.isFinished()
                                ? Comparator.comparing(nets::get, Comparator.reverseOrder())
                                : Comparator.naturalOrder())
                .toList();
        int playersEnd = HEADER_HEIGHT + heightOf(seats);
        int rowsEnd = playersEnd + (transfers.isEmpty() ? 0 : ROW_HEIGHT + heightOf(transfers));
        List<String> notes = notes();
        Canvas canvas = new Canvas(rowsEnd + NOTE_HEIGHT * notes.size() + MARGIN);
        for (int note = 0; note < notes.size(); note++) {
            canvas.write(
                    SMALL.fit(notes.get(note), RIGHT - LEFT),
                    SMALL,
                    LEFT,
                    rowsEnd + NOTE_HEIGHT * (note + 1) - 4,
                    Ink.MIST);
        }
        drawHeader(canvas);
        drawRows(canvas, seats, HEADER_HEIGHT, (seat, baseline) -> drawAccount(canvas, seat, baseline));
        if (!transfers.isEmpty()) {
            canvas.write(word("transfers"), SMALL, LEFT, playersEnd + ROW_HEIGHT - 12, Ink.MIST);
            drawRows(
                    canvas,
                    transfers,
                    playersEnd + ROW_HEIGHT,
                    (transfer, baseline) -> drawTransfer(canvas, transfer, baseline));
        }
        return canvas.png();
    }

    /** The rate, and all that makes the transfers differ from the results. */
    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        EntryWording.of(new LedgerEntry.House(books.rate(), Optional.empty()), books.money())
                .forEach(rate -> notes.add(rate.plain(language)));
        Money cash = Money.sum(books.accounts().stream().map(Account::paid).toList());
        books.bank()
                .map(bank -> nameOf(books.parties().indexOf(books.asSeated(bank))))
                .ifPresent(bank -> notes.add(word(
                        cash.isPositive() ? "bank.paid" : "bank",
                        Text.of(bank),
                        books.money().of(cash))));
        if (books.spent().isPositive()) {
            notes.add(word("expenses", books.money().of(books.spent())));
        }
        return notes;
    }

    private static int heightOf(List<?> rows) {
        return ROW_HEIGHT * Math.min(rows.size(), MAX_ROWS);
    }

    private void drawHeader(Canvas canvas) {
        canvas.write(word(ledger.isFinished() ? "over" : "on-table"), HEADING, LEFT, 56, Ink.IVORY);
        if (ledger.isFinished()) {
            canvas.writeRightAligned(ledger.day().toString(), SMALL, RIGHT, 54, Ink.MIST);
        } else {
            canvas.writeRightAligned(
                    figure(books.onTable()),
                    HEADING,
                    RIGHT,
                    56,
                    books.difference().isPositive() ? Ink.CORAL : Ink.GOLD);
        }
        canvas.write(word("night", ledger.number()), SMALL, LEFT, HEADER_HEIGHT - 12, Ink.MIST);
        if (hasBuyIns()) {
            canvas.writeRightAligned(word("in"), SMALL, RIGHT - 2 * COLUMN, HEADER_HEIGHT - 12, Ink.MIST);
            canvas.writeRightAligned(word("out"), SMALL, RIGHT - COLUMN, HEADER_HEIGHT - 12, Ink.MIST);
        }
        canvas.writeRightAligned(word("net"), SMALL, RIGHT, HEADER_HEIGHT - 12, Ink.MIST);
    }

    /** Of a night that was kept elsewhere, only the results may be known. */
    private boolean hasBuyIns() {
        return books.accounts().stream().allMatch(account -> account.in().isPositive());
    }

    /** Where there are too many, the last row counts the rest. */
    private <T> void drawRows(Canvas canvas, List<T> rows, int top, ObjIntConsumer<T> drawOnBaseline) {
        int drawn = rows.size() > MAX_ROWS ? MAX_ROWS - 1 : rows.size();
        for (int row = 0; row < drawn; row++) {
            canvas.fillRounded(
                    MARGIN, top + row * ROW_HEIGHT, Canvas.WIDTH - 2 * MARGIN, ROW_HEIGHT - 4, 10, Ink.PANEL);
            drawOnBaseline.accept(rows.get(row), top + row * ROW_HEIGHT + BASELINE);
        }
        if (drawn < rows.size()) {
            canvas.write(word("more", rows.size() - drawn), SMALL, LEFT, top + drawn * ROW_HEIGHT + BASELINE, Ink.MIST);
        }
    }

    private void drawAccount(Canvas canvas, int seat, int baseline) {
        Account account = books.accounts().get(seat);
        int inLeft = hasBuyIns()
                ? drawFigure(canvas, figure(account.in()), RIGHT - 2 * COLUMN, baseline, Ink.IVORY)
                : RIGHT - COLUMN;
        canvas.write(ROW.fit(nameOf(seat), inLeft - LEFT - MARGIN), ROW, LEFT, baseline, Ink.IVORY);
        if (hasBuyIns() && (account.hasCashedOut() || ledger.isFinished())) {
            drawFigure(canvas, figure(account.out()), RIGHT - COLUMN, baseline, Ink.IVORY);
        }
        if (account.hasLeft() || ledger.isFinished()) {
            Money net = nets.get(seat);
            Ink ink = net.isPositive() ? Ink.LIME : net.equals(Money.ZERO) ? Ink.MIST : Ink.CORAL;
            drawFigure(canvas, books.money().signed(net).plain(language), RIGHT, baseline, ink);
        }
    }

    private void drawTransfer(Canvas canvas, Transfer transfer, int baseline) {
        int amountLeft = drawFigure(canvas, figure(transfer.amount()), RIGHT, baseline, Ink.GOLD);
        int tip = PAYEE_LEFT - MARGIN;
        int middle = baseline - 10;
        canvas.write(ROW.fit(nameOf(transfer.from()), tip - 44 - LEFT), ROW, LEFT, baseline, Ink.IVORY);
        canvas.line(tip - 32, middle, tip, middle, Ink.MIST);
        canvas.line(tip - 9, middle - 9, tip, middle, Ink.MIST);
        canvas.line(tip - 9, middle + 9, tip, middle, Ink.MIST);
        canvas.write(
                ROW.fit(nameOf(transfer.to()), amountLeft - PAYEE_LEFT - MARGIN), ROW, PAYEE_LEFT, baseline, Ink.IVORY);
    }

    /** Returns where it begins. A figure that is too wide for its column is made smaller, and then cut with an ellipsis. */
    private static int drawFigure(Canvas canvas, String figure, int right, int baseline, Ink ink) {
        int room = COLUMN - 8;
        SizedFont font = ROW.width(figure) <= room ? ROW : SMALL;
        String fitted = font.fit(figure, room);
        canvas.writeRightAligned(fitted, font, right, baseline, ink);
        return right - font.width(fitted);
    }

    /** A name in a script that the font lacks becomes the player's number. */
    private String nameOf(int seat) {
        return SizedFont.drawable(books.parties().get(seat).name())
                .orElseGet(() -> standIn(seat).plain(language));
    }

    private static Text standIn(int seat) {
        return WORDS.say("picture.player", seat + 1);
    }

    private String figure(Money amount) {
        return books.money().of(amount).plain(language);
    }

    private String word(String key, Object... arguments) {
        return WORDS.say("picture." + key, arguments).plain(language);
    }
}
