package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.game.mahjong.table.reading.group.Party.Role;
import dev.arbitro.game.mahjong.table.reading.group.Party.Scope;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Groups a sentence's free names into parties, and ties each word such as riichi or tenpai to the party beside it. */
final class Parties {

    private final Sentence sentence;
    private final Set<Role> wanted;
    private final boolean isWin;
    private final List<Party> parties = new ArrayList<>();
    private int at;

    /** In a win, {@code all} and {@code not} belong to the hand, and so does a riichi that stands by no name. */
    Parties(Sentence sentence, Set<Role> wanted, boolean isWin) {
        this.sentence = sentence;
        this.wanted = wanted;
        this.isWin = isWin;
    }

    List<Party> take() {
        // The party that the words since its names have all been about.
        Party subject = null;
        while (at < sentence.size()) {
            Role role = roleAt(at);
            if (beginsParty(at)) {
                subject = party(false);
            } else if (role != null) {
                subject = tie(role, subject);
            } else if (!parties.isEmpty() && isException(last())) {
                exception(last());
                subject = null;
            } else {
                subject = sentence.is(at++, Cue.BOTH) ? subject : null;
            }
        }
        return parties;
    }

    /** The seats of all the parties that have the role. */
    Set<Integer> seatsWith(Predicate<Party> hasRole, int players) {
        Set<Integer> seats = new HashSet<>();
        for (Party party : parties.stream().filter(hasRole).toList()) {
            List<Named> left = party.scope() == Scope.OTHERS ? sentence.players() : party.lacking();
            seats.addAll(Named.seatsOf(party.having()));
            IntStream.range(0, party.rest().orElse(false) ? players : 0)
                    .filter(seat -> !Named.seatsOf(left).contains(seat))
                    .forEach(seats::add);
        }
        return seats;
    }

    private @Nullable Party tie(Role role, @Nullable Party subject) {
        int first = at;
        int word = sentence.is(at, Common.NOT) && sentence.is(at + 1, Cue.TENPAI) ? at + 1 : at;
        at = word + 1;
        boolean looksAhead =
                beginsParty(at) && (subject == null || sentence.at(word).isKey() || runEndsInName());
        Party party = looksAhead ? party(true) : subject == null ? spokenOf(role, word) : subject;
        if (party != null) {
            party.roles().put(role, word);
            sentence.take(first);
            sentence.take(word);
        }
        return looksAhead ? null : party;
    }

    /** In {@code Tom tenpai, he was in riichi} the name is some way back. */
    private @Nullable Party spokenOf(Role role, int word) {
        boolean isClear = !isWin
                && role == Role.RIICHI
                && !parties.isEmpty()
                && last().excepted().isEmpty()
                && last().members().size() == (sentence.is(word - 1, Cue.BOTH) ? 2 : 1);
        return isClear ? last() : null;
    }

    /** {@code Anna riichi Bruno} is about Bruno; {@code Anna riichi Bruno noten} and {@code … Bruno wins} are not. */
    private boolean runEndsInName() {
        int end = at;
        while (beginsParty(end)
                || isJoint(end)
                || (roleAt(end) != null && !sentence.at(end).isKey())) {
            end++;
        }
        return roleAt(end - 1) == null && !sentence.isAny(end, Cue.RON, Cue.TSUMO, Cue.WINS);
    }

    private Party party(boolean followsRole) {
        int start = at;
        Scope scope = scopeAt(at);
        if (scope != Scope.NAMED) {
            sentence.take(at++);
        }
        List<Named> members = scope == Scope.NAMED || scope == Scope.ONLY ? names(followsRole) : List.of();
        if (!isWin && scope == Scope.NAMED && sentence.is(at, Common.ONLY) && !sentence.isFree(at + 1)) {
            scope = Scope.ONLY;
            sentence.take(at++);
        }
        parties.add(new Party(start, scope, members, new ArrayList<>(), new EnumMap<>(Role.class)));
        if (scope != Scope.NAMED && isException(last())) {
            exception(last());
        }
        return last();
    }

    /** A comma goes on with the list, unless the name after it has a role of its own. */
    private List<Named> names(boolean followsRole) {
        List<Named> names = new ArrayList<>(List.of(sentence.takePlayer(at++)));
        while (true) {
            int next = at;
            while (isJoint(next)) {
                next++;
            }
            boolean hasOwnRole = next > at
                    && (followsRole
                            ? (roleAt(next + 1) != null && !beginsParty(next + 2))
                                    || sentence.isAny(next + 1, Cue.RON, Cue.TSUMO, Cue.WINS)
                            : sentence.is(next - 1, Common.COMMA)
                                    && sentence.isRiichi(next + 1)
                                    && !beginsParty(next + 2));
            if (!sentence.isFree(next) || (hasOwnRole && !sentence.at(next - 1).touches(sentence.at(next)))) {
                return names;
            }
            names.add(sentence.takePlayer(next));
            at = next + 1;
        }
    }

    /** In {@code Anna tenpai but Bruno noten} there is none. */
    private boolean isException(Party party) {
        return !isWin
                && sentence.isFree(at + 1)
                && (party.scope() == Scope.NAMED
                        ? sentence.is(at, Common.NOT) && roleAt(at + 2) == null
                        : sentence.isAny(at, Common.EXCEPT, Common.NOT));
    }

    private void exception(Party party) {
        sentence.take(at++);
        party.excepted().addAll(names(false));
    }

    private boolean beginsParty(int index) {
        return sentence.isFree(index) || scopeAt(index) != Scope.NAMED;
    }

    private Scope scopeAt(int index) {
        if (isWin) {
            return Scope.NAMED;
        }
        if (sentence.is(index, Common.ONLY) && sentence.isFree(index + 1)) {
            return Scope.ONLY;
        }
        if (sentence.is(index, Cue.OTHERS)) {
            return Scope.OTHERS;
        }
        return sentence.is(index, Common.EVERYONE)
                ? Scope.EVERYONE
                : sentence.is(index, Common.NOBODY) ? Scope.NOBODY : Scope.NAMED;
    }

    private @Nullable Role roleAt(int index) {
        Role role = null;
        if (sentence.isRiichi(index)) {
            role = Role.RIICHI;
        } else if (sentence.is(index, Cue.NOTEN) || (sentence.is(index, Common.NOT) && deniesTenpai(index))) {
            role = Role.NOTEN;
        } else if (sentence.is(index, Cue.TENPAI)) {
            role = Role.TENPAI;
        } else if (sentence.is(index, Cue.NAGASHI)) {
            role = Role.NAGASHI;
        } else if (sentence.is(index, Cue.LIABLE)) {
            role = Role.LIABLE;
        }
        return role != null && wanted.contains(role) && !sentence.isTaken(index) ? role : null;
    }

    /** "Not tenpai", or the bare "not" of {@code Anna tenpai, the others not}. */
    private boolean deniesTenpai(int not) {
        boolean endsClause = not + 1 == sentence.size() || sentence.is(not + 1, Common.COMMA);
        return sentence.is(not + 1, Cue.TENPAI)
                || (endsClause
                        && sentence.has(Cue.TENPAI)
                        && !sentence.has(Cue.NOTEN)
                        && sentence.where(sentence::isRiichi).findAny().isEmpty());
    }

    private boolean isJoint(int index) {
        return sentence.isAny(index, Common.AND, Common.COMMA);
    }

    private Party last() {
        return parties.get(parties.size() - 1);
    }
}
