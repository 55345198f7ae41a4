package dev.arbitro.core;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** An answer. */
public non-sealed interface Ruling extends Outcome {

    /** Writes the fields that follow {@code "ok":true}. */
    void writeFields(Json json);

    /** One that needs no type of its own. Each view is still worked out only when it is asked for. */
    static Ruling of(Supplier<Reply> reply, Consumer<Json> fields) {
        return new Ruling() {
            @Override
            public Reply reply() {
                return reply.get();
            }

            @Override
            public void writeFields(Json json) {
                fields.accept(json);
            }
        };
    }

    /** The lines that end a dialogue on the command line, for a command whose transcript is fixed. */
    default Optional<List<Text>> transcript() {
        return Optional.empty();
    }
}
