package dev.arbitro.game.imports;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.imports.sheet.DayOrder;
import java.util.stream.Stream;

/** The words of {@code /import}. */
enum ImportWord implements Meaning {
    CENTS,
    WHOLE,
    SKIP,
    CONFIRM;

    static final Vocabulary VOCABULARY = Vocabulary.load(
            ImportWord.class,
            id -> Stream.<Meaning>concat(Ids.find(ImportWord.class, id).stream(), Ids.find(DayOrder.class, id).stream())
                    .findAny()
                    .orElseThrow());
}
