package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import java.util.List;

/** Makes the stored form of an {@code adjust} or a {@code replace}. */
public record SeatCheck(Table table, Request request) {

    public String adjust(Opening list) {
        TableSetup setup = table.setup();
        List<Integer> seats = list.entrants().stream()
                .map(entrant -> seatOf(entrant, setup, request))
                .toList();
        ScoreList.requirePairs(list);
        Points moved = Points.each(setup.players().size(), 0);
        for (int index = 0; index < seats.size(); index++) {
            Opening.Entrant entrant = list.entrants().get(index);
            if (seats.indexOf(seats.get(index)) < index) {
                throw ChatPlayers.twice(entrant.word(), entrant.player()).toException();
            }
            Word figure = list.scores().get(index).word();
            int points = ScoreList.pointsOf(list.scores().get(index));
            if (setup.sheet().hasSticks() && points % ScoreList.SMALLEST_STICK != 0) {
                throw refused(CommonError.BAD_OPTION, figure, "adjust.figure", figure.quoted());
            }
            moved = moved.plus(seats.get(index), points);
        }
        if (moved.sum() != 0) {
            throw ScoreList.unbalanced(moved.sum(), "adjust.sum", moved.sum()).toException();
        }
        if (moved.bySeat().stream().allMatch(amount -> amount == 0)) {
            throw refused(CommonError.BAD_OPTION, "adjust.nothing");
        }
        return EntryFormat.write(TableEntry.of(new Play.Adjust(moved), setup, table.state()));
    }

    public String replace(Opening list) {
        TableSetup setup = table.setup();
        if (list.entrants().size() != 2) {
            throw refused(ScoreError.BAD_PLAYER, "replace.two");
        }
        int seat = seatOf(list.entrants().get(0), setup, request);
        Participant substitute = list.entrants().get(1).player();
        if (setup.players().stream().anyMatch(seated -> request.players().areOne(seated, substitute))) {
            throw refused(ScoreError.BAD_PLAYER, list.entrants().get(1).word(), "replace.seated", substitute.shown());
        }
        return EntryFormat.write(
                TableEntry.replacing(seat, table.state()),
                setup.seating(seat, substitute.distinctFrom(setup.players())));
    }

    static int seatOf(Opening.Entrant entrant, TableSetup setup, Request request) {
        int seat = setup.seatOf(entrant.player());
        if (seat < 0) {
            throw ChatPlayers.stranger(entrant.word(), setup.players(), request).toException();
        }
        return seat;
    }
}
