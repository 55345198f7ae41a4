package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of an entry that lists players, in the order typed.
 *
 * @param winds the seat that each wind word names, with the entrant beside it
 * @param figures what follows {@code round}, {@code honba}, {@code sticks} and {@code oka}
 * @param sanma the word that says that three play
 */
public record Opening(
        List<Entrant> entrants,
        List<Score> scores,
        Map<Integer, Entrant> winds,
        Map<String, Once<String>> options,
        Optional<Word> sanma,
        Optional<LocalDate> day,
        Map<OpeningWord, Word> figures,
        List<Penalty> penalties,
        boolean isRepeat) {

    public record Penalty(Entrant player, Word figure) {}

    public record Entrant(Participant player, Word word) {}

    /** With its sign. */
    public record Score(long cents, Word word) {}
}
