package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.contradiction;

import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.check.HandScorer;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays a table's entries again from what was said: who won, from whom, the hand or its size, and who was in
 * riichi. Entries hold seats, so each is moved to where its player now sits.
 */
final class TableReplay implements Function<Line, String> {
    private static final int NO_SEAT = -1;

    private TableSetup setup;
    private TableState state;
    private boolean hasBegun;
    private boolean isOver;
    private @Nullable TableSetup old;

    TableReplay(Table before) {
        this.setup = before.setup();
        this.state = before.state();
        this.hasBegun = !before.standing().isEmpty();
        this.isOver = hasBegun && !before.isOpen();
    }

    @Override
    public String apply(Line line) {
        TableEntry said = Table.entryOf(line);
        boolean closesSeatedTable = said.verb() == Verb.RESULT && line.number() > 1;
        if (said.verb().beginsGame() == hasBegun && !closesSeatedTable) {
            throw contradiction(hasBegun ? "replay.begun" : "replay.no-start");
        }
        if (isOver) {
            throw contradiction("replay.over");
        }
        if (said.verb().beginsGame()) {
            // An opening's figures are what was said, and a file may have given its results.
            seat(Table.setupAt(line));
            follow(said);
            return line.text();
        }
        TableSetup then = old == null ? Table.setupAt(line.previous().orElseThrow()) : old;
        old = said.verb() == Verb.REPLACE ? Table.setupAt(line) : then;
        if (said.verb() == Verb.REPLACE) {
            int seat = seatOf(said.subjects().get(0), then);
            seat(setup.seating(seat, old.player(said.subjects().get(0))));
            return EntryFormat.write(TableEntry.replacing(seat, state), setup);
        }
        TableEntry again = said.verb() == Verb.CANCEL
                ? TableEntry.of(Verb.CANCEL, Resolution.of(state))
                : TableEntry.of(playOf(said, line, then), setup, state);
        follow(again);
        return EntryFormat.write(again);
    }

    private void seat(TableSetup next) {
        if (next.players().stream().map(Participant::id).distinct().count()
                < next.players().size()) {
            throw contradiction("replay.twice");
        }
        setup = next;
    }

    private void follow(TableEntry entry) {
        state = entry.resolution().after();
        isOver = entry.resolution().isOver();
        hasBegun = true;
    }

    private Play playOf(TableEntry said, Line line, TableSetup then) {
        if (then.sheet().family() != setup.sheet().family() && said.verb() != Verb.END) {
            throw contradiction("replay.family", then.sheet().family().title());
        }
        List<Integer> subjects =
                said.subjects().stream().map(seat -> seatOf(seat, then)).toList();

        Set<Integer> riichi = said.verb().endsHand()
                ? said.declared(Table.stateBefore(line)).stream()
                        .map(seat -> seatOf(seat, then))
                        .collect(Collectors.toSet())
                : Set.of();
        Optional<Integer> discarder = subjects.stream().findAny();
        HandScorer scorer = new HandScorer(setup, state, discarder, riichi);
        List<WonHand> wins =
                said.wins().stream().map(win -> moved(win, then, scorer)).toList();
        return switch (said.verb()) {
            case RON, TSUMO -> Play.won(wins, discarder, riichi);
            case DRAW ->
                new Play.Draw(
                        Set.copyOf(subjects), wins.stream().map(WonHand::seat).collect(Collectors.toSet()), riichi);
            case RIICHI -> new Play.Riichi(Set.copyOf(subjects));
            case ABORT -> new Play.Abort(riichi);
            case CHOMBO -> new Play.Chombo(subjects.get(0), said.penalty());
            case PENALTY -> new Play.Penalty(subjects.get(0), said.penalty());
            case ADJUST -> new Play.Adjust(moved(said.resolution().payments(), then));
            default -> new Play.End();
        };
    }

    private Points moved(Points amounts, TableSetup then) {
        Points moved = Points.each(state.players(), 0);
        for (int seat : amounts.seats()) {
            moved = amounts.of(seat) == 0 ? moved : moved.plus(seatOf(seat, then), amounts.of(seat));
        }
        return moved;
    }

    /** Tiles and yaku are scored again, since their winds, riichi or rules may have changed. */
    private WonHand moved(WonHand win, TableSetup then, HandScorer scorer) {
        int seat = seatOf(win.seat(), then);
        WonHand again = win.notation().isEmpty()
                ? WonHand.of(seat, valueOf(win, then), win.han(), win.fu())
                : scorer.rescore(seat, win.notation());
        return win.liability()
                .map(liable -> again.withLiable(seatOf(liable.seat(), then), liable.fed()))
                .orElse(again);
    }

    /** A size keeps its value, unless the game's rules were mended. */
    private Value valueOf(WonHand win, TableSetup then) {
        if (!(setup.sheet() instanceof RiichiSheet)
                || (then.riichi().rules().preset() == setup.riichi().rules().preset()
                        && then.sheet().switches().equals(setup.sheet().switches()))) {
            return win.value();
        }
        if (win.han() > 0
                && Value.of(win.han(), win.fu(), then.riichi().scoring()).equals(win.value())) {
            return Value.of(win.han(), win.fu(), setup.riichi().scoring());
        }
        return win.value().yakuman() > 1
                ? Value.ofYakuman(win.value().yakuman(), setup.riichi().scoring())
                : win.value();
    }

    /** A player who is no longer seated hands their entries to the newcomer in their seat, or else to the only one. */
    private int seatOf(int oldSeat, TableSetup then) {
        int own = setup.seatOf(then.player(oldSeat));
        if (own != NO_SEAT) {
            return own;
        }
        List<Integer> newcomers = setup.seats().stream()
                .filter(seat -> then.seatOf(setup.player(seat)) == NO_SEAT)
                .toList();
        long leavers = then.players().stream()
                .filter(player -> setup.seatOf(player) == NO_SEAT)
                .count();
        if (newcomers.contains(oldSeat)) {
            return oldSeat;
        }
        if (newcomers.size() == 1 && leavers == 1) {
            return newcomers.get(0);
        }
        throw contradiction("replay.gone", then.name(oldSeat));
    }
}
