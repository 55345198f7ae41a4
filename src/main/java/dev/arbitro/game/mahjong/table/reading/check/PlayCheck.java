package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.core.CommonError.AMBIGUOUS;
import static dev.arbitro.core.CommonError.BAD_OPTION;
import static dev.arbitro.core.CommonError.CONTRADICTION;
import static dev.arbitro.core.ScoreError.BAD_PLAYER;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.Fix;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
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
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import java.util.Collection;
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
        throw refused(BAD_OPTION, "verb.unknown");
    }

    private static Instruction enter(Play play) {
        return new Instruction.Enter(ReadPlay.of(play));
    }

    /** Where only one kind is named, the others are of the other kind. */
    private Play draw(Report.Draw draw) {
        Set<Integer> tenpai = new HashSet<>(Named.seatsOf(draw.tenpai()));
        Set<Integer> noten = Named.seatsOf(draw.noten());
        if (!table.sheet().hasSticks() && !(tenpai.isEmpty() && noten.isEmpty())) {
            throw refusal(CONTRADICTION, "draw.nobody")
                    .withRepair(() -> Fix.choice(WORDS.say("draw.plain"), "draw " + table.reference()))
                    .toException();
        }
        if (!Collections.disjoint(tenpai, noten) || draw.rest().size() > 1) {
            throw refused(CONTRADICTION, "draw.both");
        }
        List<Integer> others =
                seatsBut(tenpai).stream().filter(seat -> !noten.contains(seat)).toList();
        if (draw.rest().isEmpty() && !tenpai.isEmpty() && !noten.isEmpty() && !others.isEmpty()) {
            throw isTenpai("draw.others", others, tenpai, draw);
        }
        if (draw.rest().stream().findAny().orElse(!noten.isEmpty())) {
            tenpai.addAll(others);
        }
        // A riichi is tenpai unless it went wrong, so a sentence that leaves one out may have taken that for granted.
        List<Integer> forgotten = others.stream()
                .filter(seat -> table.state().inRiichi().contains(seat) && !tenpai.contains(seat))
                .toList();
        if (!forgotten.isEmpty() && !draw.isWholeList()) {
            throw isTenpai("draw.riichi", forgotten, tenpai, draw);
        }
        return new Play.Draw(tenpai, draw.nagashi(), draw.riichi());
    }

    /** Asks about some players. The answer that their riichi, or the lack of one, suggests comes first. */
    private RefusalException isTenpai(String key, List<Integer> doubted, Set<Integer> tenpai, Report.Draw draw) {
        Fix no = Fix.choice(Text.of("Noten"), drawWith(tenpai, draw));
        Fix yes = Fix.choice(
                Text.of("Tenpai"),
                drawWith(Stream.concat(tenpai.stream(), doubted.stream()).toList(), draw));
        return refusal(AMBIGUOUS, key, table.setup().names(doubted), doubted.size())
                .withRepairs(() -> table.state().inRiichi().containsAll(doubted) ? List.of(yes, no) : List.of(no, yes))
                .toException();
    }

    private String drawWith(Collection<Integer> tenpai, Report.Draw draw) {
        PlayText text = new PlayText(table.setup());
        return text.call(Verb.DRAW, tenpai)
                + text.option("noten", seatsBut(tenpai))
                + text.option("nagashi", draw.nagashi())
                + text.option("riichi", draw.riichi());
    }

    private List<Integer> seatsBut(Collection<Integer> some) {
        return table.setup().seats().stream()
                .filter(seat -> !some.contains(seat))
                .toList();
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
            throw refused(BAD_OPTION, "player.one");
        }
        Family family = table.sheet().family();
        return call.figure()
                .flatMap(figure -> TableSettings.deduction(figure.text(), family))
                .orElseThrow(() -> refusal(BAD_OPTION, "penalty.figure")
                        .withRepair(() -> Fix.choice(Text.of("10"), ask.with(" 10")))
                        .withRepair(() -> Fix.choice(Text.of("20"), ask.with(" 20")))
                        .toException());
    }

    private int onlySeat(List<Named> players) {
        if (players.isEmpty()) {
            throw whichPlayer();
        }
        if (Named.seatsOf(players).size() > 1) {
            Word first = players.get(0).word();
            Word second = players.get(1).word();
            throw refusal(BAD_PLAYER, "player.one")
                    .at(second.position())
                    .withRepairs(() -> List.of(Fix.keeping(first, second), Fix.keeping(second, first)))
                    .toException();
        }
        return players.get(0).seat();
    }

    private RefusalException whichPlayer() {
        return ask.who(refusal(BAD_PLAYER, "player.missing"), name -> ask.with(" " + name));
    }
}
