package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.unreadable;

import dev.arbitro.core.RefusalException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The row that names the columns, and the separator that shows it. Any title above it is passed over. */
record Header(Csv csv, Row row, List<Column> columns) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    private static final int ROWS_SEARCHED = 30;
    private static final int MAX_COLUMNS = 1000;

    /** Of the separators, the one that gives the widest header. */
    static Header of(byte[] content, Days days) {
        List<Header> found = new ArrayList<>();
        List<RefusalException> faults = new ArrayList<>();
        for (char separator : SEPARATORS) {
            try {
                find(new Csv(content, separator), days).ifPresent(found::add);
            } catch (RefusalException fault) {
                faults.add(fault);
            }
        }
        return found.stream()
                .max(Comparator.comparingInt(header -> header.columns.size()))
                .orElseThrow(() -> faults.isEmpty() ? unreadable("header.none") : faults.get(0));
    }

    private static Optional<Header> find(Csv csv, Days days) {
        List<Row> rows = new ArrayList<>();
        csv.readWhile(row -> rows.add(new Row(
                        row.line(), row.cells().stream().limit(MAX_COLUMNS).toList()))
                && rows.size() < ROWS_SEARCHED);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            List<Row> below = rows.stream()
                    .skip(index + 1L)
                    .dropWhile(next -> saysNothing(next, days))
                    .toList();
            List<Column> columns = IntStream.range(0, row.cells().size())
                    .mapToObj(at -> Column.titled(at, row.cells().get(at)))
                    .toList();
            Header header = new Header(csv, row, columns);
            List<Column> figured = columns.stream()
                    .filter(column ->
                            !below.isEmpty() && NumberCell.isOne(below.get(0).at(column)))
                    .toList();
            if (figured.stream().filter(column -> days.isOne(column.title())).count() > 1
                    && !days.isOne(below.get(0).firstText())) {
                throw unreadable("header.turned");
            }
            boolean namesPlayers = header.with(Role.NAME).isEmpty()
                    && header.untitled().stream()
                                    .filter(column ->
                                            below.stream().anyMatch(next -> NumberCell.isOne(next.at(column))))
                                    .count()
                            > 1
                    && figured.size() > 1;
            if (row.cells().stream().noneMatch(NumberCell::isOne) && (header.hasNames() || namesPlayers)) {
                return Optional.of(header.withDates(below, days));
            }
        }
        return Optional.empty();
    }

    /** A rule of dashes, or a day on which nobody played. */
    private static boolean saysNothing(Row row, Days days) {
        return row.cells().stream().allMatch(cell -> NumberCell.isBlank(cell) || days.isOne(cell));
    }

    /** Where no title says so, the dates are in the first column that begins with one. */
    private Header withDates(List<Row> below, Days days) {
        List<Column> all = new ArrayList<>(columns);
        if (dates().isEmpty() && !below.isEmpty()) {
            columns.stream()
                    .filter(column ->
                            Set.of(Role.UNKNOWN, Role.OTHER, Role.GAME).contains(column.role()))
                    .filter(column -> !NumberCell.isOne(below.get(0).at(column))
                            && days.isOne(below.get(0).at(column)))
                    .findFirst()
                    .ifPresent(column -> all.set(column.index(), column.as(Role.DATE)));
        }
        return new Header(csv, row, all);
    }

    List<Column> with(Role... roles) {
        return columns.stream()
                .filter(column -> List.of(roles).contains(column.role()))
                .toList();
    }

    boolean has(Role... roles) {
        return !with(roles).isEmpty();
    }

    Optional<Column> dates() {
        return with(Role.DATE, Role.JOINED).stream().findFirst();
    }

    /** Those whose titles may be players. */
    List<Column> untitled() {
        return columns.stream()
                .filter(column -> column.role() == Role.UNKNOWN || column.role().isSeatAlone())
                .toList();
    }

    /** Whether the players are in its rows, with their figures beside them. */
    boolean hasNames() {
        return !names().isEmpty()
                && columns.stream().anyMatch(column -> column.role().isOutcome());
    }

    /** A seat's or a place's own column holds a name, as "East" and "1st place" do. */
    List<Column> names() {
        return Stream.of(
                        with(Role.NAME),
                        columns.stream()
                                .filter(column -> column.role().isSeatAlone())
                                .toList(),
                        with(Role.SEAT),
                        with(Role.PLACE))
                .filter(names -> names.size() > 2)
                .findFirst()
                .orElseGet(() -> with(Role.NAME));
    }

    /** Those below it. A sheet that was printed in pages repeats its header. */
    void forEachRow(Consumer<Row> action) {
        csv.readWhile(next -> {
            if (next.line() > row.line() && !next.cells().equals(row.cells())) {
                action.accept(next);
            }
            return true;
        });
    }
}
