package dev.arbitro.game.mahjong.table.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.group.Once;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The parts of a {@code start} or a {@code result}, in the order typed.
 *
 * @param winds the seat that each wind word names, with the entrant beside it
 * @param sanma the word that says that three play
 */
public record Opening(
        List<Entrant> entrants,
        List<Score> scores,
        Map<Integer, Entrant> winds,
        Map<String, Once<String>> options,
        Optional<Word> sanma,
        Optional<LocalDate> day) {

    public record Entrant(Participant player, Word word) {}

    /** With its sign. */
    public record Score(long cents, Word word) {}
}
