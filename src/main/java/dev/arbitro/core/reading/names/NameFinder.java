package dev.arbitro.core.reading.names;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.WhoIsWho;
import dev.arbitro.core.reading.names.Name.Evidence;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a {@link Name} to each term that may be a player, after joining the terms of a name that has several. It has no
 * list of the words that are not names: it goes by how a word is written, and by what stands beside it.
 */
public final class NameFinder {
    private final Request request;
    private final NavigableMap<String, Participant> known = new TreeMap<>();

    /** Of two known players with one name, the first is meant. Each also goes by the aliases that the chat gave them. */
    public NameFinder(Request request, List<Participant> known) {
        this.request = request;
        known.forEach(player -> this.known.putIfAbsent(player.id(), player));
        known.forEach(player -> this.known.putIfAbsent(keyOf(player.name()), player));
        WhoIsWho chat = known.isEmpty() ? WhoIsWho.NONE : request.players();
        known.forEach(player -> chat.identitiesOf(player).forEach(alias -> this.known.putIfAbsent(alias.id(), player)));
    }

    public List<Term> mark(List<Term> scanned) {
        List<Term> terms = new ArrayList<>();
        for (int index = 0; index < scanned.size(); ) {
            Term term = sureNameAt(scanned, index).orElse(scanned.get(index));
            terms.add(term);
            while (index < scanned.size() && scanned.get(index).position() < term.end()) {
                index++;
            }
        }
        return new BareWords(terms, this::player).marked();
    }

    /** The known names that this may be a slip for, or the start of. */
    public Stream<String> namesNear(String typed) {
        return known.values().stream()
                .map(Participant::name)
                .distinct()
                .filter(name -> isNear(typed, keyOf(name)))
                .sorted();
    }

    /** A word in small letters must have just the name's letters: "same" is no slip for Sam. */
    private static boolean isNear(String typed, String name) {
        String word = keyOf(typed);
        return Character.isLowerCase(typed.charAt(0))
                ? Spelling.isSlipFor(word, name) && Spelling.hasSameLetters(word, name)
                : Spelling.isSlipFor(word, name) || (word.length() > 2 && name.startsWith(word));
    }

    /** The name as a line must have it, to be a player wherever it stands. */
    public static String quoted(String name) {
        return '"' + name + '"';
    }

    private Optional<Term> sureNameAt(List<Term> terms, int index) {
        Term first = terms.get(index);
        if (first.is(Common.QUOTE)) {
            return quotedAt(terms, index);
        }
        return first.is(Common.MENTION)
                ? Optional.of(Term.of(first.word(), marked(first.word())))
                : knownAt(terms, index);
    }

    private Optional<Term> quotedAt(List<Term> terms, int open) {
        List<Term> inside = terms.subList(open + 1, terms.size()).stream()
                .takeWhile(term -> !term.is(Common.QUOTE))
                .toList();
        int close = open + 1 + inside.size();
        if (inside.isEmpty()
                || close == terms.size()
                || !terms.get(open).touches(inside.get(0))
                || !inside.get(inside.size() - 1).touches(terms.get(close))
                || (inside.get(0).meanings().stream().anyMatch(Meaning::isNotation)
                        && inside.stream().noneMatch(Term::isUnknown))) {
            return Optional.empty();
        }
        Word name = inside.get(0).word().through(terms.get(close - 1).word());
        return Optional.of(
                Term.of(terms.get(open).word().through(terms.get(close).word()), marked(name)));
    }

    /** Of {@code Anna} and {@code Anna Maria}, the longer. */
    private Optional<Term> knownAt(List<Term> terms, int index) {
        Optional<Term> longest = Optional.empty();
        for (int last = index; last < terms.size() && !known.isEmpty(); last++) {
            Word word = terms.get(index).word().through(terms.get(last).word());
            if (!beginsKnown(word.lower()) && !beginsKnown(keyOf(word.text()))) {
                break;
            }
            Participant player = knownAs(word);
            if (player != null) {
                Term name = Term.of(word, new Name(player, Set.of(Evidence.KNOWN)));
                // A player may be called Ron. The grammar then has both meanings.
                longest = Optional.of(
                        last == index && !terms.get(index).isIdle()
                                ? terms.get(index).with(name.meanings())
                                : name);
            }
        }
        return longest;
    }

    private boolean beginsKnown(String key) {
        String next = known.ceilingKey(key);
        return next != null && next.startsWith(key);
    }

    private Name marked(Word name) {
        Participant player = knownAs(name);
        return player == null
                ? new Name(player(name), Set.of(Evidence.MARKED))
                : new Name(player, EnumSet.of(Evidence.KNOWN, Evidence.MARKED));
    }

    /** An old game may seat both René and Rene, so the very spelling is tried first. */
    private @Nullable Participant knownAs(Word name) {
        Participant exact = known.get(name.lower());
        return exact == null ? known.get(keyOf(name.text())) : exact;
    }

    private Participant player(Word name) {
        return new Participant(Participant.idOf(name.text()), request.displayName(name.text()));
    }

    private static String keyOf(String name) {
        return Participant.idOf(name.startsWith("@") ? name.substring(1) : name);
    }
}
