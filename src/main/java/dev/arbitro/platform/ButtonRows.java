package dev.arbitro.platform;

import java.util.List;
import java.util.stream.IntStream;

/** Wraps a reply's rows of buttons to a platform's width. */
public final class ButtonRows {
    private ButtonRows() {}

    /** As few rows as will do, of even length: nine buttons make five and four, not eight and one. */
    public static <T> List<List<T>> wrap(List<T> row, int width) {
        int rows = (row.size() + width - 1) / width;
        int length = (row.size() + rows - 1) / Math.max(1, rows);
        return IntStream.range(0, rows)
                .mapToObj(index -> row.subList(index * length, Math.min(row.size(), (index + 1) * length)))
                .toList();
    }
}
