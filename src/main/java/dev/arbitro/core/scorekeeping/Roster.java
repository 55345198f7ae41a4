package dev.arbitro.core.scorekeeping;

import static dev.arbitro.core.scorekeeping.ScoreWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Finds a game's players among typed words. */
public record Roster(List<Participant> players) {
    /** A player, and the word or words that name them. */
    public record Named(int seat, Word word, int wordCount) {}

    /** The player whose name begins at this word. Of {@code Anna} and {@code Anna Maria}, the longer. */
    public Optional<Named> at(List<Word> words, int index) {
        Optional<Named> longest = Optional.empty();
        int end = Math.min(words.size(), index + mostWordsInAName());
        for (int last = index; last < end; last++) {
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
    public Named require(List<Word> words, int index) {
        return at(words, index).orElseThrow(() -> stranger(words.get(index)).toException());
    }

    /** Words can part only at what is neither a letter nor a digit. */
    private int mostWordsInAName() {
        long breaks = 0;
        for (Participant player : players) {
            breaks = Math.max(
                    breaks,
                    player.name()
                            .chars()
                            .filter(c -> !Character.isLetterOrDigit(c))
                            .count());
        }
        return (int) breaks + 1;
    }

    private Optional<Integer> seatOf(String typed) {
        String id = Participant.idOf(typed);
        return seatWhere(player -> player.id().equals(id))
                .or(() -> seatWhere(
                        player -> withoutAt(Participant.idOf(player.name())).equals(withoutAt(id))));
    }

    private Optional<Integer> seatWhere(Predicate<Participant> matches) {
        for (int seat = 0; seat < players.size(); seat++) {
            if (matches.test(players.get(seat))) {
                return Optional.of(seat);
            }
        }
        return Optional.empty();
    }

    private static String withoutAt(String name) {
        return name.startsWith("@") ? name.substring(1) : name;
    }

    /** Refuses a word that names nobody at this table. */
    public Refusal stranger(Word word) {
        Text names = Text.and(players.stream().map(Participant::shown).toList());
        return Refusal.of(ScoreError.BAD_PLAYER, word.position(), WORDS.say("player.unknown", word.quoted(), names))
                .withRepairs(() -> repairs(word));
    }

    /** For a word that names nobody: the one player that it is near to, or else a choice. */
    public List<Fix> repairs(Word word) {
        List<Participant> near = nearTo(word.text());
        return near.size() == 1
                ? List.of(Fix.replacing(word, near.get(0).name()))
                : new Roster(near.isEmpty() ? players : near)
                        .choices(name -> Fix.replacing(word, name).line());
    }

    /** The players whose name this is a typo or the start of. */
    public List<Participant> nearTo(String typed) {
        String id = Participant.idOf(typed);
        return players.stream()
                .filter(player -> Spelling.isTypoOf(id, Participant.idOf(player.name()))
                        || Participant.idOf(player.name()).startsWith(id))
                .toList();
    }

    /** A choice for each player. The referee keeps those that work. */
    public List<Fix> choices(UnaryOperator<String> lineWith) {
        return players.stream()
                .map(player -> Fix.choice(player.shown(), lineWith.apply(player.name())))
                .toList();
    }
}
