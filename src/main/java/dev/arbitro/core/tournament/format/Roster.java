package dev.arbitro.core.tournament.format;

import static dev.arbitro.core.tournament.format.TournamentWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.CommandLine;
import dev.arbitro.core.log.Participant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** All who have entered a tournament, each with a number from 0, and which of them are still in it. */
public final class Roster {

    private final int limit;
    private final List<Participant> entrants = new ArrayList<>();
    private final Set<Integer> playing = new TreeSet<>();

    public Roster(int limit, List<Participant> first) {
        this.limit = limit;
        first.forEach(this::admit);
    }

    /** The players that a {@code start} names, if there are enough of them. */
    public static List<Participant> opening(List<Participant> named, int least, int most) {
        if (named.size() < least || named.size() > most) {
            throw Refusal.of(
                            ScoreError.PLAYER_COUNT,
                            CommandLine.MAX_TEXT_LENGTH,
                            WORDS.say("players.count", least, most, named.size()))
                    .toException();
        }
        return new Roster(most, List.of()).admissible(named);
    }

    public List<Participant> entrants() {
        return List.copyOf(entrants);
    }

    public List<Integer> playing() {
        return List.copyOf(playing);
    }

    public Participant player(int number) {
        return entrants.get(number);
    }

    public List<Participant> players(List<Integer> numbers) {
        return numbers.stream().map(entrants::get).toList();
    }

    /** −1 for one who has never entered. */
    public int numberOf(Participant player) {
        return IntStream.range(0, entrants.size())
                .filter(number -> player(number).id().equals(player.id()))
                .findFirst()
                .orElse(-1);
    }

    public boolean isPlaying(Participant player) {
        return playing.contains(numberOf(player));
    }

    /** One who comes back keeps their number. */
    public void admit(Participant player) {
        if (numberOf(player) < 0) {
            entrants.add(player);
        }
        playing.add(numberOf(player));
    }

    public void dismiss(Participant player) {
        playing.remove(numberOf(player));
    }

    /** These players under names that tell them from the others. None may be playing, and there must be room. */
    public List<Participant> admissible(List<Participant> comers) {
        if (playing.size() + comers.size() > limit) {
            throw Refusal.of(ScoreError.PLAYER_COUNT, 0, WORDS.say("players.full", limit))
                    .toException();
        }
        return named(comers);
    }

    /** The same for one who takes another's place. */
    public Participant substitute(Participant comer) {
        return named(List.of(comer)).get(0);
    }

    private List<Participant> named(List<Participant> comers) {
        Roster after = new Roster(limit, entrants);
        List<Participant> named = new ArrayList<>();
        for (Participant comer : comers) {
            Participant player = after.numberOf(comer) < 0
                    ? comer.distinctFrom(after.entrants)
                    : after.player(after.numberOf(comer));
            if (isPlaying(player) || named.contains(player)) {
                throw badPlayer(isPlaying(player) ? "players.in" : "players.twice", player);
            }
            after.admit(player);
            named.add(player);
        }
        return named;
    }

    public void requireEntered(List<Participant> players) {
        players.stream().filter(player -> numberOf(player) < 0).findFirst().ifPresent(player -> {
            throw badPlayer("players.unknown", player);
        });
    }

    public void requirePlaying(List<Participant> players) {
        requireEntered(players);
        players.stream().filter(player -> !isPlaying(player)).findFirst().ifPresent(player -> {
            throw badPlayer("players.out", player);
        });
    }

    private static RefusalException badPlayer(String key, Participant player) {
        return Refusal.of(ScoreError.BAD_PLAYER, 0, WORDS.say(key, player.shown()))
                .withExample("/" + Tournament.COMMAND)
                .toException();
    }
}
