package dev.arbitro.game.imports.sheet;

import java.util.List;
import java.util.stream.Collectors;

/** A file's row, whose cells have no space around them. */
record Row(int line, List<String> cells) {

    String at(Column column) {
        return column.index() < cells.size() ? cells.get(column.index()) : "";
    }

    /** What these columns have, with spaces between. */
    String at(List<Column> columns) {
        return columns.size() == 1
                ? at(columns.get(0))
                : columns.stream()
                        .map(this::at)
                        .collect(Collectors.joining(" "))
                        .strip();
    }

    String firstText() {
        return cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
    }
}
