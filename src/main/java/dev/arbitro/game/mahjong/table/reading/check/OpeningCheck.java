package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;
import static dev.arbitro.game.mahjong.table.reading.ReadingWords.refusal;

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
import dev.arbitro.core.text.Text;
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
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes a game's first entry, in its stored form. */
public final class OpeningCheck {

    private static final int MIN_PLAYERS = 3;
    private static final int MAX_PLAYERS = 4;
    private static final int MAX_COUNTERS = 99;

    private final Input input;
    private final Request request;
    private final LocalDate usualDay;
    private final Settings usual;
    private final Word end;

    /** A repeat was said to be another game, though it may have the result of an earlier one. */
    public record Checked(TableEntry entry, TableSetup setup, boolean isRepeat) {
        public String text() {
            return EntryFormat.write(entry, setup);
        }
    }

    /** The day holds where the text names none. */
    public OpeningCheck(Input input, Request request, LocalDate usualDay) {
        this(input, request, usualDay, request.settings());
    }

    /** For a game that has begun, and keeps its day and its family unless the text names others. */
    public OpeningCheck(Input input, Request request, TableSetup game) {
        this(input, request, game.day(), request.settings().with(game.sheet().kept()));
    }

    private OpeningCheck(Input input, Request request, LocalDate usualDay, Settings usual) {
        this.usual = usual;
        this.usualDay = usualDay;
        this.input = input;
        this.request = request;
        this.end = new Word(input.text(), input.end(), input.end());
    }

    /** With scores, it takes over a game that was begun on paper. */
    public Checked start(Opening opening) {
        if (!opening.scores().isEmpty()) {
            ScoreList.requirePairs(opening, end);
        }
        TableSetup setup = setup(opening, inSeatOrder(opening));
        return new Checked(TableEntry.of(Verb.START, Resolution.of(state(opening, setup, false))), setup, false);
    }

    public Checked result(Opening opening) {
        ScoreList.requirePairs(opening, end);
        TableSetup setup = setup(opening, inSeatOrder(opening));
        Resolution ended = setup.sheet().ending(Resolution.of(state(opening, setup, true)));
        return new Checked(TableEntry.of(Verb.RESULT, ended), setup, opening.isRepeat());
    }

    /** A result under a table's own seats and rules. It may name the players in any order. */
    public Checked resultAt(Opening typed, TableSetup table) {
        ScoreList.requirePairs(typed, end);
        List<String> ids = table.players().stream().map(Participant::id).toList();
        Opening opening = typed.seating(typed.entrants().stream()
                .sorted(Comparator.comparingInt(
                        entrant -> ids.indexOf(entrant.player().id())))
                .toList());
        TableSetup said = setup(opening, inSeatOrder(opening));
        boolean saysRules = !typed.options().isEmpty() || typed.figures().containsKey(OpeningWord.OKA);
        if (!said.players().stream().map(Participant::id).toList().equals(ids)
                || !opening.winds().entrySet().containsAll(typed.winds().entrySet())
                || (saysRules && !said.sheet().equals(table.sheet()))) {
            throw refusal(CommonError.CONTRADICTION, end, "result.seated", table.names(table.seats()))
                    .toException();
        }
        return new Checked(
                TableEntry.of(Verb.RESULT, table.sheet().ending(Resolution.of(state(opening, table, true)))),
                table,
                false);
    }

    private TableState state(Opening opening, TableSetup setup, boolean isFinal) {
        List<Opening.Entrant> seated = inSeatOrder(opening);
        List<Opening.Score> figures = opening.scores().isEmpty()
                ? List.of()
                : seated.stream()
                        .map(entrant -> opening.scores().get(opening.entrants().indexOf(entrant)))
                        .toList();
        Points penalties = penalties(opening, seated, setup.sheet().family());
        int deal = deal(opening, setup);
        if (setup.sheet() instanceof ChineseSheet) {
            return new TableState(
                    deal, 0, 0, ScoreList.fromZero(figures, penalties, end), Set.of(), Points.each(seated.size(), 0));
        }
        int sticks = count(opening, OpeningWord.STICKS);
        if (opening.scores().isEmpty() && sticks > 0) {
            throw refusal(ScoreError.UNBALANCED, end, "start.sticks").toException();
        }
        Points scores = opening.scores().isEmpty()
                ? setup.sheet().atStart().scores()
                : new ScoreList(figures, setup.riichi().rules(), sticks, input).points(isFinal);
        return new TableState(deal, count(opening, OpeningWord.HONBA), sticks, scores, Set.of(), penalties);
    }

    private static int count(Opening opening, OpeningWord key) {
        Word figure = opening.figures().get(key);
        return figure == null ? 0 : Options.number(Ids.of(key), figure, 0, MAX_COUNTERS);
    }

    private static int deal(Opening opening, TableSetup setup) {
        Word label = opening.figures().get(OpeningWord.ROUND);
        return label == null
                ? 0
                : HandLabel.dealIn(label.text(), setup.players().size())
                        .filter(setup.sheet()::hasDeal)
                        .orElseThrow(() -> Options.badValue("round", label, WORDS.say("expected.hand"))
                                .toException());
    }

    private Points penalties(Opening opening, List<Opening.Entrant> seated, Family family) {
        List<Participant> players = seated.stream().map(Opening.Entrant::player).toList();
        List<Integer> bySeat = new ArrayList<>(Collections.nCopies(players.size(), 0));
        for (Opening.Penalty penalty : opening.penalties()) {
            int seat = players.stream()
                    .map(Participant::id)
                    .toList()
                    .indexOf(penalty.player().player().id());
            if (seat < 0) {
                throw ChatPlayers.stranger(penalty.player().word(), players, request)
                        .toException();
            }
            int points = TableSettings.deduction(penalty.figure().text(), family)
                    .orElseThrow(() -> refusal(
                                    CommonError.BAD_OPTION,
                                    penalty.figure(),
                                    family == Family.RIICHI ? "penalty.figure" : "penalty.points")
                            .toException());
            bySeat.set(seat, bySeat.get(seat) + points);
        }
        return new Points(bySeat);
    }

    /** Names without a wind take the seats that are left, if that leaves no doubt. */
    private List<Opening.Entrant> inSeatOrder(Opening opening) {
        List<Opening.Entrant> others = new ArrayList<>(opening.entrants());
        others.removeAll(opening.winds().values());
        List<Opening.Entrant> seated = new ArrayList<>(others);
        new TreeMap<>(opening.winds()).forEach((seat, entrant) -> seated.add(Math.min(seat, seated.size()), entrant));
        if ((others.size() > 1 && !seated.equals(opening.entrants()))
                || opening.winds().keySet().stream().anyMatch(seat -> seat >= seated.size())) {
            throw refusal(CommonError.CONTRADICTION, end, "start.winds").toException();
        }
        return seated;
    }

    private TableSetup setup(Opening opening, List<Opening.Entrant> seated) {
        List<Participant> players = new ArrayList<>();
        for (Opening.Entrant entrant : seated.stream().limit(MAX_PLAYERS + 1L).toList()) {
            if (players.stream()
                    .anyMatch(other -> other.id().equals(entrant.player().id()))) {
                throw ChatPlayers.twice(entrant.word(), entrant.player()).toException();
            }
            players.add(entrant.player().distinctFrom(players));
        }
        if (seated.size() < MIN_PLAYERS || seated.size() > MAX_PLAYERS) {
            Refusal refusal = refusal(ScoreError.PLAYER_COUNT, end, "start.count", seated.size());
            throw (seated.size() > MAX_PLAYERS ? refusal.withAdvice(WORDS.say("start.commas")) : refusal).toException();
        }
        if (opening.sanma().isPresent() && seated.size() > MIN_PLAYERS) {
            throw refusal(ScoreError.PLAYER_COUNT, opening.sanma().get(), "start.three")
                    .toException();
        }
        LocalDate day = opening.day().orElse(usualDay);
        StartOptions options = new StartOptions(opening.options(), usual, day, end);
        if (options.family() != Family.RIICHI) {
            Stream.of(OpeningWord.HONBA, OpeningWord.STICKS, OpeningWord.OKA)
                    .filter(opening.figures()::containsKey)
                    .findFirst()
                    .ifPresent(key -> {
                        Word figure = opening.figures().get(key);
                        throw refusal(
                                        CommonError.BAD_OPTION,
                                        Objects.requireNonNull(figure),
                                        "start.foreign",
                                        Text.code(Ids.of(key)),
                                        options.family().title())
                                .toException();
                    });
        }
        Word oka = opening.figures().get(OpeningWord.OKA);
        return oka == null
                ? options.setup(players)
                : options.withOka(oka, players).setup(players);
    }
}
