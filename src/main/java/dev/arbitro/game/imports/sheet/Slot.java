package dev.arbitro.game.imports.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where a row has one player.
 *
 * @param names the columns of the name; none where the title of the one figure is the name
 */
record Slot(List<Column> names, Map<Role, List<Column>> figures) {

    String nameIn(Row row) {
        return names.isEmpty() ? of(Role.RESULT).get(0).title() : row.at(names);
    }

    List<Column> of(Role role) {
        return figures.getOrDefault(role, List.of());
    }

    /** One for a row for each player and game, and else one for each seat. */
    static List<Slot> named(Header header) {
        List<Column> names = header.names();
        Map<Role, List<Column>> figures = figuresOf(header, names);
        boolean hasSeats = names.size() > 1
                && figures.entrySet().stream()
                        .anyMatch(role ->
                                role.getKey().isOutcome() && role.getValue().size() >= names.size());
        int seats = hasSeats ? names.size() : 1;
        List<Slot> slots = new ArrayList<>();
        for (int seat = 0; seat < seats; seat++) {
            Map<Role, List<Column>> own = new EnumMap<>(Role.class);
            for (Map.Entry<Role, List<Column>> role : figures.entrySet()) {
                List<Column> columns = role.getValue();
                boolean addsUp = !hasSeats && (role.getKey() == Role.BUY_IN || role.getKey() == Role.CASH_OUT);
                if (columns.size() >= seats) {
                    own.put(
                            role.getKey(),
                            addsUp ? columns : List.of(ofSeat(columns.subList(0, seats), names.get(seat), seat)));
                }
            }
            Stream<Column> surname = header.with(Role.SURNAME).stream().limit(hasSeats ? 0 : 1);
            slots.add(
                    new Slot(Stream.concat(Stream.of(names.get(seat)), surname).toList(), own));
        }
        if (names.stream().allMatch(name -> name.seat() > 0)) {
            slots.sort(Comparator.comparingInt(slot -> slot.names.get(0).seat()));
        }
        return slots;
    }

    static Slot titled(Column column) {
        return new Slot(List.of(), Map.of(Role.RESULT, List.of(column)));
    }

    private static Map<Role, List<Column>> figuresOf(Header header, List<Column> names) {
        boolean pointsAreResults = header.has(Role.SCORE);
        Map<Role, List<Column>> figures = new EnumMap<>(Role.class);
        figures.put(Role.SCORE, preferring(false, header.with(pointsAreResults ? Role.SCORE : Role.POINTS)));
        figures.put(
                Role.RESULT,
                preferring(
                        false,
                        header.with(
                                header.has(Role.NET)
                                        ? Role.NET
                                        : header.has(Role.RESULT) || !pointsAreResults ? Role.RESULT : Role.POINTS)));
        figures.put(Role.BUY_IN, preferring(true, header.with(Role.BUY_IN)));
        figures.put(Role.CASH_OUT, preferring(true, header.with(Role.CASH_OUT)));
        figures.put(
                Role.PLACE,
                header.with(Role.PLACE).stream()
                        .filter(column -> !names.contains(column))
                        .toList());
        return figures;
    }

    /** A total of buy-ins stands for the others. A total of scores runs over games. */
    private static List<Column> preferring(boolean totals, List<Column> columns) {
        List<Column> preferred =
                columns.stream().filter(column -> column.isTotal() == totals).toList();
        return preferred.isEmpty() ? columns : preferred;
    }

    /** The one whose title has the name's seat, or else the one that comes in the name's turn. */
    private static Column ofSeat(List<Column> columns, Column name, int turn) {
        return columns.stream()
                .filter(column -> name.seat() > 0 && column.seat() == name.seat())
                .findFirst()
                .orElse(columns.get(turn));
    }
}
