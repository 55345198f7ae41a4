package dev.arbitro.game.imports.sheet;

import static dev.arbitro.core.records.PastGame.NONE;
import static dev.arbitro.game.imports.sheet.SheetWords.refused;
import static dev.arbitro.game.imports.sheet.SheetWords.unreadable;

import dev.arbitro.core.ScoreError;
import dev.arbitro.core.records.PastGame;
import dev.arbitro.core.text.PlayerText;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Reads one player's cells in a row. */
final class Seats {
    /** Thousands of millions, so that no file's sums overflow. */
    private static final long MAX_THOUSANDTHS = 10_000_000_000_000L;

    private final Spreadsheet sheet;
    private final boolean isInCents;
    private final Optional<Character> decimalMark;
    private final List<Column> currencies;
    private final String titlesCurrency;

    Seats(Spreadsheet sheet, boolean isInCents) {
        this.sheet = sheet;
        this.isInCents = isInCents;
        this.decimalMark = sheet.decimalMark();
        this.currencies = sheet.header.with(Role.CURRENCY);
        this.titlesCurrency = sheet.header.with(Role.NET, Role.RESULT, Role.BUY_IN, Role.CASH_OUT).stream()
                .map(Column::currency)
                .filter(sign -> !sign.isEmpty())
                .findFirst()
                .orElse("");
    }

    static boolean hasFigures(Row row, Slot slot) {
        return slot.figures().entrySet().stream()
                .anyMatch(role -> role.getKey() != Role.PLACE
                        && role.getValue().stream().anyMatch(column -> !NumberCell.isBlank(row.at(column))));
    }

    /** A seat that has no name, and nothing but zeros, is empty. */
    void add(Row row, Slot slot, Draft game) {
        String name = slot.nameIn(row);
        boolean isNamed = name.codePoints().anyMatch(point -> "-–—".indexOf(point) < 0);
        if (!hasFigures(row, slot)) {
            if (isNamed && !slot.names().isEmpty()) {
                throw refused(ScoreError.BAD_PLAYER, "cell.no-figure", PlayerText.name(name));
            }
            return;
        }
        long score = sum(row, slot.of(Role.SCORE), game);
        long result = sum(row, slot.of(Role.RESULT), game);
        long buyIn = sum(row, slot.of(Role.BUY_IN), game);
        long cashOut = sum(row, slot.of(Role.CASH_OUT), game);
        if (!isNamed) {
            if (LongStream.of(score, result, buyIn, cashOut).anyMatch(figure -> orZero(figure) != 0)) {
                throw refused(ScoreError.BAD_PLAYER, "cell.no-name");
            }
        } else if (game.importer().isForMoney()) {
            String unit = row.at(currencies);
            game.countIn(NumberCell.currencyCalled(unit)
                    .orElseThrow(() -> unreadable("cell.currency", PlayerText.typed(unit))));
            game.countIn(titlesCurrency);
            long paid = Math.abs(orZero(buyIn));
            long net = result != NONE ? result : orZero(cashOut == NONE ? score : cashOut) - paid;
            game.add(new PastGame.Seat(sheet.roster.called(name), NONE, net, paid, NONE));
        } else {
            long place = NumberCell.in(row.at(slot.of(Role.PLACE)))
                    .map(figure -> figure.thousandths(decimalMark))
                    .orElse(NONE);
            game.add(new PastGame.Seat(sheet.roster.called(name), score, result, NONE, place));
        }
    }

    private long sum(Row row, List<Column> columns, Draft game) {
        long sum = NONE;
        for (Column column : columns) {
            String cell = row.at(column);
            if (!NumberCell.isBlank(cell)) {
                NumberCell figure = NumberCell.in(cell)
                        .orElseThrow(() ->
                                unreadable("cell.figure", PlayerText.typed(cell), PlayerText.name(column.title())));
                long value = figure.thousandths(decimalMark);
                if (Math.abs(value) > MAX_THOUSANDTHS) {
                    throw unreadable("cell.large", PlayerText.typed(cell));
                }
                game.countIn(figure.currency());
                sum = orZero(sum) + (isInCents ? value / 100 : value);
            }
        }
        return sum;
    }

    static long orZero(long figure) {
        return figure == NONE ? 0 : figure;
    }
}
