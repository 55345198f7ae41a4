package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * A request that cannot be ruled on.
 *
 * @param position where the fault stands in the input; of several, the first is reported
 * @param reason one sentence, with its full stop, that names the cause and points at the tile, card or word
 * @param advice further sentences
 * @param repairs what the command proposes, likeliest first; worked out only if the refusal is going to be shown
 * @param fixes those that the referee has seen work
 * @param example a line that would work, for when there is no fix; without one, the command's first example is shown
 * @param extras adds a picture or buttons to the reply
 * @param fields writes any further fields of the JSON
 */
public record Refusal(
        ErrorCode code,
        int position,
        Text reason,
        List<Text> advice,
        Supplier<List<Fix>> repairs,
        List<Fix> fixes,
        Optional<String> example,
        UnaryOperator<Reply.Builder> extras,
        Consumer<Json> fields)
        implements Outcome {

    public static Refusal of(ErrorCode code, int position, Text reason) {
        return new Refusal(
                code,
                position,
                reason,
                List.of(),
                List::of,
                List.of(),
                Optional.empty(),
                UnaryOperator.identity(),
                json -> {});
    }

    public Refusal at(int other) {
        return new Refusal(code, other, reason, advice, repairs, fixes, example, extras, fields);
    }

    public Refusal withAdvice(Text sentence) {
        List<Text> longer = Stream.concat(advice.stream(), Stream.of(sentence)).toList();
        return new Refusal(code, position, reason, longer, repairs, fixes, example, extras, fields);
    }

    /** Proposes further repairs, after those that it has. */
    public Refusal withRepairs(Supplier<List<Fix>> more) {
        Supplier<List<Fix>> all =
                () -> Stream.concat(repairs.get().stream(), more.get().stream()).toList();
        return new Refusal(code, position, reason, advice, all, fixes, example, extras, fields);
    }

    /** Proposes repairs before those that it has. */
    public Refusal preferring(Supplier<List<Fix>> first) {
        return new Refusal(code, position, reason, advice, first, fixes, example, extras, fields).withRepairs(repairs);
    }

    public Refusal withRepair(Supplier<Fix> repair) {
        return withRepairs(() -> List.of(repair.get()));
    }

    public Refusal withFixes(List<Fix> working) {
        return new Refusal(code, position, reason, advice, repairs, working, example, extras, fields);
    }

    /** The line is in Arbitro's own spelling, slash included: it must hold no {@code PlayerText}. */
    public Refusal withExample(String line) {
        return new Refusal(code, position, reason, advice, repairs, fixes, Optional.of(line), extras, fields);
    }

    /** For a line that was read in full and is ruled against: neither an example nor another command would help. */
    public Refusal asVerdict() {
        return withExample("");
    }

    public boolean isVerdict() {
        return example.filter(String::isEmpty).isPresent();
    }

    public Refusal withExtras(UnaryOperator<Reply.Builder> additions) {
        return new Refusal(code, position, reason, advice, repairs, fixes, example, additions, fields);
    }

    public Refusal withFields(Consumer<Json> more) {
        return new Refusal(code, position, reason, advice, repairs, fixes, example, extras, more);
    }

    /** For leaving a parser from any depth: {@code throw refusal.toException()}. The referee catches it. */
    public RefusalException toException() {
        return new RefusalException(this);
    }

    /** All the sentences as one line, for JSON. */
    public Text message() {
        return Text.join(
                " ", Stream.concat(Stream.of(reason), explanation().stream()).toList());
    }

    @Override
    public Reply reply() {
        Reply.Builder reply = extras.apply(Reply.titled(reason).paragraph(explanation()));
        // A refusal that has buttons of its own has one for its fix among them.
        return reply.build().actions().isEmpty()
                ? reply.actions(fixes.stream().map(Fix::button).toList()).build()
                : reply.build();
    }

    private List<Text> explanation() {
        List<Text> lines = new ArrayList<>(advice);
        if (fixes.size() == 1) {
            // A phone cuts a long button short.
            fixes.get(0).label().ifPresent(label -> lines.add(Bundle.CORE.say("refusal.suggestion", label)));
        }
        for (int index = 0; index < fixes.size(); index++) {
            lines.add(Bundle.CORE.say(
                    index == 0 ? "refusal.try" : "refusal.or", fixes.get(index).line()));
        }
        if (fixes.isEmpty()) {
            example.filter(unused -> !isVerdict())
                    .ifPresent(line -> lines.add(Bundle.CORE.say("refusal.example", line)));
        }
        return lines;
    }

    /** Logs a bug, and gives what the player is told about it. */
    public static Refusal ofBug(Throwable bug) {
        // The logger is fetched only here, so that a successful command never starts the logging system.
        LoggerFactory.getLogger(Refusal.class).error("A command failed unexpectedly", bug);
        return of(CommonError.INTERNAL_ERROR, 0, Bundle.CORE.say("refusal.internal"));
    }
}
