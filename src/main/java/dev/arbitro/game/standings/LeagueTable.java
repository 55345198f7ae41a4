package dev.arbitro.game.standings;

import static dev.arbitro.game.standings.StandingsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.log.Period;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.text.Text;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * One league's standings over a period.
 *
 * @param players the highest total first
 * @param currencies the signs that its games were kept in
 */
record LeagueTable(League league, int games, List<PlayerRecord> players, Set<String> currencies) {
    static LeagueTable read(Scores scores, League league, Period period) {
        Totals totals = new Totals();
        scores.forEach(league, period, totals);
        // Two accounts may go by one name, and JSON needs a key for each.
        Set<String> names = new HashSet<>();
        for (PlayerRecord record : totals.byPlayer.values()) {
            record.distinguishFrom(names);
            names.add(Participant.idOf(record.player().name()));
        }
        Comparator<PlayerRecord> order = Comparator.comparingLong(PlayerRecord::total)
                .reversed()
                .thenComparingDouble(PlayerRecord::averagePlace);
        return new LeagueTable(
                league,
                totals.games,
                totals.byPlayer.values().stream().sorted(order).toList(),
                totals.currencies);
    }

    /** A sum over several currencies has no sign. */
    Text signed(long amount) {
        return league.amounts()
                .signed(amount, currencies.size() == 1 ? currencies.iterator().next() : "");
    }

    Optional<Text> currencyWarning() {
        return currencies.size() > 1
                ? Optional.of(WORDS.say("currencies", String.join(" ", currencies)))
                : Optional.empty();
    }

    /** The bundle's sentence about games or, in a league for money, about nights. */
    Text say(String key, Object... arguments) {
        return WORDS.say(league.isForMoney() ? key + ".money" : key, arguments);
    }

    /** Equal totals share a rank. */
    int rankOf(PlayerRecord record) {
        return 1
                + (int) players.stream()
                        .filter(other -> other.total() > record.total())
                        .count();
    }

    Optional<PlayerRecord> recordOf(Participant player) {
        return players.stream()
                .filter(record -> record.player().id().equals(player.id()))
                .findAny();
    }

    /** The league's field, with these of its players. */
    void writeTo(Json json, List<PlayerRecord> shown) {
        json.object(
                league.id(),
                () -> shown.forEach(record -> json.object(record.player().name(), () -> write(record, json))));
    }

    private void write(PlayerRecord record, Json json) {
        if (league.isForMoney()) {
            json.field("nights", record.games()).field("net", Thousandths.exact(record.total()));
        } else {
            json.field("games", record.games())
                    .field("total", Thousandths.exact(record.total()))
                    .field("averagePlace", record.averagePlace());
        }
    }

    private static final class Totals implements Consumer<FinalScore> {
        private final Map<String, PlayerRecord> byPlayer = new LinkedHashMap<>();
        private final Set<String> currencies = new TreeSet<>();
        private int games;
        private int lastGame;

        @Override
        public void accept(FinalScore score) {
            if (score.game() != lastGame) {
                lastGame = score.game();
                games++;
                if (!score.currency().isEmpty()) {
                    currencies.add(score.currency());
                }
            }
            byPlayer.computeIfAbsent(score.player().id(), id -> new PlayerRecord(score, games))
                    .add(score, games);
        }
    }
}
