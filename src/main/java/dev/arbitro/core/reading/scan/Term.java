package dev.arbitro.core.reading.scan;

import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A piece of a text, with all that it may stand for: {@code east} is a tile and a wind. The grammar chooses.
 *
 * @param meanings none for an unknown word
 */
public record Term(Word word, List<Meaning> meanings) {

    public static Term of(Word word, Meaning meaning) {
        return new Term(word, List.of(meaning));
    }

    public boolean is(Meaning meaning) {
        return meanings.contains(meaning);
    }

    public boolean is(Class<? extends Meaning> kind) {
        return as(kind).isPresent();
    }

    /** Its first meaning of this kind. */
    public <M extends Meaning> Optional<M> as(Class<M> kind) {
        for (int index = 0; index < meanings.size(); index++) {
            if (kind.isInstance(meanings.get(index))) {
                return Optional.of(kind.cast(meanings.get(index)));
            }
        }
        return Optional.empty();
    }

    /** The whole number that it is, or -1. One that is too large to count anything is the largest {@code int}. */
    public int count() {
        Amount amount = as(Amount.class).orElse(null);
        return amount != null && amount.isCount() ? (int) Math.min(amount.whole(), Integer.MAX_VALUE) : -1;
    }

    public boolean isUnknown() {
        return meanings.isEmpty();
    }

    /** Whether it may be left unused. */
    public boolean isIdle() {
        for (int index = 0; index < meanings.size(); index++) {
            if (meanings.get(index).isIdle()) {
                return true;
            }
        }
        return false;
    }

    /** Whether it can be nothing but a courtesy or filler. */
    public boolean isSilent() {
        for (int index = 0; index < meanings.size(); index++) {
            if (meanings.get(index) != Common.COURTESY && meanings.get(index) != Common.FILLER) {
                return false;
            }
        }
        return !isUnknown();
    }

    /** Whether a colon follows it. */
    public boolean isKey() {
        return word.source().startsWith(":", word.end());
    }

    /** Whether nothing stands between it and a later term, not even a space. */
    public boolean touches(Term later) {
        return word.end() == later.word.position();
    }

    public int position() {
        return word.position();
    }

    public int end() {
        return word.end();
    }

    /** The same piece, with these meanings after its own. */
    public Term with(List<? extends Meaning> more) {
        List<Meaning> all = new ArrayList<>(meanings);
        all.addAll(more);
        return new Term(word, all);
    }
}
