package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.unreadable;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.BOMInputStream;

/** A file's rows. They are read anew each time, since as strings they would take twenty times its size. */
final class Csv {
    private static final int MAX_ROW_BYTES = 64 << 10;

    private final byte[] content;
    private final char separator;

    Csv(byte[] content, char separator) {
        this.content = content;
        this.separator = separator;
    }

    char separator() {
        return separator;
    }

    /** Gives the action each row that is not empty, for as long as it returns true. */
    void readWhile(Predicate<Row> action) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setTrailingData(true)
                .setIgnoreSurroundingSpaces(true)
                .get();
        Bytes bytes = new Bytes(content);
        int line = 1;
        try (CSVParser parser = format.parse(new InputStreamReader(
                BOMInputStream.builder().setInputStream(bytes).get(), UTF_8.newDecoder()))) {
            for (CSVRecord record : parser) {
                Row row = new Row(line, record.stream().map(Csv::tidy).toList());
                if (!row.firstText().isEmpty() && !action.test(row)) {
                    return;
                }
                line = (int) parser.getCurrentLineNumber() + 1;
                bytes.mark(0);
            }
        } catch (IOException | UncheckedIOException fault) {
            throw fault.getCause() instanceof CharacterCodingException
                    ? unreadable("file.not-text")
                    : unreadable("file.endless", line);
        }
    }

    private static String tidy(String cell) {
        // UTF-16 with no byte order mark decodes, but into these.
        if (cell.indexOf('\0') >= 0) {
            throw unreadable("file.not-text");
        }
        return Normalizer.normalize(cell, Normalizer.Form.NFKC).strip();
    }

    /** Ends a row that has gone too far past the mark, before its cells fill the heap. */
    private static final class Bytes extends ByteArrayInputStream {
        Bytes(byte[] content) {
            super(content);
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) {
            if (pos - mark > MAX_ROW_BYTES) {
                throw new UncheckedIOException(new IOException("the row is too long"));
            }
            return super.read(into, offset, length);
        }
    }
}
