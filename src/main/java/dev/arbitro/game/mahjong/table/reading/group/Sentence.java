package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.scan.Amount;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.chinese.reading.fan.FanName;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A line's terms by position, with the players among them picked out. A role depends on what stands on either side of
 * a name, so its grammars look both ways.
 */
final class Sentence {

    /** No entry names so many. Any further names are left without a role, which bounds the time that a line takes. */
    private static final int MAX_NAMED = 16;

    private final Terms source;
    private final List<Term> terms = new ArrayList<>();
    private final Map<Integer, Named> players = new TreeMap<>();
    private final List<Term> links = new ArrayList<>();
    private final BitSet afterWas = new BitSet();
    private final BitSet taken = new BitSet();

    /** The pronouns give the seats of "me" and "the dealer", where those are known. */
    Sentence(Terms source, List<Participant> seated, Map<Meaning, Integer> pronouns) {
        this.source = source;
        for (Term term : source.rest()) {
            OptionalInt seat = players.size() < MAX_NAMED ? seatOf(term, seated, pronouns) : OptionalInt.empty();
            seat.ifPresent(found -> players.put(size(), new Named(found, term.word())));
            if (seat.isPresent()) {
                terms.add(term);
            } else if (term.is(Cue.WAS) || (term.is(Cue.BY) && players.isEmpty())) {
                afterWas.set(size(), term.is(Cue.WAS));
                links.add(term);
            } else if (!term.is(Common.FILLER) || term.is(Cue.class)) {
                terms.add(term);
            }
        }
    }

    private OptionalInt seatOf(Term term, List<Participant> seated, Map<Meaning, Integer> pronouns) {
        Optional<Name> name = term.as(Name.class);
        boolean isOnlyName = term.meanings().size() == 1;
        if (name.filter(Name::isKnown).isPresent()) {
            // Dora and Ron are words of the game too. As names they usually have their capitals.
            boolean isMeant =
                    isOnlyName || Character.isUpperCase(term.word().text().charAt(0)) == source.usually();
            return isMeant ? OptionalInt.of(seated.indexOf(name.get().player())) : OptionalInt.empty();
        }
        if (term.is(Common.ME)) {
            return OptionalInt.of(pronouns.getOrDefault(Common.ME, Named.STRANGER));
        }
        Integer dealer = pronouns.get(HandWord.DEALER);
        if (dealer != null && term.is(HandWord.DEALER) && !describes(term)) {
            boolean isNamed = source.rest().stream()
                    .anyMatch(other -> other.is(Common.ME)
                            ? dealer.equals(pronouns.get(Common.ME))
                            : other.as(Name.class).map(Name::player).equals(Optional.of(seated.get(dealer))));
            return isNamed ? OptionalInt.empty() : OptionalInt.of(dealer);
        }
        return name.isPresent() && isOnlyName && isNameDue(name.get())
                ? OptionalInt.of(Named.STRANGER)
                : OptionalInt.empty();
    }

    /** Whether "dealer" only describes: the player before it, the line as a whole, or a tsumo's larger share. */
    private boolean describes(Term dealer) {
        int last = size() - 1;
        List<Term> line = source.rest();
        int next = line.indexOf(dealer) + 1;
        boolean trails = next == line.size() && (is(last, Common.COMMA) || isValue(last));
        boolean pays =
                is(last, Cue.FROM) || (next < line.size() && line.get(next).is(Cue.PAYS));
        boolean isShare = line.stream().anyMatch(term -> term.is(Cue.OTHERS))
                ? line.stream().anyMatch(Figures::isPayment)
                : pays && line.stream().anyMatch(term -> term.is(Cue.TSUMO));
        return isPlayer(last) || is(last, Common.NOT) || trails || isShare;
    }

    /** The capital that opens a clause shows nothing. */
    private boolean isNameDue(Name name) {
        int last = size() - 1;
        return name.player().isAccount()
                || (last >= 0 && !is(last, Common.COMMA) && name.fits(Name.Slot.DUE))
                || (name.fits(Name.Slot.REQUIRED)
                        && ((is(last, Cue.FROM) && !isIdle(last)) || (last == 0 && isAny(last, Cue.RON, Cue.TSUMO))));
    }

    int size() {
        return terms.size();
    }

    Term at(int index) {
        return terms.get(index);
    }

    /** False for a player, and beyond either end. */
    boolean is(int index, Meaning meaning) {
        return isWord(index) && at(index).is(meaning);
    }

    boolean is(int index, Class<? extends Meaning> kind) {
        return isWord(index) && at(index).is(kind);
    }

    boolean isAny(int index, Meaning... meanings) {
        for (Meaning meaning : meanings) {
            if (is(index, meaning)) {
                return true;
            }
        }
        return false;
    }

    boolean isIdle(int index) {
        return isWord(index) && at(index).isIdle();
    }

    /** Whether it is a riichi that is not denied. */
    boolean isRiichi(int index) {
        return isAny(index, RiichiWord.RIICHI, RiichiWord.DOUBLE_RIICHI) && !is(index - 1, Common.NOT);
    }

    /** Whether it may say what a hand is worth. */
    boolean isValue(int index) {
        return !isIdle(index)
                && (is(index, Amount.class)
                        || is(index, LimitName.class)
                        || is(index, YakuName.class)
                        || is(index, FanName.class)
                        || is(index, Switch.LIMIT)
                        || is(index, Tiles.class));
    }

    boolean isAfterWas(int index) {
        return afterWas.get(index);
    }

    boolean has(Meaning... meanings) {
        return where(index -> isAny(index, meanings)).findAny().isPresent();
    }

    IntStream where(IntPredicate test) {
        return IntStream.range(0, size()).filter(test);
    }

    boolean isPlayer(int index) {
        return players.containsKey(index);
    }

    /** Whether it is a player who has no role yet. */
    boolean isFree(int index) {
        return isPlayer(index) && !taken.get(index);
    }

    List<Named> players() {
        return List.copyOf(players.values());
    }

    Named player(int index) {
        return Objects.requireNonNull(players.get(index));
    }

    Named takePlayer(int index) {
        take(index);
        return player(index);
    }

    boolean isTaken(int index) {
        return taken.get(index);
    }

    void take(int index) {
        taken.set(index);
    }

    void putBack(int index) {
        taken.clear(index);
    }

    void takeAll(Meaning... meanings) {
        where(index -> isAny(index, meanings)).forEach(this::take);
    }

    /** Tells the line's account what was taken. Idle cues and dashes go too, so that they part no phrase of a hand. */
    void settle() {
        Set<Term> used = new HashSet<>(links);
        where(index -> taken.get(index) || (is(index, Cue.class) && isIdle(index) && !isChoice(index)) || isDash(index))
                .forEach(index -> used.add(at(index)));
        source.takeAll(used::contains);
    }

    /** The {@code on} of {@code seven-pairs:on}. */
    boolean isChoice(int index) {
        return is(index, Switch.Choice.class)
                && is(index - 1, Switch.class)
                && at(index - 1).isKey();
    }

    private boolean isDash(int index) {
        return is(index, Common.MINUS)
                && at(index).word().source().startsWith(" - ", at(index).position() - 1);
    }

    private boolean isWord(int index) {
        return index >= 0 && index < size() && !isPlayer(index);
    }
}
