package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.game.mahjong.reading.scan.LimitName;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.table.reading.group.Party.Role;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Groups a win. The discarder and the riichi are marked by words; whoever is left has won, and owns the value beside them. */
final class WinRoles {

    private static final Meaning[] WIN_WORDS = {Cue.RON, Cue.MULTIPLE_RON, Cue.TSUMO, Cue.WINS};

    private static final Set<Cue> CUES = EnumSet.of(
            Cue.RON,
            Cue.MULTIPLE_RON,
            Cue.TSUMO,
            Cue.WINS,
            Cue.HONBA_INCLUDED,
            Cue.HONBA_ON_TOP,
            Cue.WITH_STICKS,
            Cue.RIICHI_DISCARD,
            Cue.HAND);

    private final Terms terms;
    private final Sentence sentence;
    private final Supplier<Worth> worth;
    private final Map<Cue, Word> cues = new EnumMap<>(Cue.class);
    private final List<Named> discarders = new ArrayList<>();
    private final Set<Integer> riichi = new HashSet<>();

    WinRoles(Terms terms, Sentence sentence, Supplier<Worth> worth) {
        this.terms = terms;
        this.sentence = sentence;
        this.worth = worth;
    }

    static boolean isIn(Sentence sentence) {
        // In "riichi from Tom" nobody dealt in.
        return sentence.has(WIN_WORDS)
                || sentence.has(Cue.DEALS_INTO, Cue.PAYS)
                || sentence.where(at -> sentence.is(at, Cue.FROM) && sentence.isPlayer(at + 1))
                        .anyMatch(at -> at > 1 || !sentence.isRiichi(0));
    }

    Report.Win group() {
        IntStream.range(0, sentence.size()).forEach(this::cue);
        List<Party> parties = new Parties(sentence, Set.of(Role.RIICHI, Role.LIABLE), true).take();
        List<Integer> winners = winnersAmong(parties);
        takeUnmarkedDiscarder(winners);
        List<Report.Claim> claims = new ArrayList<>();
        winners.forEach(at -> claims.add(claimOf(Optional.of(sentence.player(at)))));
        if (claims.isEmpty()) {
            claims.add(claimOf(Optional.empty()));
        }
        IntFunction<Report.Claim> owner = ownerByPosition(winners, claims);
        parties.forEach(party -> applyRoles(party, owner));
        Optional<Word> unowned = looseRiichi(owner);
        takeRiichiThatIsNoValue();
        // "Tanyao only" is worth what "tanyao" is.
        sentence.where(at -> sentence.is(at, Common.ONLY) && (sentence.isValue(at - 1) || sentence.isValue(at + 1)))
                .forEach(sentence::take);
        sentence.settle();
        terms.each(() -> owner.apply(terms.peek().position()).worth().step(terms));
        return new Report.Win(cues, claims, discarders, riichi, unowned);
    }

    private void cue(int at) {
        for (Cue cue : CUES) {
            // "Tom was hit" is not "Tom hit".
            if (sentence.is(at, cue) && !(cue == Cue.RON && sentence.isAfterWas(at) && sentence.isPlayer(at - 1))) {
                cues.putIfAbsent(cue, sentence.at(at).word());
                // Before a tile the word is the hand's too, for it marks the winning one.
                if (!sentence.is(at + 1, Tiles.class) || !sentence.is(at, HandWord.class)) {
                    sentence.take(at);
                }
            }
        }
        if (sentence.is(at, Cue.FROM) && !sentence.isChoice(at)) {
            from(at);
        } else if (sentence.isAny(at, Cue.DEALS_INTO, Cue.PAYS)
                && !sentence.isAfterWas(at)
                && !sentence.is(at - 1, Common.EVERYONE)) {
            dealIn(at);
        } else if (sentence.is(at, Cue.RON)
                && (sentence.isFree(sentence.isRiichi(at - 1) || sentence.is(at - 1, Cue.BOTH) ? at - 2 : at - 1)
                        || (sentence.is(at, Cue.HITS)
                                && !sentence.isAfterWas(at)
                                && sentence.where(sentence::isFree).anyMatch(subject -> subject < at)))
                && sentence.isFree(at + 1)
                && !sentence.has(Cue.MULTIPLE_RON)) {
            discarders.add(sentence.takePlayer(at + 1));
        }
    }

    /** With no name it may still belong: {@code un ron da 3900}, {@code 2600 da tutti}, or a name that is yet to come. */
    private void from(int at) {
        if (sentence.isFree(at + 1)) {
            // In "Tom takes a hit from Sara" the verb has told who dealt in, and only the winner is left.
            if (discarders.isEmpty()
                    || !sentence.has(Cue.DEALS_INTO)
                    || sentence.where(sentence::isFree).count() > 1) {
                discarders.add(sentence.takePlayer(at + 1));
            }
            sentence.take(at);
        } else if (at + 1 == sentence.size()
                || sentence.isAny(at + 1, Common.EVERYONE, Common.EACH, Cue.FROM)
                || (sentence.isValue(at + 1) && !sentence.isFree(at - 1))) {
            sentence.take(at);
        }
    }

    /** The discarder stands before the verb, perhaps with a riichi between; or after it, as in {@code chiude Sara, paga Tom}. */
    private void dealIn(int verb) {
        int subject = verb - 1;
        while (sentence.isIdle(subject) || sentence.isRiichi(subject)) {
            subject--;
        }
        boolean hasRiichi = sentence.isRiichi(subject + 1);
        boolean mayFollow = sentence.is(verb, Cue.PAYS) && sentence.isFree(verb + 1);
        boolean isSubject = sentence.isFree(subject)
                && (subject == verb - 1 || hasRiichi)
                && !(mayFollow && sentence.isAny(subject - 1, WIN_WORDS));
        if (isSubject && sentence.is(verb, Cue.PAYS)) {
            cues.putIfAbsent(Cue.PAYS, sentence.at(verb).word());
        }
        if (isSubject && hasRiichi) {
            riichi.add(sentence.player(subject).seat());
            sentence.take(subject + 1);
        }
        if (isSubject || mayFollow) {
            discarders.add(sentence.takePlayer(isSubject ? subject : verb + 1));
        }
        // The name may be missing, or have been taken already, as in "on Tom's discard".
        if (isSubject
                || mayFollow
                || subject < 0
                || (sentence.isPlayer(subject) && discarders.contains(sentence.player(subject)))) {
            sentence.take(verb);
        }
    }

    /** A player in riichi is a winner too if a value of their own follows, or if nobody else can be. */
    private List<Integer> winnersAmong(List<Party> parties) {
        List<Integer> winners = new ArrayList<>();
        List<Integer> inRiichi = new ArrayList<>();
        for (Party party : parties) {
            List<Integer> places = sentence.where(
                            at -> sentence.isPlayer(at) && party.members().contains(sentence.player(at)))
                    .boxed()
                    .toList();
            if (party.roles().isEmpty()) {
                winners.addAll(places);
            } else if (places.size() == 1 && !party.is(Role.LIABLE) && !isOption(party)) {
                int place = places.get(0);
                int next = parties.stream()
                        .mapToInt(Party::start)
                        .filter(start -> start > place)
                        .min()
                        .orElse(sentence.size());
                boolean isWinner = hasValue(place, next)
                        && (winners.isEmpty() || hasValue(winners.get(winners.size() - 1), place));
                (isWinner ? winners : inRiichi).add(place);
            }
        }
        inRiichi.removeIf(
                at -> Named.seatsOf(discarders).contains(sentence.player(at).seat()));
        return winners.isEmpty() && inRiichi.size() == 1 ? inRiichi : winners;
    }

    /** In {@code ron Carla 3 30 Bruno} the winner comes first, and the other name has no value of its own. */
    private void takeUnmarkedDiscarder(List<Integer> winners) {
        Word ron = cues.get(Cue.RON);
        if (ron == null || winners.size() < 2 || !discarders.isEmpty() || cues.containsKey(Cue.MULTIPLE_RON)) {
            return;
        }
        int last = winners.get(winners.size() - 1);
        if (ron.position() < sentence.at(last).position()
                && !sentence.is(last - 1, Common.AND)
                && !(hasValue(winners.get(winners.size() - 2), last) && hasValue(last, sentence.size()))) {
            discarders.add(sentence.player(winners.remove(winners.size() - 1)));
        }
    }

    /** Each value stands on the same side of its winner as the first does. In {@code Sara and Tom, 2000 and 3900} they are in turn. */
    private IntFunction<Report.Claim> ownerByPosition(List<Integer> winners, List<Report.Claim> claims) {
        boolean valuesLead = winners.size() > 1 && hasValue(0, winners.get(0));
        List<Integer> values = sentence.where(sentence::isValue).boxed().toList();
        boolean areInTurn = winners.size() > 1
                && values.size() == winners.size()
                && values.get(0) > winners.get(winners.size() - 1)
                && values.stream().skip(1).allMatch(at -> sentence.is(at - 1, Common.AND))
                && values.stream()
                        .allMatch(at -> Figures.isPayment(sentence.at(at)) || sentence.is(at, LimitName.class));
        return position -> {
            long before = (areInTurn ? values : winners)
                    .stream()
                            .filter(at -> sentence.at(at).position() <= position)
                            .count();
            return claims.get((int) (valuesLead ? Math.min(before, claims.size() - 1) : Math.max(before - 1, 0)));
        };
    }

    /** A winner's riichi is left for the hand, where it is a yaku. */
    private void applyRoles(Party party, IntFunction<Report.Claim> owner) {
        party.roles().forEach((role, word) -> {
            Report.Claim claim = owner.apply(sentence.at(word).position());
            Set<Integer> seats = Named.seatsOf(party.members());
            if (role == Role.LIABLE) {
                claim.liable().addAll(party.members());
                return;
            }
            riichi.addAll(seats);
            if (!isOption(party)
                    && claim.winner()
                            .filter(winner -> seats.contains(winner.seat()))
                            .isPresent()) {
                sentence.putBack(word);
            }
        });
    }

    /** One that stands by no name is the winner's, unless it is worded so that it may be the discarder's. */
    private Optional<Word> looseRiichi(IntFunction<Report.Claim> owner) {
        Optional<Word> unowned = Optional.empty();
        for (int at : sentence.where(index -> sentence.isRiichi(index) && !sentence.isTaken(index))
                .toArray()) {
            Word word = sentence.at(at).word();
            Optional<Named> winner = owner.apply(word.position()).winner();
            if (sentence.isPlayer(at - 1)
                    && word.source().startsWith("'s", sentence.at(at - 1).end())) {
                riichi.add(sentence.player(at - 1).seat());
                if (discarders.contains(sentence.player(at - 1))) {
                    sentence.take(at);
                }
            } else if (sentence.isAfterWas(at)
                    && !discarders.isEmpty()
                    && winner.filter(own -> riichi.contains(own.seat())).isEmpty()) {
                unowned = Optional.of(word);
                sentence.take(at);
            } else {
                winner.ifPresent(own -> riichi.add(own.seat()));
            }
        }
        return unowned;
    }

    /** {@code Giulia tsumo, aveva riichi} lacks its value. It is not a hand of two han. */
    private void takeRiichiThatIsNoValue() {
        int[] left = sentence.where(at -> !sentence.isTaken(at) && !sentence.isIdle(at))
                .toArray();
        if (IntStream.of(left)
                .allMatch(at -> sentence.isRiichi(at)
                        && (sentence.isAfterWas(at)
                                || sentence.is(at - 1, Common.COMMA)
                                || sentence.is(at + 1, Common.COMMA)))) {
            IntStream.of(left).forEach(sentence::take);
        }
    }

    private Report.Claim claimOf(Optional<Named> winner) {
        return new Report.Claim(winner, worth.get(), new ArrayList<>());
    }

    /** As {@code riichi:Anna} is. */
    private boolean isOption(Party party) {
        return party.roles().values().stream()
                .anyMatch(word -> sentence.at(word).isKey());
    }

    private boolean hasValue(int from, int to) {
        return IntStream.range(from, to).anyMatch(sentence::isValue);
    }
}
