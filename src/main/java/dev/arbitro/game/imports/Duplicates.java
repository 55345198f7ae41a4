package dev.arbitro.game.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Reach;
import dev.arbitro.core.log.WhoIsWho;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Tells which of a file's games the chat has already: those with the same day, players and figures. Scores count where
 * there are any, so that the same file under other rules adds nothing. Two such games in a file need two in the chat.
 */
final class Duplicates {
    private final WhoIsWho players;
    private final Map<Long, Integer> unmatched = new HashMap<>();
    private final Map<Long, Integer> matched = new HashMap<>();
    private final Map<League, Set<LocalDate>> days = new HashMap<>();
    private boolean hasUndated;
    private int others;

    Duplicates(WhoIsWho players) {
        this.players = players;
    }

    /** Notes one of the file's games, and gives its key. With no date, it is the same game on any day. */
    long expect(League league, List<FinalScore> game, boolean isDated) {
        long key = keyOf(game, isDated, !league.isForMoney() && game.stream().anyMatch(score -> score.points() != 0));
        unmatched.merge(key, 1, Integer::sum);
        days.computeIfAbsent(league, unused -> new HashSet<>()).add(game.get(0).day());
        hasUndated |= !isDated;
        return key;
    }

    /** Money is compared only with what this place may see. */
    void search(GameLog log, Reach money) {
        days.forEach((league, own) -> {
            Period period = hasUndated ? Period.ALWAYS : new Period(Collections.min(own), Collections.max(own));
            log.scores(league.id(), period, league.isForMoney() ? money : Reach.SERVER)
                    .forEachGame(game -> match(game, own));
        });
    }

    private void match(List<FinalScore> stored, Set<LocalDate> filesDays) {
        for (boolean isDated : List.of(true, false)) {
            for (boolean byPoints : List.of(true, false)) {
                long key = keyOf(stored, isDated, byPoints);
                if (take(unmatched, key)) {
                    matched.merge(key, 1, Integer::sum);
                    return;
                }
            }
        }
        others += filesDays.contains(stored.get(0).day()) ? 1 : 0;
    }

    /** Whether the next of the file's games with this key is stored. */
    boolean takeStored(long key) {
        return take(matched, key);
    }

    /** How many stored games are on the file's days, but not in it. */
    int others() {
        return others;
    }

    private static boolean take(Map<Long, Integer> counts, long key) {
        boolean has = counts.containsKey(key);
        counts.computeIfPresent(key, (unused, count) -> count > 1 ? count - 1 : null);
        return has;
    }

    private long keyOf(List<FinalScore> game, boolean isDated, boolean byPoints) {
        String seats = game.stream()
                .map(score -> Participant.idOf(players.of(score.player()).id()) + "\n"
                        + (byPoints ? score.points() : score.amount()))
                .sorted()
                .collect(Collectors.joining("\n"));
        FinalScore first = game.get(0);
        String whole = first.league() + (isDated ? first.day() : "") + byPoints + seats;
        return UUID.nameUUIDFromBytes(whole.getBytes(UTF_8)).getLeastSignificantBits();
    }
}
