package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who plays, and by what rules.
 *
 * @param players from the first East
 * @param isLocked whether only its opener and the admins may record
 */
public record TableSetup(List<Participant> players, Scoresheet sheet, boolean isLocked, LocalDate day) {

    public Participant player(int seat) {
        return players.get(seat);
    }

    public TableSetup seating(int seat, Participant player) {
        List<Participant> seated = new ArrayList<>(players);
        seated.set(seat, player);
        return new TableSetup(List.copyOf(seated), sheet, isLocked, day);
    }

    /** -1 for one who does not play here. */
    public int seatOf(Participant player) {
        return players.stream().map(Participant::id).toList().indexOf(player.id());
    }

    /** What a game with these placings counts for in the standings. */
    public List<FinalScore> finalScores(int game, List<Placing> placings) {
        List<FinalScore> scores = new ArrayList<>();
        for (Placing own : placings) {
            scores.add(new FinalScore(
                    sheet.league(), day, game, player(scores.size()), own.result(), own.place(), own.score()));
        }
        return scores;
    }

    public Text name(int seat) {
        return player(seat).shown();
    }

    public Text names(Collection<Integer> seats) {
        return Text.and(seats.stream().sorted().map(this::name).toList());
    }

    public List<Integer> seats() {
        return IntStream.range(0, players.size()).boxed().toList();
    }

    public TableState atStart() {
        return TableState.withScores(Points.each(players.size(), sheet.startingScore()));
    }

    public int dealer(TableState state) {
        return seats().stream()
                .filter(seat -> sheet.windOf(seat, state) == Wind.EAST)
                .findAny()
                .orElseThrow();
    }

    /** For what only a riichi game has. */
    public RiichiSheet riichi() {
        return (RiichiSheet) sheet;
    }
}
