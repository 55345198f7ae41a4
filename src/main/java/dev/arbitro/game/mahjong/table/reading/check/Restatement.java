package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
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
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says a stored entry again, with the part that a correction changes. The player sees what each text would store. */
public final class Restatement {
    private final TableSetup setup;
    private final TableEntry entry;
    private final Fragment right;
    private final Fragment wrong;
    private final Set<Integer> riichi;
    private final boolean isAboutRiichi;

    /** The entry is no opening. */
    public Restatement(Line line, Fragment right, Fragment wrong) {
        this.setup = Table.setupAt(line);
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
            otherSubjects(correction.adds()).map(subjects -> call(subjects, "")).forEach(texts::add);
        } else if ((verb == Verb.PENALTY || (verb == Verb.CHOMBO && !isRiichiGame()))
                && right.everyone().isEmpty()
                && right.cues().isEmpty()) {
            texts.add(call(entry.subjects(), right.rest()));
        }
        if (verb.endsHand()
                && !correction.adds()
                && (texts.isEmpty() || !right.rest().isEmpty())) {
            texts.add(correction.right().text() + riichi());
        }
        return texts.stream().filter(text -> !text.isBlank()).distinct().toList();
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

    private String win(int winner, String value, List<Integer> discarder) {
        StringJoiner wins = new StringJoiner(" and ");
        for (WonHand win : entry.wins()) {
            boolean isFirst = win.equals(entry.wins().get(0));
            wins.add(name(isFirst ? winner : win.seat()) + " " + valueOf(win, value, discarder.isEmpty())
                    + win.liability()
                            .filter(unused -> value.isEmpty())
                            .map(liable -> " liable:" + name(liable.seat()))
                            .orElse(""));
        }
        return (discarder.isEmpty() ? "tsumo " + wins : "ron " + wins + " from " + name(discarder.get(0))) + riichi();
    }

    /** New han keep the old fu, and new fu the old han. */
    private String valueOf(WonHand win, String said, boolean isTsumo) {
        if (said.isEmpty()) {
            return win.fu() > 0 && win.han() > 0 && win.value().limit().isEmpty()
                    ? win.han() + " han " + win.fu() + " fu"
                    : new PlayText(setup).valueOf(win, isTsumo);
        }
        if (win.han() == 0 || win.fu() == 0 || right.has(RiichiWord.HAN) == right.has(RiichiWord.FU)) {
            return said;
        }
        return right.has(RiichiWord.HAN) ? said + " " + win.fu() + " fu" : win.han() + " han " + said;
    }

    private String call(Collection<Integer> subjects, String figure) {
        String names = Ids.of(entry.verb())
                + subjects.stream().map(seat -> " " + name(seat)).collect(Collectors.joining());
        return switch (entry.verb()) {
            case DRAW, ABORT ->
                names
                        + entry.wins().stream()
                                .map(win -> " nagashi:" + name(win.seat()))
                                .collect(Collectors.joining())
                        + riichi();
            case PENALTY -> names + " " + (figure.isEmpty() ? storedFigure() : figure);
            case CHOMBO ->
                isRiichiGame() || (figure.isEmpty() && entry.penalty() == 0)
                        ? names
                        : names + " " + (figure.isEmpty() ? storedFigure() : figure);
            case RIICHI -> names;
            default -> "";
        };
    }

    private String storedFigure() {
        return isRiichiGame() ? Thousandths.exact(entry.penalty()).toPlainString() : Integer.toString(entry.penalty());
    }

    private boolean isRiichiGame() {
        return setup.sheet().family() == Family.RIICHI;
    }

    private String riichi() {
        Set<Integer> seats = new TreeSet<>(riichi);
        if (!isAboutRiichi && right.has(RiichiWord.RIICHI)) {
            seats.addAll(
                    right.players().isEmpty()
                            ? entry.wins().stream().map(WonHand::seat).toList()
                            : right.players());
        }
        return seats.isEmpty()
                ? ""
                : " riichi:" + seats.stream().map(this::name).collect(Collectors.joining(","));
    }

    private String name(int seat) {
        return setup.player(seat).name();
    }
}
