package dev.arbitro.core;

import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;

/** An answer. */
public non-sealed interface Ruling extends Outcome {

    /** Writes the fields that follow {@code "ok":true}. */
    void writeFields(Json json);

    /** The lines that end a dialogue on the command line, for a command whose transcript is fixed. */
    default Optional<List<Text>> transcript() {
        return Optional.empty();
    }
}
