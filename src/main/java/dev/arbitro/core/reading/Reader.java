package dev.arbitro.core.reading;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.core.reading.check.UnusedWords;
import dev.arbitro.core.reading.group.Grammar;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.group.Readings;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Currencies;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Takes a command's text through the stages, each once: scan, names, group and check. What it refuses, the referee
 * then tries to repair.
 *
 * @param names empty for a command that has no players
 * @param <P> the command's parts
 */
public record Reader<P>(Scanner scanner, Optional<NameFinder> names, Grammar<P> grammar) {

    public static <P> Reader<P> of(Scanner scanner, Grammar<P> grammar) {
        return new Reader<>(scanner, Optional.empty(), grammar);
    }

    public static <P> Reader<P> of(Scanner scanner, NameFinder names, Grammar<P> grammar) {
        return new Reader<>(scanner, Optional.of(names), grammar);
    }

    /**
     * The query of the one sensible reading. Anything else is refused.
     *
     * @param query makes a reading's parts into a query, or refuses them. A missing part stands at the input's end.
     * @param spelling writes a query as a text that has no other reading, to ask which of several was meant
     */
    public <Q> Q read(Input input, Function<P, Q> query, Function<Q, String> spelling) {
        List<Q> queries = Check.queries(readings(input), query, new UnusedWords(input, this::nearTo));
        if (queries.size() > 1) {
            throw Check.ambiguous(queries.stream().map(spelling).toList()).toException();
        }
        return queries.get(0);
    }

    /** For a grammar that never has two readings of equal standing. */
    public <Q> Q read(Input input, Function<P, Q> query) {
        return read(input, query, unused -> {
            throw new IllegalStateException("a grammar with `either` needs a spelling");
        });
    }

    /** The likeliest reading, unchecked: for telling whose text this is, or what may be typed next, but not for ruling. */
    public Reading<P> sketch(Input input) {
        return readings(input).next();
    }

    /**
     * The texts that a reply to a ruling may mean: its line with what the reply says anew replaced, or with the reply
     * added. None if the reply is only a remark.
     */
    public List<String> corrected(Input line, Input reply) {
        Reading<P> correction = sketch(reply);
        if (correction.said().isEmpty() || !correction.unused().isEmpty()) {
            return List.of();
        }
        List<Object> topics =
                correction.said().stream().map(Reading.Said::topic).toList();
        List<Word> outdated = sketch(line).said().stream()
                .filter(said -> topics.contains(said.topic()))
                .map(Reading.Said::word)
                .toList();
        return Stream.of(line.without(outdated), line.text())
                .map(kept -> (kept.replaceAll("( ?[,;])+ ", ", ").replaceAll("^, | ?[,;]$", "") + " " + reply.text())
                        .strip())
                .distinct()
                .toList();
    }

    private Readings<P> readings(Input input) {
        List<Term> scanned = scanner.scan(input);
        List<Term> named = names.isPresent() ? names.get().mark(scanned) : scanned;
        return new Readings<>(input, Currencies.joined(named), grammar);
    }

    private List<String> nearTo(String typed) {
        return Stream.concat(names.stream().flatMap(known -> known.namesNear(typed)), scanner.wordsNear(typed))
                .toList();
    }
}
