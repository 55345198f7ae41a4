package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.group.Fragment;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Says a stored entry again, with the part that a correction changes. The player sees what each text would store. */
public final class Restatement {
    private final TableSetup setup;
    private final PlayText text;
    private final TableEntry entry;
    private final Fragment right;
    private final Fragment wrong;
    private final Set<Integer> riichi;
    private final boolean isAboutRiichi;

    /** The entry is no opening. */
    public Restatement(Line line, Fragment right, Fragment wrong) {
        this.setup = Table.setupAt(line);
        this.text = new PlayText(setup);
        this.entry = Table.entryOf(line);
        this.right = right;
        this.wrong = wrong;
        this.riichi = new TreeSet<>(entry.declared(Table.stateBefore(line)));
        this.isAboutRiichi = (right.has(RiichiWord.RIICHI) || wrong.has(RiichiWord.RIICHI))
                && right.rest().isEmpty()
                && right.discarders().isEmpty();
    }

    public List<String> texts(Correction correction) {
        Verb verb = entry.verb();
        if (isAboutRiichi) {
            return withOtherRiichi(correction.adds());
        }
        boolean isAboutDraw = right.has(Cue.TENPAI) || right.has(Cue.NOTEN) || wrong.has(Cue.TENPAI);
        if (correction.adds() && !isAboutDraw) {
            return List.of();
        }
        List<String> texts = new ArrayList<>();
        if (verb.isWin() && !isAboutDraw && !right.has(Cue.DRAW)) {
            texts.addAll(wins());
        } else if (right.rest().isEmpty()
                && right.discarders().isEmpty()
                && !right.players().isEmpty()
                && (verb == Verb.DRAW || right.cues().isEmpty())) {
            otherSubjects(correction.adds()).forEach(subjects -> texts.add(call(subjects, "")));
        } else if (hasFigure() && right.everyone().isEmpty() && right.cues().isEmpty()) {
            texts.add(call(entry.subjects(), right.rest()));
        }
        if (verb.endsHand()
                && !correction.adds()
                && (texts.isEmpty() || !right.rest().isEmpty())) {
            texts.add(correction.right().text() + text.option("riichi", riichi()));
        }
        return texts.stream().filter(said -> !said.isBlank()).distinct().toList();
    }

    /** With no name, it is the winner's. */
    private List<String> withOtherRiichi(boolean adds) {
        Verb verb = entry.verb();
        if (verb == Verb.CHOMBO || !(verb.endsHand() || (verb == Verb.RIICHI && !adds))) {
            return List.of();
        }
        Set<Integer> before = Set.copyOf(riichi);
        List<Integer> winners = verb.isWin() ? List.of(entry.wins().get(0).seat()) : List.of();
        if (right.has(RiichiWord.RIICHI) || !wrong.everyone().isEmpty()) {
            // "It's Marco who's in riichi" is said of a declaration that named somebody else.
            riichi.removeAll(
                    verb == Verb.RIICHI && wrong.everyone().isEmpty() && before.size() == 1
                            ? before
                            : wrong.everyone());
            riichi.addAll(right.players().isEmpty() && wrong.everyone().isEmpty() ? winners : right.players());
        } else {
            riichi.removeAll(right.players().isEmpty() ? winners : right.players());
        }
        if (riichi.equals(before) || (riichi.isEmpty() && verb == Verb.RIICHI)) {
            return List.of();
        }
        return List.of(
                verb.isWin()
                        ? win(entry.wins().get(0).seat(), "", entry.subjects())
                        : call(verb == Verb.RIICHI ? riichi : entry.subjects(), ""));
    }

    /** A name with no role may be the winner's or the discarder's, unless the name that it replaces tells. */
    private List<String> wins() {
        int winner = entry.wins().get(0).seat();
        boolean isTsumo = right.has(Cue.TSUMO)
                || (wrong.has(Cue.RON) && right.discarders().isEmpty());
        List<Integer> discarder =
                isTsumo ? List.of() : right.discarders().isEmpty() ? entry.subjects() : right.discarders();
        if (entry.wins().size() > 1
                && (isTsumo || !right.players().isEmpty() || !right.rest().isEmpty())) {
            return List.of();
        }
        if (right.players().size() > 1) {
            return List.of();
        }
        if (right.players().isEmpty()) {
            return discarder.isEmpty() && (right.has(Cue.RON) || wrong.has(Cue.TSUMO))
                    ? setup.seats().stream()
                            .filter(seat -> seat != winner)
                            .map(seat -> win(winner, right.rest(), List.of(seat)))
                            .toList()
                    : List.of(win(winner, right.rest(), discarder));
        }
        int named = right.players().get(0);
        List<String> texts = new ArrayList<>();
        if (Collections.disjoint(wrong.everyone(), discarder) || discarder.contains(named)) {
            texts.add(win(named, right.rest(), discarder.contains(named) ? List.of(winner) : discarder));
        }
        if (!discarder.isEmpty()
                && right.discarders().isEmpty()
                && right.cues().isEmpty()
                && !wrong.everyone().contains(winner)
                && !discarder.contains(named)) {
            texts.add(
                    named == winner
                            ? win(discarder.get(0), right.rest(), List.of(winner))
                            : win(winner, right.rest(), List.of(named)));
        }
        return texts;
    }

    private Stream<Collection<Integer>> otherSubjects(boolean adds) {
        Set<Integer> changed = new TreeSet<>(entry.subjects());
        changed.removeAll(wrong.everyone());
        if (right.has(Cue.NOTEN) || (wrong.has(Cue.TENPAI) && wrong.everyone().isEmpty())) {
            changed.removeAll(right.players());
            return Stream.of(changed);
        }
        changed.addAll(right.players());
        if (adds || !wrong.everyone().isEmpty()) {
            return Stream.of(changed);
        }
        return entry.verb() == Verb.DRAW ? Stream.of(changed, right.players()) : Stream.of(right.players());
    }

    /** The winner and the value are the first hand's. */
    private String win(int winner, String value, List<Integer> discarder) {
        List<WonHand> wins = new ArrayList<>(entry.wins());
        WonHand old = wins.get(0);
        wins.set(
                0,
                value.isEmpty()
                        ? old.by(winner)
                        : WonHand.of(winner, old.value()).writtenAs(completed(value, old)));
        return text.win(wins, discarder.stream().findAny(), riichi());
    }

    /** New han keep the old fu, and new fu the old han. */
    private String completed(String said, WonHand win) {
        if (win.han() == 0 || win.fu() == 0 || right.has(RiichiWord.HAN) == right.has(RiichiWord.FU)) {
            return said;
        }
        return right.has(RiichiWord.HAN) ? said + " " + win.fu() + " fu" : win.han() + " han " + said;
    }

    private String call(Collection<Integer> subjects, String figure) {
        String call = text.call(entry.verb(), subjects);
        if (hasFigure()) {
            String stored = setup.sheet().hasSticks()
                    ? Thousandths.exact(entry.penalty()).toPlainString()
                    : "" + entry.penalty();
            return figure.isEmpty() && entry.penalty() == 0 ? call : call + " " + (figure.isEmpty() ? stored : figure);
        }
        return switch (entry.verb()) {
            case DRAW, ABORT -> call + text.option("nagashi", winners()) + text.option("riichi", riichi());
            case RIICHI, CHOMBO -> call;
            default -> "";
        };
    }

    /** A riichi chombo's cost is among the game's rules. */
    private boolean hasFigure() {
        return entry.verb() == Verb.PENALTY
                || (entry.verb() == Verb.CHOMBO && !setup.sheet().hasSticks());
    }

    private Set<Integer> riichi() {
        Set<Integer> seats = new HashSet<>(riichi);
        if (!isAboutRiichi && right.has(RiichiWord.RIICHI)) {
            seats.addAll(right.players().isEmpty() ? winners() : right.players());
        }
        return seats;
    }

    private List<Integer> winners() {
        return entry.wins().stream().map(WonHand::seat).toList();
    }
}
