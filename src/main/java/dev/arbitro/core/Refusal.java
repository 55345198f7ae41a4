package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A request that cannot be ruled on.
 *
 * @param position where the fault stands in the input; of several, the first is reported
 * @param reason one sentence, with its full stop, that names the cause and points at the tile, card or word
 * @param advice further sentences
 * @param example a line that would work, slash included; without one, the command's first example is shown
 * @param extras adds a picture or buttons to the reply
 */
public record Refusal(
        ErrorCode code,
        int position,
        Text reason,
        List<Text> advice,
        Optional<String> example,
        UnaryOperator<Reply.Builder> extras)
        implements Outcome {

    public static Refusal of(ErrorCode code, int position, Text reason) {
        return new Refusal(code, position, reason, List.of(), Optional.empty(), UnaryOperator.identity());
    }

    public Refusal withAdvice(Text sentence) {
        List<Text> longer = Stream.concat(advice.stream(), Stream.of(sentence)).toList();
        return new Refusal(code, position, reason, longer, example, extras);
    }

    /** The line is in Arbitro's own spelling: it must hold no {@code PlayerText} */
    public Refusal withExample(String line) {
        return new Refusal(code, position, reason, advice, Optional.of(line), extras);
    }

    public Refusal withExtras(UnaryOperator<Reply.Builder> additions) {
        return new Refusal(code, position, reason, advice, example, additions);
    }

    /** For leaving a parser from any depth: {@code throw refusal.raised()}. The referee catches it. */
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
        return extras.apply(Reply.titled(reason).paragraph(explanation())).build();
    }

    private List<Text> explanation() {
        return Stream.concat(advice.stream(), example.stream().map(line -> Bundle.CORE.say("refusal.try", line)))
                .toList();
    }
}
