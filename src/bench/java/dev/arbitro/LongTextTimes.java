package dev.arbitro;

import dev.arbitro.core.input.CommandLine;
import dev.arbitro.testing.Club;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** Times reading, refusing and trying to repair the longest text allowed, in a chat with a table and a ledger open. */
public final class LongTextTimes {
    private static final List<String> OPENINGS = List.of(
            ("/riichi |/waits |/points |/mcr |/hk |/mahjong |/hand |/odds |/poker |/showdown |/settle |/chop |/rules "
                            + "|/table |/table start |/table ron Anna |/table no, |/ledger |/ledger Anna rebuys, "
                            + "|/standings |/players |/tournament |/settings |/shout |")
                    .split("\\|", -1));

    /** Each has many readings, or makes many terms. */
    private static final List<String> WORDS = List.of(
            ("two |QQ+,|q|Ah|Ah |7|1m|1m |e |a |七 |Anna |Anna 20, |Zed, |xyz, |he |east |20 |riichi |kings |due "
                            + "|Zed:|was |no, |\"a\" |1,|k |pon |Anna rebuys, ")
                    .split("\\|", -1));

    private static final int RUNS = 3;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private record Time(String opening, String word, long nanos) {}

    private LongTextTimes() {}

    public static void main(String[] args) {
        Club club = new Club().after("start Anna Bruno Carla Dario; ron Anna 2 30 from Bruno");
        club.enter("/ledger buyin Anna Bruno Eva 20");
        timeAll(club);
        List<Time> times = timeAll(club);
        System.out.printf("The slowest of %d texts, each the median of %d:%n", times.size(), RUNS);
        times.stream()
                .sorted(Comparator.comparingLong(Time::nanos).reversed())
                .limit(5)
                .forEach(time -> System.out.printf("%8.1f ms: %s%s…%n", time.nanos / 1e6, time.opening, time.word));
    }

    private static List<Time> timeAll(Club club) {
        return OPENINGS.stream()
                .flatMap(opening -> WORDS.stream().map(word -> time(club, opening, word)))
                .toList();
    }

    private static Time time(Club club, String opening, String word) {
        String line = opening + word.repeat((CommandLine.MAX_TEXT_LENGTH - opening.length()) / word.length());
        long[] nanos = LongStream.range(0, RUNS)
                .map(run -> {
                    long start = THREADS.getCurrentThreadCpuTime();
                    club.preview().outcome(line);
                    return THREADS.getCurrentThreadCpuTime() - start;
                })
                .sorted()
                .toArray();
        return new Time(opening, word, nanos[RUNS / 2]);
    }
}
