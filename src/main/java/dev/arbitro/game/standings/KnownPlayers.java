package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a typed name among those in the standings. */
record KnownPlayers(List<Participant> players) {
    static KnownPlayers in(List<LeagueTable> tables) {
        Map<String, Participant> byId = new LinkedHashMap<>();
        tables.forEach(table -> table.players()
                .forEach(record -> byId.putIfAbsent(record.player().id(), record.player())));
        return new KnownPlayers(List.copyOf(byId.values()));
    }

    Optional<Participant> find(Word name) {
        String id = Participant.idOf(name.text());
        return players.stream()
                .filter(player -> player.id().equals(id))
                .findFirst()
                .or(() -> players.stream()
                        .filter(player -> Participant.idOf(player.name()).equals(id))
                        .findFirst());
    }

    /** The repair is the nearest name, or the nearest of the other words that the command has. */
    Participant require(Word name, List<String> otherWords) {
        List<String> candidates = Stream.concat(players.stream().map(Participant::name), otherWords.stream())
                .toList();
        return find(name)
                .orElseThrow(() -> Refusal.of(
                                ScoreError.BAD_PLAYER, name.position(), WORDS.say("player.unknown", name.quoted()))
                        .withRepairs(() -> candidates.stream()
                                .filter(candidate -> Spelling.isTypoOf(name.lower(), Participant.idOf(candidate)))
                                .map(candidate -> Fix.replacing(name, candidate))
                                .toList())
                        .toException());
    }
}
