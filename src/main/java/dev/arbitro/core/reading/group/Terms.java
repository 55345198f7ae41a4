package dev.arbitro.core.reading.group;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A line's terms as a grammar goes through them, without its courtesies and filler. It keeps the account of which were
 * taken. A term that was taken is not seen again, so a grammar may take its options in one pass and the rest in another.
 */
public final class Terms {
    /** Only one is reported, and a line with so many is not worth the time of reading on. */
    private static final int MAX_FAULTS = 16;

    private final Input input;
    private final List<Term> terms = new ArrayList<>();
    private final Term end;
    private final Forks forks;

    private final Set<Integer> doubted = new TreeSet<>();
    private final List<Integer> asked = new ArrayList<>();
    private final List<Refusal> faults = new ArrayList<>();
    private final List<Reading.Said> said = new ArrayList<>();
    private boolean[] taken;
    private int cursor;

    Terms(Input input, List<Term> scanned, Forks forks) {
        this.input = input;
        this.forks = forks;
        this.end = Term.of(new Word(input.text(), input.end(), input.end()), Common.FILLER);
        for (Term term : scanned) {
            if (!term.isSilent()) {
                terms.add(term);
            }
        }
        taken = new boolean[terms.size()];
    }

    public Input input() {
        return input;
    }

    /** Runs the step at each term that is left, from the first. Where it takes nothing, that term is passed over. */
    public void each(Runnable step) {
        for (cursor = 0; hasNext() && faults.size() < MAX_FAULTS; ) {
            int start = next();
            try {
                step.run();
            } catch (RefusalException refused) {
                fault(refused.refusal());
            }
            cursor = Math.max(cursor, start + 1);
        }
        cursor = 0;
    }

    public boolean hasNext() {
        return next() < taken.length;
    }

    /** The next term; or, past the end, an empty one that is filler. */
    public Term peek() {
        return peek(0);
    }

    public Term peek(int ahead) {
        int index = next();
        for (int step = 0; step < ahead; step++) {
            index = leftFrom(index + 1);
        }
        return index < terms.size() ? terms.get(index) : end;
    }

    /** The term just before the next, taken or not. */
    public Term previous() {
        return next() > 0 ? terms.get(Math.min(next(), terms.size()) - 1) : end;
    }

    /** Every term that is left, wherever it stands. */
    public List<Term> rest() {
        List<Term> rest = new ArrayList<>();
        for (int index = leftFrom(0); index < taken.length; index = leftFrom(index + 1)) {
            rest.add(terms.get(index));
        }
        return rest;
    }

    public Term take() {
        Term term = peek();
        if (hasNext()) {
            cursor = next();
            taken[cursor++] = true;
        }
        return term;
    }

    /** Takes so many terms. */
    public void take(int count) {
        for (int left = count; left > 0; left--) {
            take();
        }
    }

    /** Takes the next term if it has this meaning. */
    public boolean take(Meaning meaning) {
        boolean has = hasNext() && peek().is(meaning);
        if (has) {
            take();
        }
        return has;
    }

    public <M extends Meaning> Optional<M> take(Class<M> kind) {
        Optional<M> meaning = hasNext() ? peek().as(kind) : Optional.empty();
        meaning.ifPresent(unused -> take());
        return meaning;
    }

    /** Takes every such term that is left, wherever it stands. */
    public List<Term> takeAll(Predicate<Term> wanted) {
        List<Term> found = new ArrayList<>();
        for (int index = leftFrom(0); index < taken.length; index = leftFrom(index + 1)) {
            if (wanted.test(terms.get(index))) {
                taken[index] = true;
                found.add(terms.get(index));
            }
        }
        return found;
    }

    /** Takes the next term if it is a player here. A bare word with too little evidence is passed over, and asked about. */
    public Optional<Name> takeName(Name.Slot slot) {
        while (peek().is(Name.class)) {
            if (peek().as(Name.class).orElseThrow().fits(slot)) {
                return take(Name.class);
            }
            if (slot == Name.Slot.SEATED || peek().meanings().size() > 1) {
                break;
            }
            doubted.add(next());
            cursor = next() + 1;
        }
        return Optional.empty();
    }

    /** If the next term is a bare word with too little evidence here, it is asked about, whatever takes it later. */
    public void askUnless(Name.Slot slot) {
        if (peek().as(Name.class).filter(name -> !name.fits(slot)).isPresent()) {
            asked.add(next());
        }
    }

    /** Goes past the next term, and leaves it for a later pass. */
    public void skip() {
        cursor = next() + 1;
    }

    /** Tries a phrase. If it gives nothing, the terms that it took are put back. */
    public <T> Optional<T> attempt(Supplier<Optional<T>> phrase) {
        int start = cursor;
        boolean[] before = taken.clone();
        Optional<T> result = phrase.get();
        if (result.isEmpty()) {
            cursor = start;
            taken = before;
        }
        return result;
    }

    /** As {@link #attempt}, for a phrase that only holds or does not. */
    public boolean tries(BooleanSupplier phrase) {
        return attempt(() -> phrase.getAsBoolean() ? Optional.of(true) : Optional.empty())
                .isPresent();
    }

    /** The words from this term to the last that was gone past. */
    public Word since(Term first) {
        return cursor == 0 || terms.get(Math.min(cursor, terms.size()) - 1).end() < first.end()
                ? first.word()
                : first.word()
                        .through(terms.get(Math.min(cursor, terms.size()) - 1).word());
    }

    /** A fork with two sensible ways. Both are read, and if both hold the player is asked. */
    public boolean either() {
        return forks.takesFirst(0);
    }

    /** A fork with a usual way. It is false only in a reading that is made because the likelier ones failed. */
    public boolean usually() {
        return forks.takesFirst(1);
    }

    public void fault(Refusal refusal) {
        faults.add(refusal);
    }

    /** Notes which words say this, so that a correction that says it anew replaces them. */
    public void says(Object topic, Word word) {
        said.add(new Reading.Said(topic, word));
    }

    /** Ends the phrase that began at {@code first} by giving an option its value. It is true, as a step that took terms is. */
    public <T> boolean says(Object topic, Term first, Once<T> option, T value) {
        Word phrase = since(first);
        says(topic, phrase);
        option.set(value, phrase);
        return true;
    }

    <P> Reading<P> reading(P parts, int cost) {
        asked.forEach(index -> taken[index] = false);
        doubted.addAll(asked);
        List<Term> unused = rest();
        unused.removeIf(Term::isIdle);
        doubted.removeIf(index -> taken[index]);
        return new Reading<>(
                parts,
                cost,
                faults,
                unused,
                doubted.isEmpty() ? List.of() : doubted.stream().map(terms::get).toList(),
                said);
    }

    private int next() {
        return leftFrom(cursor);
    }

    private int leftFrom(int start) {
        int index = start;
        while (index < taken.length && taken[index]) {
            index++;
        }
        return index;
    }
}
