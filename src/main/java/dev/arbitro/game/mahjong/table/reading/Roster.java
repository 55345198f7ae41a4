package dev.arbitro.game.mahjong.table.reading;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds a table's players among typed words. */
public record Roster(TableSetup setup) {
    /** A player, and the word or words that name them. */
    record Named(int seat, Word word, int wordCount) {}

    /** The player whose name begins at this word. Of {@code Anna} and {@code Anna Maria}, the longer. */
    Optional<Named> at(List<Word> words, int index) {
        Optional<Named> longest = Optional.empty();
        for (int last = index; last < words.size(); last++) {
            Word candidate = words.get(index).through(words.get(last));
            if (candidate.length() > Participant.MAX_NAME_LENGTH + 4) {
                break;
            }
            int count = last - index + 1;
            Optional<Named> shorter = longest;
            longest = seatOf(candidate.text())
                    .map(seat -> new Named(seat, candidate, count))
                    .or(() -> shorter);
        }
        return longest;
    }

    public boolean isNamedAt(List<Word> words, int index) {
        return at(words, index).isPresent();
    }

    /** As {@link #at}, but refuses anything else. */
    Named require(List<Word> words, int index) {
        return at(words, index).orElseThrow(() -> stranger(words.get(index)).toException());
    }

    private Optional<Integer> seatOf(String typed) {
        String id = Participant.idOf(typed);
        return seatWhere(player -> player.id().equals(id))
                .or(() -> seatWhere(
                        player -> withoutAt(Participant.idOf(player.name())).equals(withoutAt(id))));
    }

    private Optional<Integer> seatWhere(Predicate<Participant> matches) {
        for (int seat = 0; seat < setup.players().size(); seat++) {
            if (matches.test(setup.player(seat))) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    private static String withoutAt(String name) {
        return name.startsWith("@") ? name.substring(1) : name;
    }

    /** Refuses a word that names nobody at this table. The repair is the name that it is a typo or the start of. */
    public Refusal stranger(Word word) {
        List<String> near = setup.players().stream()
                .map(Participant::name)
                .filter(name -> Spelling.isTypoOf(word.lower(), Participant.idOf(name))
                        || Participant.idOf(name).startsWith(word.lower()))
                .toList();
        return ReadingWords.refusal(
                        ScoreError.BAD_PLAYER, word, "player.unknown", word.quoted(), setup.names(setup.seats()))
                .withRepairs(() -> near.size() == 1
                        ? List.of(Fix.replacing(word, near.get(0)))
                        : choices(name -> Fix.replacing(word, name).line()));
    }

    /** A choice for each player. The referee keeps those that work. */
    List<Fix> choices(UnaryOperator<String> lineWith) {
        return setup.players().stream()
                .map(player -> Fix.choice(player.shown(), lineWith.apply(player.name())))
                .toList();
    }
}
