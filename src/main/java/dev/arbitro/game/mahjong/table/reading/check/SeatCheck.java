package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Makes the stored form of an {@code adjust} or a {@code replace}. */
public record SeatCheck(Table table, Input input, Request request) {

    public String adjust(Opening list) {
        TableSetup setup = table.setup();
        List<Integer> seats = list.entrants().stream().map(this::seatOf).toList();
        ScoreList.requirePairs(list, end());
        List<Integer> moved =
                new ArrayList<>(Collections.nCopies(setup.players().size(), 0));
        for (int index = 0; index < seats.size(); index++) {
            Opening.Entrant entrant = list.entrants().get(index);
            if (seats.indexOf(seats.get(index)) < index) {
                throw ChatPlayers.twice(entrant.word(), entrant.player()).toException();
            }
            Opening.Score figure = list.scores().get(index);
            moved.set(seats.get(index), ScoreList.pointsOf(figure));
            if (setup.sheet().hasSticks() && ScoreList.pointsOf(figure) % ScoreList.SMALLEST_STICK != 0) {
                throw refusal(
                                CommonError.BAD_OPTION,
                                figure.word(),
                                "adjust.figure",
                                figure.word().quoted())
                        .toException();
            }
        }
        Points points = new Points(moved);
        String example = "/table adjust " + setup.player(0).name() + " +1000 "
                + setup.player(1).name() + " -1000";
        if (points.sum() != 0) {
            throw refusal(ScoreError.UNBALANCED, end(), "adjust.sum", points.sum())
                    .withFields(json -> json.field("difference", points.sum()))
                    .withExample(example)
                    .toException();
        }
        if (moved.stream().allMatch(amount -> amount == 0)) {
            throw refusal(CommonError.BAD_OPTION, end(), "adjust.nothing")
                    .withExample(example)
                    .toException();
        }
        return EntryFormat.write(TableEntry.of(new Play.Adjust(points), setup, table.state()));
    }

    public String replace(Opening list) {
        TableSetup setup = table.setup();
        if (list.entrants().size() != 2) {
            throw refusal(ScoreError.BAD_PLAYER, end(), "replace.two")
                    .withExample("/table replace " + setup.player(0).name() + " Elena")
                    .toException();
        }
        int seat = seatOf(list.entrants().get(0));
        Opening.Entrant substitute = list.entrants().get(1);
        if (setup.players().stream().anyMatch(seated -> request.players().areOne(seated, substitute.player()))) {
            throw refusal(
                            ScoreError.BAD_PLAYER,
                            substitute.word(),
                            "replace.seated",
                            substitute.player().shown())
                    .toException();
        }
        return EntryFormat.write(
                TableEntry.replacing(seat, table.state()),
                setup.seating(seat, substitute.player().distinctFrom(setup.players())));
    }

    private int seatOf(Opening.Entrant entrant) {
        int seat = table.setup().players().indexOf(entrant.player());
        if (seat < 0) {
            throw ChatPlayers.stranger(entrant.word(), table.setup().players(), request)
                    .toException();
        }
        return seat;
    }

    private Word end() {
        return new Word(input.text(), input.end(), input.end());
    }
}
