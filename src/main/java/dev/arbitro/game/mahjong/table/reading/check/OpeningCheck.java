package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refused;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.Resolution;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.TableSettings;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import dev.arbitro.game.mahjong.table.reading.group.Opening.Entrant;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Makes a game's first entry.
 *
 * @param game one that has begun, and keeps its day and its family unless the text names others
 */
public record OpeningCheck(Input input, Request request, Optional<TableSetup> game) {

    private static final int MIN_PLAYERS = 3;
    private static final int MAX_PLAYERS = 4;
    private static final int MAX_COUNTERS = 99;

    /** A repeat was said to be another game, though it may have the result of an earlier one. */
    public record Checked(String text, TableSetup setup, boolean isRepeat) {}

    /** A {@code start} with scores takes over a game that was begun on paper. */
    public Checked check(Verb verb, Opening opening) {
        if (verb == Verb.RESULT || !opening.scores().isEmpty()) {
            ScoreList.requirePairs(opening);
        }
        List<Entrant> seated = inSeatOrder(opening);
        TableSetup setup = setup(opening, seated);
        return new Checked(entry(verb, opening, seated, setup), setup, opening.isRepeat());
    }

    /** A result under the game's own seats and rules. It may name the players in any order. */
    public String closing(Opening opening) {
        TableSetup table = game.orElseThrow();
        ScoreList.requirePairs(opening);
        List<Entrant> seated = opening.entrants().stream()
                .sorted(Comparator.comparingInt(entrant -> table.seatOf(entrant.player())))
                .toList();
        TableSetup said = setup(opening, seated);
        boolean saysRules = !opening.options().isEmpty() || opening.figures().containsKey(OpeningWord.OKA);
        if (!said.players().stream().map(table::seatOf).toList().equals(table.seats())
                || opening.winds().entrySet().stream()
                        .anyMatch(wind -> seated.indexOf(wind.getValue()) != wind.getKey())
                || (saysRules && !said.sheet().equals(table.sheet()))) {
            throw refused(CommonError.CONTRADICTION, "result.seated", table.names(table.seats()));
        }
        return entry(Verb.RESULT, opening, seated, table);
    }

    private String entry(Verb verb, Opening opening, List<Entrant> seated, TableSetup setup) {
        List<Opening.Score> figures = seated.stream()
                .limit(opening.scores().size())
                .map(entrant -> opening.scores().get(opening.entrants().indexOf(entrant)))
                .toList();
        Points penalties = penalties(opening, setup);
        int deal = deal(opening, setup);
        int sticks = count(opening, OpeningWord.STICKS);
        Points scores = setup.atStart().scores();
        if (!setup.sheet().hasSticks()) {
            scores = ScoreList.fromZero(figures, penalties);
            penalties = Points.each(seated.size(), 0);
        } else if (!figures.isEmpty()) {
            scores = new ScoreList(figures, setup.riichi().rules(), sticks, input).points(verb == Verb.RESULT);
        } else if (sticks > 0) {
            throw refused(ScoreError.UNBALANCED, "start.sticks");
        }
        Resolution standing = Resolution.of(
                new TableState(deal, count(opening, OpeningWord.HONBA), sticks, scores, Set.of(), penalties));
        return EntryFormat.write(
                TableEntry.of(verb, verb == Verb.RESULT ? setup.sheet().ending(standing) : standing), setup);
    }

    private static int count(Opening opening, OpeningWord key) {
        Word figure = opening.figures().get(key);
        return figure == null ? 0 : Options.number(Ids.of(key), figure, 0, MAX_COUNTERS);
    }

    private static int deal(Opening opening, TableSetup setup) {
        Word label = opening.figures().get(OpeningWord.ROUND);
        if (label == null) {
            return 0;
        }
        return HandLabel.dealIn(label.text(), setup.players().size())
                .filter(setup.sheet()::hasDeal)
                .orElseThrow(() -> Options.badValue("round", label, WORDS.say("expected.hand"))
                        .toException());
    }

    private Points penalties(Opening opening, TableSetup setup) {
        Points penalties = Points.each(setup.players().size(), 0);
        Family family = setup.sheet().family();
        for (Opening.Penalty penalty : opening.penalties()) {
            int seat = SeatCheck.seatOf(penalty.player(), setup, request);
            int points = TableSettings.deduction(penalty.figure().text(), family)
                    .orElseThrow(() -> refused(CommonError.BAD_OPTION, penalty.figure(), "penalty.figure"));
            penalties = penalties.plus(seat, points);
        }
        return penalties;
    }

    /** Names without a wind take the seats that are left, if that leaves no doubt. */
    private static List<Entrant> inSeatOrder(Opening opening) {
        List<Entrant> others = new ArrayList<>(opening.entrants());
        others.removeAll(opening.winds().values());
        List<Entrant> seated = new ArrayList<>(others);
        new TreeMap<>(opening.winds()).forEach((seat, entrant) -> seated.add(Math.min(seat, seated.size()), entrant));
        if ((others.size() > 1 && !seated.equals(opening.entrants()))
                || opening.winds().keySet().stream().anyMatch(seat -> seat >= seated.size())) {
            throw refused(CommonError.CONTRADICTION, "start.winds");
        }
        return seated;
    }

    /** These players, under the rules that the text names. */
    public TableSetup setup(Opening opening, List<Entrant> seated) {
        List<Participant> players = new ArrayList<>();
        for (Entrant entrant : seated.stream().limit(MAX_PLAYERS + 1L).toList()) {
            if (players.stream().map(Participant::id).anyMatch(entrant.player().id()::equals)) {
                throw ChatPlayers.twice(entrant.word(), entrant.player()).toException();
            }
            players.add(entrant.player().distinctFrom(players));
        }
        if (seated.size() < MIN_PLAYERS || seated.size() > MAX_PLAYERS) {
            Refusal refusal = refusal(ScoreError.PLAYER_COUNT, "start.count", seated.size());
            throw (seated.size() > MAX_PLAYERS ? refusal.withAdvice(WORDS.say("start.commas")) : refusal).toException();
        }
        if (opening.sanma().isPresent() && seated.size() > MIN_PLAYERS) {
            throw refused(ScoreError.PLAYER_COUNT, opening.sanma().get(), "start.three");
        }
        Settings usual = game.map(begun -> request.settings().with(keptBy(begun.sheet())))
                .orElse(request.settings());
        LocalDate day = opening.day().or(() -> game.map(TableSetup::day)).orElseGet(request::today);
        return new StartOptions(input.text(), opening.options(), opening.figures(), usual).setup(players, day);
    }

    /** What holds, in place of the chat's settings, when a game's opening is said again. */
    private static Settings keptBy(Scoresheet sheet) {
        Settings family =
                new Settings(Map.of(Family.SETTING.key(), sheet.family().id()));
        return sheet.hasSticks() ? family : sheet.switches().with(family);
    }
}
