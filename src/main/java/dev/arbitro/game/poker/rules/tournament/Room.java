package dev.arbitro.game.poker.rules.tournament;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Who sits where. There are as few tables as will do, and none has two players more than another. */
public record Room(Map<Integer, Seat> seats) {

    public static final int TABLE_SIZE = 9;

    /** Both count from 1. */
    public record Seat(int table, int number) {}

    /** The players are dealt round the tables in this order. */
    public static Room drawn(List<Integer> players) {
        int tables = tablesFor(players.size());
        Map<Integer, Seat> seats = new HashMap<>();
        players.forEach(player -> seats.put(player, new Seat(seats.size() % tables + 1, seats.size() / tables + 1)));
        return new Room(Map.copyOf(seats));
    }

    public Seat seatOf(int player) {
        return seats.getOrDefault(player, new Seat(0, 0));
    }

    public List<Integer> tables() {
        return seats.values().stream().map(Seat::table).distinct().sorted().toList();
    }

    /** In the order of their seats. */
    public List<Integer> playersAt(int table) {
        return seats.keySet().stream()
                .filter(player -> seatOf(player).table() == table)
                .sorted(Comparator.comparingInt(player -> seatOf(player).number()))
                .toList();
    }

    /** Those who sit elsewhere than they did, or who are new. */
    public List<Integer> movedSince(Room before) {
        return seats.keySet().stream()
                .filter(player -> !seatOf(player).equals(before.seatOf(player)))
                .sorted()
                .toList();
    }

    /** With exactly these players, of whom as few as can be have moved. The smallest table is the one to break. */
    public Room with(Collection<Integer> players) {
        Room room = new Room(new HashMap<>(seats));
        room.seats.keySet().retainAll(players);
        int count = tablesFor(players.size());
        List<Integer> open = IntStream.rangeClosed(
                        1, Math.max(count, tables().stream().reduce(0, Math::max)))
                .boxed()
                .sorted(Comparator.comparingInt(table -> -room.playersAt(table).size()))
                .limit(count)
                .toList();
        room.seats.values().removeIf(seat -> !open.contains(seat.table()));

        List<Seat> free = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int table = open.get(index);
            int size = players.size() / count + (index < players.size() % count ? 1 : 0);
            room.playersAt(table).stream().skip(size).forEach(room.seats::remove);
            IntStream.rangeClosed(1, TABLE_SIZE)
                    .mapToObj(number -> new Seat(table, number))
                    .filter(seat -> !room.seats.containsValue(seat))
                    .limit(size - room.playersAt(table).size())
                    .forEach(free::add);
        }
        players.stream().sorted().forEach(player -> room.seats.computeIfAbsent(player, unused -> free.remove(0)));
        return new Room(Map.copyOf(room.seats));
    }

    private static int tablesFor(int players) {
        return (players + TABLE_SIZE - 1) / TABLE_SIZE;
    }
}
