package dev.arbitro.game.imports;

import dev.arbitro.core.Request;
import dev.arbitro.core.Upload;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.DateLexer;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Lexer;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.records.Importer;
import dev.arbitro.game.imports.sheet.DayOrder;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** What was typed beside a file, in any order. */
final class ImportQuery {

    /** A league's id. */
    private record Kind(Importer importer) implements Meaning {}

    /** Names a kept file, which the chat has found already. */
    private record FileName() implements Meaning {}

    final Once<Importer> importer = new Once<>();
    final Once<ImportWord> unit = new Once<>();
    final Once<DayOrder> order = new Once<>();
    final List<Term> options;
    final Optional<LocalDate> day;
    final boolean skips;
    final boolean isConfirmed;

    /** Only a chat keeps files, and so has buttons for them. */
    final boolean hasButtons;

    private final Input input;
    private final List<Term> confirmations;

    private ImportQuery(Terms terms, List<Importer> importers, Request request) {
        input = terms.input();
        hasButtons = !terms.takeAll(term -> term.is(FileName.class)).isEmpty();
        skips = !terms.takeAll(term -> term.is(ImportWord.SKIP)).isEmpty();
        confirmations = terms.takeAll(term -> term.is(ImportWord.CONFIRM));
        isConfirmed = !confirmations.isEmpty();
        terms.each(() -> {
            Term term = terms.peek();
            if (term.is(Kind.class)) {
                importer.set(terms.take(Kind.class).orElseThrow().importer(), term.word());
            } else if (term.is(DayOrder.class)) {
                order.set(terms.take(DayOrder.class).orElseThrow(), term.word());
            } else {
                terms.take(ImportWord.class).ifPresent(word -> unit.set(word, term.word()));
            }
        });
        options = terms.takeAll(term -> importers.stream().anyMatch(each -> each.isOption(term)));
        day = request.inChat() ? new Dates(terms, request).takeDay() : Optional.empty();
    }

    static Reader<ImportQuery> reader(List<Importer> importers, Request request) {
        Stream<Lexer> own = Stream.of(
                ImportWord.VOCABULARY,
                ImportQuery::fileAt,
                (text, start) -> kindAt(text, start, importers),
                DateLexer.DAYS,
                Amounts::at);
        Scanner scanner = new Scanner(Stream.concat(own, importers.stream().<Lexer>map(each -> each::optionAt))
                .toArray(Lexer[]::new));
        return Reader.of(scanner, terms -> new ImportQuery(terms, importers, request));
    }

    /** Its text, such that it only previews. */
    String preview() {
        return input.without(confirmations.stream().map(Term::word).toList());
    }

    private static Optional<Term> fileAt(Characters text, int start) {
        Matcher name = Upload.REFERENCE.matcher(text.source()).region(start, text.length());
        return name.lookingAt() ? Optional.of(Term.of(text.word(start, name.end()), new FileName())) : Optional.empty();
    }

    private static Optional<Term> kindAt(Characters text, int start, List<Importer> importers) {
        Word word = text.word(start, text.endOfLetters(start));
        return importers.stream()
                .filter(each ->
                        each.leagues().stream().anyMatch(league -> league.id().equals(word.lower())))
                .findAny()
                .map(each -> Term.of(word, new Kind(each)));
    }
}
