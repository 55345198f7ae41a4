package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One entry, with all that came of it. Reading it back asks nothing of the rules, so a change to them rewrites no game.
 *
 * @param subjects whom it is about: the discarder, those who are tenpai or declare riichi, the offender, or the seat that changes hands
 * @param riichi the sticks that were said with it. Early releases did not store them
 * @param penalty the points of a penalty, or the figure of a chombo that has one
 */
public record TableEntry(
        Verb verb,
        List<Integer> subjects,
        List<WonHand> wins,
        int penalty,
        Set<Integer> riichi,
        Resolution resolution) {
    public static TableEntry replacing(int seat, TableState state) {
        return new TableEntry(Verb.REPLACE, List.of(seat), List.of(), 0, Set.of(), Resolution.of(state));
    }

    public static TableEntry of(Verb verb, Resolution resolution) {
        return new TableEntry(verb, List.of(), List.of(), 0, Set.of(), resolution);
    }

    /** Refuses a play that the game's rules forbid. */
    public static TableEntry of(Play play, TableSetup setup, TableState before) {
        Resolution resolved = setup.sheet().resolve(play, before, setup::name);
        Set<Integer> riichi = play.riichi();
        if (!play.wins().isEmpty()) {
            List<Integer> discarder = play.dealtIn().stream().toList();
            return new TableEntry(
                    discarder.isEmpty() ? Verb.TSUMO : Verb.RON, discarder, play.wins(), 0, riichi, resolved);
        }
        if (play instanceof Play.Draw draw) {
            List<WonHand> nagashi = draw.nagashi().stream()
                    .sorted()
                    .map(seat -> WonHand.of(seat, Value.of(Limit.MANGAN)))
                    .toList();
            return new TableEntry(Verb.DRAW, sorted(draw.tenpai()), nagashi, 0, riichi, resolved);
        }
        if (play instanceof Play.Chombo chombo) {
            int cost = setup.sheet() instanceof RiichiSheet sheet
                    ? sheet.rules().chombo().offResult()
                    : chombo.figure();
            return new TableEntry(Verb.CHOMBO, List.of(chombo.seat()), List.of(), cost, riichi, resolved);
        }
        if (play instanceof Play.Penalty penalty) {
            return new TableEntry(Verb.PENALTY, List.of(penalty.seat()), List.of(), penalty.points(), riichi, resolved);
        }
        if (play instanceof Play.Riichi) {
            return new TableEntry(Verb.RIICHI, sorted(riichi), List.of(), 0, riichi, resolved);
        }
        Verb verb = play instanceof Play.Abort ? Verb.ABORT : play instanceof Play.Adjust ? Verb.ADJUST : Verb.END;
        return new TableEntry(verb, List.of(), List.of(), 0, riichi, resolved);
    }

    public List<Integer> liable() {
        return wins.stream()
                .flatMap(win -> win.liability().stream())
                .map(WonHand.Liability::seat)
                .distinct()
                .toList();
    }

    /** Who put a stick down with it: that is the one thing besides its payments that moves a score. */
    public Set<Integer> sticksDown(TableState before) {
        Points withoutSticks = before.scores().plus(resolution.payments()).plus(resolution.sticksTaken());
        return withoutSticks.seats().stream()
                .filter(seat -> resolution.after().scores().of(seat) < withoutSticks.of(seat))
                .collect(Collectors.toSet());
    }

    /** Whose riichi was said with it, even if the stick was down already. */
    public Set<Integer> declared(TableState before) {
        return Stream.concat(riichi.stream(), sticksDown(before).stream()).collect(Collectors.toSet());
    }

    private static List<Integer> sorted(Set<Integer> seats) {
        return seats.stream().sorted().toList();
    }
}
