package dev.arbitro.core.reading.scan;

import dev.arbitro.core.Refusal;

/** The meaning of notation that is wrong in itself, such as the tile {@code 8z}. It is refused unless a grammar takes it. */
public record Fault(Refusal refusal) implements Meaning {

    @Override
    public boolean isNotation() {
        return true;
    }
}
