package dev.arbitro.game.mahjong.table.tournament;

import dev.arbitro.core.clock.GameClock;
import dev.arbitro.core.log.Fields;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.text.Checksum;
import dev.arbitro.core.text.Text;
import dev.arbitro.core.tournament.format.Choices;
import dev.arbitro.core.tournament.format.CommonVerb;
import dev.arbitro.core.tournament.format.Order;
import dev.arbitro.core.tournament.format.Roster;
import dev.arbitro.core.tournament.format.Tournament;
import dev.arbitro.game.mahjong.rules.seating.Round;
import dev.arbitro.game.mahjong.rules.seating.SeatPlanner;
import dev.arbitro.game.mahjong.table.log.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mahjong tournament as its entries and its tables leave it. */
final class Rounds {

    static final int MAX_PLAYERS = 200;

    final Tournament tournament;
    final Roster roster;
    final int count;
    final boolean isSwiss;
    private final LinkedGames games;
    private final List<Round> played = new ArrayList<>();
    private final List<List<Spot>> spots = new ArrayList<>();
    private final List<Line> sinceSeated = new ArrayList<>();

    /** The rounds to come, as they were last worked out. Players may have come or left since. */
    private List<Round> plan = List.of();

    private @Nullable List<Round> coming;

    Rounds(Tournament tournament, LinkedGames games, Function<Integer, Optional<Table>> tables) {
        this.tournament = tournament;
        this.games = games;
        Fields setup = tournament.setup();
        this.count = setup.number("rounds");
        this.isSwiss = setup.constants("seating", RoundWords.Option.class).contains(RoundWords.Option.SWISS);
        this.roster = new Roster(
                MAX_PLAYERS, tournament.orderOf(tournament.heading().text()).players());
        for (Line line : tournament.laterLines()) {
            Order order = tournament.orderOf(line.text());
            sinceSeated.add(line);
            if (order.verb() == RoundVerb.NEXT) {
                seat(Fields.read(line.text()), tables);
            } else if (order.verb() == RoundVerb.REPLACE) {
                roster.dismiss(order.players().get(0));
                roster.admit(order.players().get(1));
            } else {
                order.players().forEach(order.verb() == CommonVerb.ADD ? roster::admit : roster::dismiss);
            }
        }
    }

    private void seat(Fields entry, Function<Integer, Optional<Table>> tables) {
        Round round = Round.of(entry.numbers("seats"));
        List<Spot> own = new ArrayList<>();
        for (List<Integer> seats : round.tables()) {
            int game = tournament.number() + entry.number("first") + own.size();
            Optional<Table> table = tables.apply(game);
            own.add(new Spot(
                    own.size() + 1, game, seats, table, table.map(Table::isOpen).orElse(game >= games.nextNumber())));
        }
        plan = entry.strings("plan").isEmpty()
                ? plan.stream().skip(1).toList()
                : Choices.inRows(entry.numbers("plan"), round.players().size()).stream()
                        .map(Round::of)
                        .toList();
        played.add(round);
        spots.add(own);
        sinceSeated.clear();
    }

    /** The entry that seats the next round. It keeps a new plan, so that a printed schedule holds in any later release. */
    String next() {
        boolean isLast = played.size() + 1 == count;
        Round round = isSwiss
                ? seating()
                        .swiss(
                                totals().ranking().stream()
                                        .filter(roster.playing()::contains)
                                        .toList(),
                                isLast)
                : coming().get(0);
        List<Round> fresh = isSwiss || isPlanned() ? List.of() : coming();
        return new Fields()
                .putOne("round", played.size() + 1)
                .putOne("entrants", entrantsChecksum())
                .put("seats", round.players().stream())
                .putOne("first", games.nextNumber() - tournament.number())
                .put("plan", fresh.stream().skip(1).flatMap(later -> later.players().stream()))
                .text(RoundVerb.NEXT.id());
    }

    /** Whether an entry that seated a round could be the next. */
    boolean fits(String entry) {
        Fields fields = Fields.read(entry);
        return fields.number("round") == played.size() + 1
                && played.size() < count
                && fields.strings("entrants").contains(entrantsChecksum())
                && seatsAll(Round.of(fields.numbers("seats")));
    }

    /** An entry's seats are the players' numbers, which a mend may shift. */
    private String entrantsChecksum() {
        return Checksum.of(roster.entrants().stream().map(Participant::id).collect(Collectors.joining("\n")));
    }

    private boolean seatsAll(Round round) {
        return Set.copyOf(round.players()).equals(Set.copyOf(roster.playing()));
    }

    private boolean isPlanned() {
        return plan.size() == count - played.size() && plan.stream().allMatch(this::seatsAll);
    }

    private List<Round> coming() {
        if (coming == null) {
            coming = isPlanned()
                    ? plan
                    : played.isEmpty() ? seating().fixed(count) : seating().fixed(count - played.size(), plan);
        }
        return coming;
    }

    private SeatPlanner seating() {
        return new SeatPlanner(roster.entrants().size(), roster.playing(), played, tournament.seed());
    }

    /** The rounds that were seated, and then those that are known. */
    List<Round> schedule() {
        boolean isKnown = !isSwiss && hasNext() && roster.playing().size() >= Round.SEATS;
        return isKnown ? Stream.concat(played.stream(), coming().stream()).toList() : played();
    }

    List<Round> played() {
        return List.copyOf(played);
    }

    boolean hasNext() {
        return played.size() < count && !tournament.isCutShort();
    }

    Totals totals() {
        return new Totals(roster, played, spots);
    }

    List<Spot> current() {
        return spots.isEmpty() ? List.of() : spots.get(spots.size() - 1);
    }

    List<Spot> playing() {
        return tournament.isCutShort()
                ? List.of()
                : spots.stream().flatMap(List::stream).filter(Spot::isPlaying).toList();
    }

    boolean isOver() {
        return !hasNext() && playing().isEmpty();
    }

    /** Each round has a fresh one. */
    GameClock clock() {
        return GameClock.of(sinceSeated, Duration.ofSeconds(tournament.setup().number("seconds")), 1);
    }

    Map<Integer, Supplier<List<String>>> openings() {
        return spots.stream()
                .flatMap(List::stream)
                .collect(Collectors.toMap(Spot::game, spot -> () -> List.of(openingOf(spot))));
    }

    /** The entry that opens a table under the tournament's rules. */
    String model() {
        return tournament.setup().strings("table").get(0);
    }

    /** The opening that was stored with the tournament's, for other players. */
    private String openingOf(Spot spot) {
        String model = model();
        return Fields.read(model)
                .putPlayers("", roster.players(spot.seats()))
                .putOne("day", games.today())
                .text(Fields.verbOf(model));
    }

    Text namesAt(Spot spot) {
        return Text.join(
                ", ",
                spot.table().map(Table::participants).orElseGet(() -> roster.players(spot.seats())).stream()
                        .map(Participant::shown)
                        .toList());
    }
}
