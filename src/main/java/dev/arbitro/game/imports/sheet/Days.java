package dev.arbitro.game.imports.sheet;

import dev.arbitro.core.Request;
import dev.arbitro.core.log.Evenings;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.dates.TypedDay;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a file's dates, and tells from all of them which order they are in. */
final class Days {
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?<date>.+?)(?:T|,? )(?<hour>\\d\\d?)(?<rest>(?::\\d\\d){1,2}(?:\\.\\d+)?|\\.\\d\\d\\.\\d\\d) ?(?:(?<half>[ap])\\.?m\\.?)?");
    private static final Pattern MOMENT =
            Pattern.compile("((?:19|20)\\d\\d[-/]\\d\\d[-/]\\d\\d)[T ]([\\d:.]+) ?(Z|UTC|[+-][\\d:]+)");
    private static final Pattern SHORT_YEAR_FIRST = Pattern.compile("\\d\\d-\\d\\d-\\d\\d");
    private static final Pattern DOTTED = Pattern.compile("\\d+\\.\\d+\\.\\d+");
    private static final Pattern SERIAL = Pattern.compile("[3-6]\\d{4}");
    private static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);
    private static final int MAX_LENGTH = 50;
    private static final int MAX_REMEMBERED = 10_000;

    /** If its dates lie further apart than this in the usual orders, {@code 26-04-18} may have its year first. */
    private static final int USUAL_SPAN = 2 * 365;

    /** How spreadsheets write dates that nobody would type, and the same as typed. */
    private static final Map<Pattern, String> RESPELLINGS = Map.of(
            Pattern.compile("(\\d{4})(?:年|(?=\\d{4}))(\\d\\d?)月?(\\d\\d?)日?"), "$1-$2-$3",
            Pattern.compile("(\\d\\d?)[- ](\\p{L}+)\\.?[- ](?:20)?(\\d\\d)"), "$1 $2 20$3",
            Pattern.compile("\\p{L}+\\.?,? (\\d\\d? \\p{L}.*|\\p{L}+ \\d.*|\\d+[./-]\\d.*)"), "$1");

    /** The dates that one order can read. */
    private static final class Tally {
        private final LongSummaryStatistics days = new LongSummaryStatistics();
        private long digest;

        long span() {
            return days.getMax() - days.getMin();
        }
    }

    private final Request request;
    private final Map<String, Map<DayOrder, LocalDate>> remembered = new HashMap<>();
    private final Map<DayOrder, Tally> tallies = new EnumMap<>(DayOrder.class);
    private String doubtful = "";

    Days(Request request) {
        this.request = request;
    }

    boolean isOne(String cell) {
        return !NumberCell.isOne(cell) && !readings(cell).isEmpty();
    }

    void note(String cell) {
        Map<DayOrder, LocalDate> readings = readings(cell);
        readings.forEach((order, day) -> {
            Tally tally = tallies.computeIfAbsent(order, unused -> new Tally());
            tally.days.accept(day.toEpochDay());
            tally.digest = 31 * tally.digest + day.toEpochDay();
        });
        if (doubtful.isEmpty() && Set.copyOf(readings.values()).size() > 1) {
            doubtful = cell;
        }
    }

    /** The first noted date that depends on the order. */
    String doubtful() {
        return doubtful;
    }

    /** Those that read the most of the noted dates, and each read them differently. */
    List<DayOrder> orders() {
        long most = tallies.values().stream()
                .mapToLong(tally -> tally.days.getCount())
                .max()
                .orElse(0);
        Map<Long, DayOrder> distinct = new LinkedHashMap<>();
        tallies.forEach((order, tally) -> {
            if (tally.days.getCount() == most) {
                distinct.putIfAbsent(tally.digest, order);
            }
        });
        List<DayOrder> orders = new ArrayList<>(distinct.values());
        if (orders.size() > 1 && orders.contains(DayOrder.YMD)) {
            long yearFirst = spanOf(DayOrder.YMD);
            long usual = spanOf(orders.get(0));
            if (yearFirst > usual) {
                orders.remove(DayOrder.YMD);
            } else if (yearFirst < usual && usual > USUAL_SPAN) {
                return List.of(DayOrder.YMD);
            }
        }
        return orders.isEmpty()
                        || (orders.contains(DayOrder.DMY)
                                && DOTTED.matcher(doubtful).lookingAt())
                ? List.of(DayOrder.DMY)
                : orders;
    }

    private long spanOf(DayOrder order) {
        return tallies.getOrDefault(order, new Tally()).span();
    }

    Optional<LocalDate> dayIn(String cell, DayOrder order) {
        return Optional.ofNullable(readings(cell).get(order));
    }

    /** For a time with its zone, as programs write it. */
    static Optional<Instant> momentIn(String cell) {
        Matcher parts = MOMENT.matcher(cell);
        try {
            return parts.matches()
                    ? Optional.of(LocalDateTime.parse(parts.group(1).replace('/', '-') + "T" + parts.group(2))
                            .toInstant(ZoneOffset.of(parts.group(3).replace("UTC", "Z"))))
                    : Optional.empty();
        } catch (DateTimeException impossible) {
            return Optional.empty();
        }
    }

    private Map<DayOrder, LocalDate> readings(String cell) {
        if (remembered.size() > MAX_REMEMBERED) {
            remembered.clear();
        }
        return cell.isEmpty() || cell.length() > MAX_LENGTH
                ? Map.of()
                : remembered.computeIfAbsent(cell, this::evenings);
    }

    private Map<DayOrder, LocalDate> evenings(String cell) {
        Optional<Instant> moment = momentIn(cell);
        if (moment.isPresent()) {
            return inAnyOrder(
                    moment.map(time -> Evenings.dayOf(time.atZone(request.now().getZone()))));
        }
        Matcher timed = TIME.matcher(cell);
        if (!timed.matches()) {
            return dates(cell);
        }
        String half = Objects.requireNonNullElse(timed.group("half"), "");
        int typed = Integer.parseInt(timed.group("hour"));
        int hour = half.isEmpty() ? typed % 24 : typed % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        Map<DayOrder, LocalDate> days = dates(timed.group("date"));
        // A spreadsheet gives midnight to a date that has no time.
        if (hour > 0 || !timed.group("rest").matches("[0:.]+")) {
            days.replaceAll((order, day) -> Evenings.dayOf(day.atTime(hour, 0).atZone(ZoneOffset.UTC)));
        }
        return days;
    }

    private Map<DayOrder, LocalDate> dates(String date) {
        if (SERIAL.matcher(date).matches()) {
            return inAnyOrder(Optional.of(SERIAL_ZERO.plusDays(Integer.parseInt(date))));
        }
        Map<DayOrder, LocalDate> days = new EnumMap<>(DayOrder.class);
        typed(date).ifPresent(typed -> {
            typed.dayFirst().ifPresent(day -> days.put(DayOrder.DMY, day));
            typed.monthFirst().ifPresent(day -> days.put(DayOrder.MDY, day));
            if (typed.dayFirst().equals(typed.monthFirst())) {
                days.putAll(inAnyOrder(typed.dayFirst()));
            }
        });
        if (SHORT_YEAR_FIRST.matcher(date).matches()) {
            days.remove(DayOrder.YMD);
            typed("20" + date).flatMap(TypedDay::dayFirst).ifPresent(day -> days.put(DayOrder.YMD, day));
        }
        return days;
    }

    private Optional<TypedDay> typed(String date) {
        return Dates.dayIn(date, request)
                .or(() -> RESPELLINGS.entrySet().stream()
                        .filter(form -> form.getKey().matcher(date).matches())
                        .flatMap(form ->
                                Dates.dayIn(form.getKey().matcher(date).replaceFirst(form.getValue()), request)
                                        .stream())
                        .findAny());
    }

    private static Map<DayOrder, LocalDate> inAnyOrder(Optional<LocalDate> plain) {
        Map<DayOrder, LocalDate> days = new EnumMap<>(DayOrder.class);
        plain.ifPresent(day -> Stream.of(DayOrder.values()).forEach(order -> days.put(order, day)));
        return days;
    }
}
