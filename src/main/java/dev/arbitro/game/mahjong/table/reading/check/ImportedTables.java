package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.log.League;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.records.PastGame;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.table.GameRules;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableRule;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningOption;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a {@code result} of each game in a file. Its figures are scores if they add up as scores do, and results if they add up to zero. */
public final class ImportedTables implements Importer {
    private static final Bundle WORDS = Bundle.of(ImportedTables.class, "imports");
    private static final int MIN_PLAYERS = 3;
    private static final int MAX_PLAYERS = 4;
    private static final int THOUSAND = 1000;

    /** What rounding a shared uma to one decimal may leave over. */
    private static final int ROUNDING = 100;

    private final Family family;
    private final List<League> leagues;

    public ImportedTables(Family family, List<League> leagues) {
        this.family = family;
        this.leagues = leagues;
    }

    @Override
    public List<League> leagues() {
        return leagues;
    }

    @Override
    public String command() {
        return "table";
    }

    @Override
    public int maxPlayers() {
        return MAX_PLAYERS;
    }

    @Override
    public Optional<Term> optionAt(Characters text, int start) {
        return OpeningOption.at(text, start)
                .filter(term -> term.as(OpeningOption.class)
                        .filter(option -> option.key().equals(Family.SETTING.key()))
                        .isEmpty());
    }

    @Override
    public boolean isOption(Term term) {
        return term.as(OpeningOption.class)
                .filter(option -> OpeningOption.fits(option.key(), family))
                .isPresent();
    }

    @Override
    public boolean isUsual(Settings chat) {
        return Family.of(chat) == family;
    }

    @Override
    public Scorer scorer(List<Term> options, Request request) {
        Map<String, Once<String>> typed = new HashMap<>();
        for (Term term : options) {
            OpeningOption option = term.as(OpeningOption.class).orElseThrow();
            typed.computeIfAbsent(option.key(), unused -> new Once<>()).set(option.id(), term.word());
        }
        Settings chat = request.settings().with(new Settings(Map.of(Family.SETTING.key(), family.id())));
        StartOptions usual = new StartOptions("", typed, Map.of(), chat);
        return (game, number) -> family == Family.RIICHI ? score(game, number, usual) : fromZero(game, number, usual);
    }

    /** A header may call either column a score, and either points. */
    private static List<List<Long>> columnsOf(PastGame game) {
        List<List<Long>> columns = Stream.of(game.all(PastGame.Seat::score), game.all(PastGame.Seat::result))
                .flatMap(Optional::stream)
                .toList();
        if (columns.isEmpty()) {
            throw refused(ScoreError.BAD_PLAYER, "figures");
        }
        return columns;
    }

    private static Scored score(PastGame game, int number, StartOptions usual) {
        int players = game.seats().size();
        if (players < MIN_PLAYERS) {
            throw refused(ScoreError.PLAYER_COUNT, "count", players);
        }
        List<Points> columns =
                columnsOf(game).stream().map(ImportedTables::pointsOf).toList();
        boolean isSwapped = !game.isExported()
                && columns.get(0).sum() == 0
                && columns.get(columns.size() - 1).sum() >= 10 * THOUSAND * players;
        Points last = columns.get(isSwapped ? 0 : columns.size() - 1);
        boolean hasResults = columns.size() > 1 || last.sum() == 0;
        Points scores =
                columns.size() > 1 ? columns.get(isSwapped ? 1 : 0) : hasResults ? Points.each(players, 0) : last;
        // Results need no rules, so a chat whose own have no game for three can still have them.
        Settings chat = hasResults && players == MIN_PLAYERS ? Settings.NONE : usual.chat();
        TableSetup setup = new StartOptions("", usual.typed(), Map.of(), chat).setup(game.players(), game.day());
        Resolution standing = Resolution.of(TableState.withScores(scores));
        if (hasResults) {
            return scored(standing.ending(placings(game, scores, last)), setup, number);
        }
        requireBalance(scores.sum(), setup.riichi().rules());
        return scored(setup.sheet().ending(standing), setup, number);
    }

    /** The scores add up to zero, unless Arbitro checked them with their penalties. A file's own table points stand. */
    private static Scored fromZero(PastGame game, int number, StartOptions usual) {
        TableSetup setup = usual.setup(game.players(), game.day());
        List<List<Long>> columns = columnsOf(game);
        List<Long> figures = columns.stream()
                .filter(column -> game.isExported() || sumOf(column) == 0)
                .findFirst()
                .orElseThrow(() -> refused(ScoreError.UNBALANCED, "zero", Thousandths.signed(sumOf(columns.get(0)))));
        if (figures.stream().anyMatch(figure -> figure % THOUSAND != 0)
                || columns.stream()
                        .flatMap(List::stream)
                        .anyMatch(figure -> Math.abs(figure / THOUSAND) > ChineseSheet.MAX_SCORE)) {
            throw refused(CommonError.BAD_OPTION, "whole");
        }
        Points scores = new Points(
                figures.stream().map(figure -> (int) (figure / THOUSAND)).toList());
        Resolution ended = setup.sheet().ending(Resolution.of(TableState.withScores(scores)));
        List<Placing> placings = columns.stream()
                .filter(column -> !column.equals(figures))
                .findAny()
                .map(results -> scores.seats().stream()
                        .map(seat -> new Placing(
                                scores.of(seat),
                                results.get(seat).intValue(),
                                ended.placings().get(seat).place()))
                        .toList())
                .orElse(ended.placings());
        return scored(ended.ending(placings), setup, number);
    }

    private static long sumOf(List<Long> figures) {
        return figures.stream().mapToLong(Long::longValue).sum();
    }

    private static Scored scored(Resolution ended, TableSetup setup, int number) {
        return new Scored(
                setup.finalScores(number, ended.placings()),
                () -> EntryFormat.write(TableEntry.of(Verb.RESULT, ended), setup));
    }

    /** Figures that are all under a thousand are in thousands. */
    private static Points pointsOf(List<Long> thousandths) {
        boolean areInThousands = thousandths.stream().allMatch(figure -> Math.abs(figure) < THOUSAND * THOUSAND);
        if (!areInThousands
                && thousandths.stream()
                        .anyMatch(figure ->
                                figure % THOUSAND != 0 || Math.abs(figure / THOUSAND) > 2L * TableSettings.MAX_SCORE)) {
            throw refused(CommonError.BAD_OPTION, "points");
        }
        return new Points(thousandths.stream()
                .map(figure -> (int) (areInThousands ? figure : figure / THOUSAND))
                .toList());
    }

    /** Beside sound scores, results may be out by whole thousands: a penalty, lost sticks, or an oka that nobody got. */
    private static List<Placing> placings(PastGame game, Points scores, Points results) {
        boolean hasSoundScores = scores.sum() > 0 && scores.sum() % THOUSAND == 0;
        boolean isExplained = hasSoundScores && (results.sum() % THOUSAND == 0 || Math.abs(results.sum()) <= ROUNDING);
        if (results.sum() != 0 && !isExplained && !game.isExported()) {
            throw refused(ScoreError.UNBALANCED, "results", Thousandths.signed(results.sum()));
        }
        Comparator<Integer> order = game.all(PastGame.Seat::place)
                .map(places -> Comparator.<Integer, Long>comparing(places::get))
                .orElseGet(() -> Comparator.<Integer>comparingInt(scores::of)
                        .thenComparingInt(results::of)
                        .reversed());
        return scores.seats().stream()
                .map(seat -> new Placing(scores.of(seat), results.of(seat), game.placeOf(seat, order)))
                .toList();
    }

    private static void requireBalance(int sum, GameRules rules) {
        int due = rules.stakes().start() * rules.players();
        boolean areLostSticks = sum < due
                && due - sum < rules.stakes().start() / 2
                && (due - sum) % Payment.STICK == 0
                && !rules.has(TableRule.LEFTOVER_STICKS_TO_FIRST);
        if (sum == due || areLostSticks) {
            return;
        }
        if (Math.abs(sum) < due / 2) {
            throw refused(ScoreError.UNBALANCED, "results", Thousandths.signed(sum));
        }
        boolean hasOtherStart = sum > 0 && sum % (5 * THOUSAND * rules.players()) == 0;
        throw refused(ScoreError.UNBALANCED, hasOtherStart ? "start" : "scores", sum, due, sum / rules.players());
    }

    private static RefusalException refused(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, 0, WORDS.say(key, arguments)).toException();
    }
}
