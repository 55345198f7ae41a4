package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.GameFlow;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import java.util.List;
import java.util.Set;

/**
 * One entry, with all that came of it. Reading it back asks nothing of the rules, so a change to them rewrites no game.
 *
 * @param subjects whom it is about: the discarder, those who are tenpai or declare riichi, or the offender
 * @param penalty the points of a penalty, or of a chombo that comes off the result
 */
public record TableEntry(Verb verb, List<Integer> subjects, List<WonHand> wins, int penalty, Resolution resolution) {
    public static TableEntry of(Verb verb, Resolution resolution) {
        return new TableEntry(verb, List.of(), List.of(), 0, resolution);
    }

    public static TableEntry of(Play play, GameRules rules, TableState before) {
        Resolution resolved = GameFlow.resolve(rules, before, play);
        if (play instanceof Play.Ron ron) {
            return new TableEntry(Verb.RON, List.of(ron.discarder()), ron.wins(), 0, resolved);
        }
        if (play instanceof Play.Tsumo tsumo) {
            return new TableEntry(Verb.TSUMO, List.of(), List.of(tsumo.win()), 0, resolved);
        }
        if (play instanceof Play.Draw draw) {
            List<WonHand> nagashi = draw.nagashi().stream()
                    .sorted()
                    .map(seat -> WonHand.of(seat, Value.of(Limit.MANGAN)))
                    .toList();
            return new TableEntry(Verb.DRAW, sorted(draw.tenpai()), nagashi, 0, resolved);
        }
        if (play instanceof Play.Chombo chombo) {
            return new TableEntry(
                    Verb.CHOMBO,
                    List.of(chombo.seat()),
                    List.of(),
                    rules.chombo().offResult(),
                    resolved);
        }
        if (play instanceof Play.Penalty penalty) {
            return new TableEntry(Verb.PENALTY, List.of(penalty.seat()), List.of(), penalty.points(), resolved);
        }
        if (play instanceof Play.Riichi) {
            return new TableEntry(Verb.RIICHI, sorted(play.riichi()), List.of(), 0, resolved);
        }
        return of(play instanceof Play.Abort ? Verb.ABORT : Verb.END, resolved);
    }

    private static List<Integer> sorted(Set<Integer> seats) {
        return seats.stream().sorted().toList();
    }
}
