package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Makes an instruction of a report, and refuses what the table's rules do not have. */
public final class PlayCheck {

    private final Table table;
    private final Request request;
    private final Questions ask;

    public PlayCheck(GameKind<Table> kind, Table table, Input input, Request request) {
        this.table = table;
        this.request = request;
        this.ask = new Questions(kind, table, input);
    }

    public Instruction check(Report report) {
        Report.Gist gist = report.gist();
        List<Integer> seats =
                report.named().stream().map(Named::seat).distinct().toList();
        if (gist instanceof Report.Remark remark) {
            return new Instruction.Answer(remark, seats.contains(Named.STRANGER) ? List.of() : seats);
        }
        for (Named named : report.named()) {
            if (named.seat() == Named.STRANGER) {
                throw ChatPlayers.stranger(named.word(), table.setup().players(), request)
                        .toException();
            }
        }
        if (gist instanceof Report.Win win) {
            return new WinCheck(table, win, ask).check();
        }
        if (gist instanceof Report.Draw draw) {
            return enter(draw(draw));
        }
        if (gist instanceof Report.Call call) {
            return enter(call(call));
        }
        if (gist instanceof Report.Plain plain) {
            return plain.verb() == Verb.END ? enter(new Play.End()) : new Instruction.Run(plain.verb(), plain.page());
        }
        throw ask.missing(CommonError.BAD_OPTION, "verb.missing").toException();
    }

    private static Instruction enter(Play play) {
        return new Instruction.Enter(ReadPlay.of(play));
    }

    /** Where only one kind is named, the others are of the other kind. */
    private Play draw(Report.Draw draw) {
        if (table.sheet().family() != Family.RIICHI
                && !(draw.tenpai().isEmpty() && draw.noten().isEmpty())) {
            throw ask.missing(CommonError.CONTRADICTION, "draw.nobody")
                    .withRepair(() -> Fix.choice(ReadingWords.WORDS.say("draw.plain"), "draw " + table.reference()))
                    .toException();
        }
        Set<Integer> tenpai = new HashSet<>(Named.seatsOf(draw.tenpai()));
        Set<Integer> noten = Named.seatsOf(draw.noten());
        if (!Collections.disjoint(tenpai, noten) || draw.rest().size() > 1) {
            throw ask.missing(CommonError.CONTRADICTION, "draw.both").toException();
        }
        List<Integer> others = table.setup().seats().stream()
                .filter(seat -> !tenpai.contains(seat) && !noten.contains(seat))
                .toList();
        if (draw.rest().isEmpty() && !tenpai.isEmpty() && !noten.isEmpty() && !others.isEmpty()) {
            throw ask.missing(
                            CommonError.AMBIGUOUS, "draw.others", table.setup().names(others), others.size())
                    .withRepair(() -> Fix.choice(Text.of("Noten"), ask.with(", others noten")))
                    .withRepair(() -> Fix.choice(Text.of("Tenpai"), ask.with(", others tenpai")))
                    .toException();
        }
        if (draw.rest().stream().findAny().orElse(!noten.isEmpty())) {
            tenpai.addAll(others);
        }
        return new Play.Draw(tenpai, draw.nagashi(), draw.riichi());
    }

    /** At a chombo the hand's sticks go back, so any that are named change nothing. */
    private Play call(Report.Call call) {
        return switch (call.verb()) {
            case RIICHI -> {
                if (call.riichi().isEmpty()) {
                    throw whichPlayer();
                }
                yield new Play.Riichi(call.riichi());
            }
            case CHOMBO ->
                new Play.Chombo(onlySeat(call.subjects()), call.figure().isEmpty() ? 0 : penalty(call));
            case PENALTY -> new Play.Penalty(onlySeat(call.subjects()), penalty(call));
            default -> new Play.Abort(call.riichi());
        };
    }

    private int penalty(Report.Call call) {
        if (!call.riichi().isEmpty()) {
            throw ask.missing(CommonError.BAD_OPTION, "player.one").toException();
        }
        return call.figure()
                .flatMap(figure ->
                        TableSettings.deduction(figure.text(), table.sheet().family()))
                .orElseThrow(() -> ask.missing(
                                CommonError.BAD_OPTION,
                                table.sheet().family() == Family.RIICHI ? "penalty.figure" : "penalty.points")
                        .withRepairs(() -> Stream.of("10", "20")
                                .map(usual -> Fix.choice(Text.of(usual), ask.with(" " + usual)))
                                .toList())
                        .toException());
    }

    private int onlySeat(List<Named> players) {
        if (players.isEmpty()) {
            throw whichPlayer();
        }
        if (Named.seatsOf(players).size() > 1) {
            Word first = players.get(0).word();
            Word second = players.get(1).word();
            throw ReadingWords.refusal(ScoreError.BAD_PLAYER, second, "player.one")
                    .withRepairs(() -> List.of(Fix.keeping(first, second), Fix.keeping(second, first)))
                    .toException();
        }
        return players.get(0).seat();
    }

    private RefusalException whichPlayer() {
        return ask.missing(ScoreError.BAD_PLAYER, "player.missing")
                .withRepairs(() -> ask.players(name -> ask.with(" " + name)))
                .toException();
    }
}
