package dev.arbitro.core.log;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A game's day is its evening, in its chat's zone. */
public final class Evenings {

    /** The hours before this belong to the day before. */
    private static final int FIRST_HOUR = 6;

    private Evenings() {}

    public static LocalDate dayOf(ZonedDateTime time) {
        return time.toLocalDateTime().minusHours(FIRST_HOUR).toLocalDate();
    }

    /** A zone by its id, its city or its offset, in any case: {@code Europe/Rome}, {@code new york}, {@code UTC+2}. */
    public static Optional<ZoneId> zoneNamed(String typed) {
        String name = "/" + typed.replace(' ', '_').toLowerCase(Locale.ROOT);
        List<ZoneId> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.regionMatches(true, id.length() - name.length(), name, 0, name.length())
                        || name.equalsIgnoreCase("/" + id))
                // Etc/GMT+2 is two hours behind Greenwich, where GMT+2 is two ahead.
                .filter(id -> !id.startsWith("Etc/") || id.equalsIgnoreCase(typed))
                .sorted()
                .map(ZoneId::of)
                .toList();
        if (zones.isEmpty()) {
            return offset(typed);
        }
        return Optional.of(zones.get(0))
                .filter(first -> zones.stream().allMatch(zone -> zone.getRules().equals(first.getRules())));
    }

    private static Optional<ZoneId> offset(String typed) {
        try {
            return Optional.of(ZoneId.of(typed.toUpperCase(Locale.ROOT)));
        } catch (DateTimeException noZone) {
            return Optional.empty();
        }
    }
}
