package dev.arbitro.game.imports.sheet;

import static dev.arbitro.game.imports.sheet.SheetWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file after one look through it: where its players and figures are, and what it says of itself. */
public final class Spreadsheet {
    final Header header;
    final Days days;
    final FilePlayers roster;
    final List<Slot> slots;

    private final Map<String, Importer> byLeague = new HashMap<>();
    private final Set<Character> decimalMarks = new HashSet<>();
    private Optional<Column> leagues = Optional.empty();

    /** Refuses a file that is no text, or has no header. */
    public Spreadsheet(byte[] content, List<Importer> importers, Request request) {
        importers.forEach(importer -> importer.leagues().forEach(league -> byLeague.put(league.id(), importer)));
        days = new Days(request);
        roster = new FilePlayers(request);
        header = Header.of(content, days);
        slots = survey(
                header.hasNames()
                        ? Slot.named(header)
                        : header.untitled().stream().map(Slot::titled).toList());
    }

    /** Gives the slots, without any column of remarks that was taken for a player's. */
    private List<Slot> survey(List<Slot> likely) {
        List<Column> figures = likely.stream()
                .flatMap(slot -> slot.figures().values().stream())
                .flatMap(List::stream)
                .toList();
        Optional<Column> dates = header.dates();
        List<Column> games = header.with(Role.GAME);
        List<Column> ids = likely.size() == 1 ? header.with(Role.ID) : List.of();
        int[] figuresOverWords = new int[header.columns().size()];
        header.forEachRow(row -> {
            for (Column column : figures) {
                Optional<NumberCell> figure = NumberCell.in(row.at(column));
                figure.flatMap(NumberCell::decimalMark).ifPresent(decimalMarks::add);
                figuresOverWords[column.index()] +=
                        figure.isPresent() ? 1 : NumberCell.isBlank(row.at(column)) ? 0 : -1;
            }
            String date = dates.map(row::at).orElse("");
            days.note(date);
            leagues = leagues.or(() -> games.stream()
                    .filter(column -> importerCalled(row.at(column)).isPresent())
                    .findFirst());
            if (!ids.isEmpty() && !likely.get(0).nameIn(row).isEmpty()) {
                roster.note(
                        row.at(ids),
                        likely.get(0).nameIn(row),
                        Days.momentIn(date).orElse(Instant.MIN));
            }
        });
        return likely.stream()
                .filter(slot -> !slot.names().isEmpty()
                        || figuresOverWords[slot.of(Role.RESULT).get(0).index()] >= 0)
                .toList();
    }

    Optional<Importer> importerCalled(String league) {
        return Optional.ofNullable(byLeague.get(league.toLowerCase(Locale.ROOT)));
    }

    /** The column that says what each row's game is. */
    Optional<Column> leagues() {
        return leagues;
    }

    public boolean namesLeagues() {
        return leagues.isPresent();
    }

    /** Empty where no header tells. */
    public Optional<Boolean> isForMoney() {
        boolean hasPoints =
                header.has(Role.SCORE, Role.POINTS, Role.SEAT) || (header.hasNames() && header.has(Role.EAST));
        boolean hasCash = header.has(Role.BUY_IN, Role.CASH_OUT);
        return hasCash || hasPoints != header.has(Role.NET) ? Optional.of(hasCash || !hasPoints) : Optional.empty();
    }

    /** Whether it is an online room's list of sittings, which is one night and never gives its unit. */
    public boolean isOneNight() {
        return header.has(Role.JOINED) && header.has(Role.ID);
    }

    boolean isExported() {
        return namesLeagues() && header.has(Role.PLACE) && header.has(Role.CURRENCY);
    }

    boolean hasRowForEachPlayer() {
        return header.hasNames() && slots.size() == 1;
    }

    Optional<Character> decimalMark() {
        if (decimalMarks.size() == 1) {
            return decimalMarks.stream().findAny();
        }
        return isExported() ? Optional.of(header.csv().separator() == ';' ? ',' : '.') : Optional.empty();
    }

    /** The orders that its dates may be in, at least one. Italians put the day first. */
    public List<DayOrder> dayOrders(Language language) {
        List<DayOrder> orders = days.orders();
        boolean isItalian = language == Language.IT
                || header.dates()
                        .filter(column -> WORDS.words("dates.day-first", Language.IT)
                                .contains(column.title().toLowerCase(Locale.ROOT)))
                        .isPresent();
        return isItalian && orders.contains(DayOrder.DMY) ? List.of(DayOrder.DMY) : orders;
    }

    /** A date that depends on the order. */
    public String doubtfulDate() {
        return days.doubtful();
    }

    public Optional<LocalDate> doubtfulDateIn(DayOrder order) {
        return days.dayIn(days.doubtful(), order);
    }

    /** The titles of the columns, under the name of the role that each was given. Those that are ignored come last. */
    public Map<Text, List<String>> roles() {
        Map<Role, List<Column>> given = new LinkedHashMap<>();
        given.put(Role.DATE, header.dates().stream().toList());
        given.put(
                Role.GAME,
                hasRowForEachPlayer()
                        ? header.with(Role.GAME)
                        : leagues.stream().toList());
        for (Slot slot : slots) {
            Map<Role, List<Column>> own = new LinkedHashMap<>();
            own.put(Role.NAME, slot.names());
            slot.figures().forEach((role, columns) -> own.put(slot.names().isEmpty() ? Role.UNKNOWN : role, columns));
            own.forEach((role, columns) ->
                    given.computeIfAbsent(role, unused -> new ArrayList<>()).addAll(columns));
        }
        for (Role role : hasRowForEachPlayer() ? List.of(Role.ID, Role.SEAT, Role.CURRENCY) : List.of(Role.CURRENCY)) {
            given.put(role, header.with(role));
        }
        List<Column> ignored = new ArrayList<>(header.columns());
        given.values().forEach(ignored::removeAll);
        given.put(Role.OTHER, ignored);
        Map<Text, List<String>> titles = new LinkedHashMap<>();
        given.forEach((role, columns) -> titles.put(
                WORDS.say("role." + Ids.of(role)),
                columns.stream()
                        .map(Column::title)
                        .filter(title -> !title.isEmpty())
                        .distinct()
                        .toList()));
        titles.values().removeIf(List::isEmpty);
        return titles;
    }
}
