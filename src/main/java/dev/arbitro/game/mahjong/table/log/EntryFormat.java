package dev.arbitro.game.mahjong.table.log;

import dev.arbitro.core.Settings;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Remark;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.rules.table.WonHand;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.RiichiSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Writes entries and reads them back. Stored games outlive releases, so a key may be added but never changed. */
public final class EntryFormat {
    private static final WonHand.Liability NOBODY = new WonHand.Liability(-1, new Value(0));

    private EntryFormat() {}

    public static String write(TableEntry entry) {
        return fieldsOf(entry).text(Ids.of(entry.verb()));
    }

    /** An entry that seats players also holds its setup. */
    public static String write(TableEntry entry, TableSetup setup) {
        Fields fields = fieldsOf(entry).putPlayers("", setup.players());
        setup.sheet().write(fields);
        Map<String, String> switches = new TreeMap<>(setup.sheet().switches().chosen());
        return fields.put("switches", switches.keySet().stream())
                .put("positions", switches.values().stream())
                .putOne("locked", setup.isLocked() ? 1 : 0)
                .putOne("day", setup.day())
                .text(Ids.of(entry.verb()));
    }

    private static Fields fieldsOf(TableEntry entry) {
        Resolution resolution = entry.resolution();
        TableState after = resolution.after();
        List<WonHand> wins = entry.wins();
        return new Fields()
                .put("subjects", entry.subjects().stream())
                .put("winners", wins.stream().map(WonHand::seat))
                .put("values", wins.stream().map(win -> win.value().basicPoints()))
                .put("han", wins.stream().map(WonHand::han))
                .put("fu", wins.stream().map(WonHand::fu))
                .put("hands", wins.stream().map(WonHand::notation))
                .put(
                        "liable",
                        wins.stream().map(win -> win.liability().orElse(NOBODY).seat()))
                .put(
                        "fed",
                        wins.stream()
                                .map(win -> win.liability().orElse(NOBODY).fed().basicPoints()))
                .putOne("penalty", entry.penalty())
                .put("declared", entry.riichi().stream().sorted())
                .put("paid", resolution.payments().bySeat().stream())
                .put("taken", resolution.sticksTaken().bySeat().stream())
                .put("remarks", resolution.remarks().stream())
                .putOne("deal", after.deal())
                .putOne("honba", after.honba())
                .putOne("sticks", after.sticks())
                .put("scores", after.scores().bySeat().stream())
                .put("riichi", after.inRiichi().stream().sorted())
                .put("penalties", after.penalties().bySeat().stream())
                .put("barred", after.barred().stream().sorted())
                .put("finals", resolution.placings().stream().map(Placing::score))
                .put("results", resolution.placings().stream().map(Placing::result))
                .put("places", resolution.placings().stream().map(Placing::place));
    }

    static Verb verbOf(String text) {
        return Ids.find(Verb.class, Fields.verbOf(text)).orElseThrow();
    }

    static TableEntry entryIn(String text) {
        Fields fields = Fields.read(text);
        TableState after = new TableState(
                fields.number("deal"),
                fields.number("honba"),
                fields.number("sticks"),
                new Points(fields.numbers("scores")),
                Set.copyOf(fields.numbers("riichi")),
                new Points(fields.numbers("penalties")),
                Set.copyOf(fields.numbers("barred")));
        Resolution resolution = new Resolution(
                new Points(fields.numbers("paid")),
                new Points(fields.numbers("taken")),
                fields.constants("remarks", Remark.class),
                after,
                rows(fields, "places", seat -> placingIn(fields, seat)));
        List<WonHand> wins = rows(fields, "winners", index -> winIn(fields, index));
        return new TableEntry(
                verbOf(text),
                fields.numbers("subjects"),
                wins,
                fields.number("penalty"),
                Set.copyOf(fields.numbers("declared")),
                resolution);
    }

    /** A riichi game's entries name no family. */
    public static TableSetup setupIn(String text) {
        Fields fields = Fields.read(text);
        List<Participant> players = fields.players("");
        Map<String, String> chosen = new HashMap<>();
        fields.strings("switches")
                .forEach(key -> chosen.put(key, fields.strings("positions").get(chosen.size())));
        List<Family> family = fields.constants("family", Family.class);
        Settings switches = new Settings(chosen);
        Scoresheet sheet =
                family.isEmpty() ? RiichiSheet.read(fields, switches) : ChineseSheet.of(family.get(0), switches);
        return new TableSetup(
                players,
                sheet,
                fields.number("locked") == 1,
                LocalDate.parse(fields.strings("day").get(0)));
    }

    private static Placing placingIn(Fields fields, int seat) {
        return new Placing(
                fields.numbers("finals").get(seat),
                fields.numbers("results").get(seat),
                Double.parseDouble(fields.strings("places").get(seat)));
    }

    /** Early releases stored no {@code hands}. */
    private static WonHand winIn(Fields fields, int index) {
        ToIntFunction<String> number = key -> fields.numbers(key).get(index);
        WonHand.Liability liable =
                new WonHand.Liability(number.applyAsInt("liable"), new Value(number.applyAsInt("fed")));
        return new WonHand(
                number.applyAsInt("winners"),
                new Value(number.applyAsInt("values")),
                number.applyAsInt("han"),
                number.applyAsInt("fu"),
                fields.strings("hands").stream().skip(index).findFirst().orElse(""),
                Optional.of(liable).filter(some -> !some.equals(NOBODY)));
    }

    private static <T> List<T> rows(Fields fields, String firstColumn, IntFunction<T> row) {
        return IntStream.range(0, fields.strings(firstColumn).size())
                .mapToObj(row)
                .toList();
    }
}
