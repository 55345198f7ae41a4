package dev.arbitro.core.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.Entries;
import dev.arbitro.core.log.FinalScore;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.text.Language;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A script is a list of moves, each after the minute in which it is made. */
class GameClockTest {
    private static final Instant START = Instant.parse("2030-01-01T20:00:00Z");
    private static final Scanner SCANNER = new Scanner(ClockReader.WORDS, ClockReader::length, Amounts::at);

    private final List<LogEntry> log = new ArrayList<>();
    private int periods = 1;

    private static final class Game extends KeptGame<Game> {
        Game(Entries entries) {
            super(1, entries);
        }

        @Override
        protected Game withLog(Entries other) {
            return new Game(other);
        }

        @Override
        public boolean isFinished() {
            return false;
        }

        @Override
        public boolean isLocked() {
            return false;
        }

        @Override
        public List<FinalScore> finalScores() {
            return List.of();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | 0 start                              | 20   | Time is up in 40 min.                    | 1 | 60
            1 | 0 40m                                | 0    | Time is up in 40 min.                    | 1 | 40
            1 | 0 start 40 min                       | 0    | Time is up in 40 min.                    | 1 | 40
            1 | 0 time:40m                           | 0    | Time is up in 40 min.                    | 1 | 40
            1 | 0 start time:1h30                    | 0    | Time is up in 1 h 30 min.                | 1 | 90
            1 | 0 start time 45 minutes              | 0    | Time is up in 45 min.                    | 1 | 45
            1 | 0 avvia tempo:120s                   | 1    | Time is up in 1 min.                     | 1 | 2
            1 | 0 start                              | 60   | Time is up.                              | 1 | 60
            1 | 0 start, 10 pause                    | 500  | The clock is paused, with 50 min left.   | 1 | ''
            1 | 0 start, 10 pause, 30 resume         | 40   | Time is up in 40 min.                    | 1 | 80
            1 | 0 start, 10 pause, 30 start          | 40   | Time is up in 40 min.                    | 1 | 80
            1 | 0 start, 10 pause, 11 +5m            | 40   | The clock is paused, with 55 min left.   | 1 | ''
            1 | 0 start, 10 -20 min                  | 10   | Time is up in 30 min.                    | 1 | 40
            1 | 0 start, 70 +5m                      | 71   | Time is up in 4 min.                     | 1 | 75
            1 | 0 start, 10 stop                     | 20   | The clock is stopped.                    | 1 | ''
            3 | 0 start                              | 60   | Next level in 1 h.                       | 2 | 60 120 180
            3 | 0 start, 70 +5m                      | 124  | Next level in 1 min.                     | 2 | 125 185
            3 | 0 start, 70 stop, 100 start          | 100  | Next level in 1 h.                       | 2 | 160 220
            3 | 0 start                              | 999  | This is the last level.                  | 3 | 60 120 180
            9 | 0 start time:10h                     | 1441 | The clock is stopped.                    | 3 | 600 1200
            """)
    void showsAndRings(int levels, String script, int minute, String face, int period, String ends) {
        periods = levels;
        play(script);
        assertThat(clock().at(at(minute)).wording().plain(Language.EN)).isEqualTo(face);
        assertThat(clock().at(at(minute)).period()).isEqualTo(period);
        assertThat(alarms(Duration.ZERO)).isEqualTo(ends);
    }

    @ParameterizedTest
    @CsvSource({"0 start, 45", "0 start time:15m, ''", "'0 start, 50 +10m', 55", "'0 start, 50 pause, 51 resume', ''"})
    void warnsOnlyWhenTheTimeLeftFallsToTheMark(String script, String warnings) {
        play(script);
        assertThat(alarms(Duration.ofMinutes(15))).isEqualTo(warnings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 pause                   | has not been started
            0 +5m                     | has not been started
            0 start, 1 start          | already running. Change it with clock +5m
            0 25h                     | from 1s to 24h
            0 start, 1 pause, 2 pause | is paused
            0 start, 61 pause         | already up
            0 start, 57 -5m           | only 3 min left
            0 start, 1 +24h           | 24 hours at most
            0 start, 1 +5             | Say how much time
            0 start time:90           | such as 90m
            0 start time:0m           | from 1s to 24h
            0 start time:25h          | from 1s to 24h
            0 start time:30m1h        | such as 90m
            0 start time:5m time:6m   | time:5m
            """)
    void refuses(String script, String reason) {
        assertThat(catchThrowableOfType(RefusalException.class, () -> play(script))
                        .refusal()
                        .reason()
                        .plain(Language.EN))
                .contains(reason);
    }

    @Test
    void aResumeWhosePauseWasDeletedChangesNothing() {
        play("0 start, 10 pause, 30 resume");
        log.remove(1);
        assertThat(alarms(Duration.ZERO)).isEqualTo("60");
    }

    @Test
    void aTypedLengthReadsBack() {
        new Random(1)
                .longs(200, 1, 86_401)
                .mapToObj(Duration::ofSeconds)
                .forEach(length -> assertThat(read("clock +"
                                        + Lengths.inWords(length)
                                                .plain(Language.EN)
                                                .replace(" ", ""))
                                .length())
                        .isEqualTo(length));
    }

    private void play(String script) {
        for (String step : script.split(", ", -1)) {
            String[] parts = step.split(" ", 2);
            Instant time = at(Integer.parseInt(parts[0]));
            log.add(new LogEntry(clock().entry(read("clock " + parts[1]), time), 0, "", 0, "", "", time));
        }
    }

    private static ClockMove read(String line) {
        return Reader.of(SCANNER, ClockReader::takeMove)
                .read(Input.of(line), move -> move)
                .orElseThrow();
    }

    private GameClock clock() {
        return GameClock.of(new Game(Entries.of(log)).standing(), Duration.ofHours(1), periods);
    }

    private String alarms(Duration before) {
        return clock().alarms(before).stream()
                .map(alarm -> Long.toString(Duration.between(START, alarm.due()).toMinutes()))
                .collect(Collectors.joining(" "));
    }

    private static Instant at(int minute) {
        return START.plus(Duration.ofMinutes(minute));
    }
}
