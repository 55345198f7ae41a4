package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Keeper;
import dev.arbitro.core.scorekeeping.LinkedGames;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.mending.Correction;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.check.HandLabel;
import dev.arbitro.game.mahjong.table.reading.check.Instruction;
import dev.arbitro.game.mahjong.table.reading.check.Restatement;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.tournament.SeatedTables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** One message or press about a table, from reading the log to the ruling. */
final class TableTurn implements Keeper<Table> {
    private static final Pattern NOW = Pattern.compile("(?<!just) now\\b");

    private static final Pattern ALSO = Pattern.compile("(?i)\\b(also|too|as well|anche|pure)\\b");

    private final Request request;
    private final Recorder<Table> recorder;

    private final TableFinder finder;

    TableTurn(Request request) {
        this.request = request;
        this.recorder = new Recorder<>(TABLES, request);
        this.finder = new TableFinder(request.requireCaller());
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling rule(Input input) {
        return new SeatedTables(TABLES, request).told(new Mends<>(recorder, this).rule(input));
    }

    String ofReply(Input shown, Input reply) {
        return new Mends<>(recorder, this).ofReply(shown, reply);
    }

    @Override
    public boolean onlyReads(Input input) {
        return verbOf(input).onlyReads();
    }

    private Verb verbOf(Input input) {
        return new EntryReader(input, request)
                .sketch(recorder.finder().open())
                .parts()
                .gist()
                .verb();
    }

    @Override
    public Ruling typed(Input input) {
        EntryReader reader = new EntryReader(input, request);
        List<Table> open = recorder.finder().open();
        Report report = reader.withVerb(open);
        Verb verb = report.gist().verb();
        if (verb == Verb.RESULT && reader.asksForScores()) {
            return typed(Input.of(Ids.of(Verb.SHOW)));
        }
        if (verb.beginsGame()) {
            return new Openings(recorder, request).begin(reader, verb, report.game());
        }
        Table table = finder.find(report.game(), reader, verb, open);
        if (!verb.onlyReads()) {
            recorder.requireNothingSince(table);
        }
        if (verb == Verb.RIICHI
                && isAfterthought(input)
                && table.isOpen()
                && (table.latest().verb().endsHand()
                        || (table.latest().verb() == Verb.RIICHI
                                && !ALSO.matcher(input.text()).find()))) {
            String now = input.text() + " now";
            throw TABLES.refusal(CommonError.AMBIGUOUS, "riichi.when")
                    .withRepairs(() -> List.of(Fix.choice(WORDS.say("riichi.now"), now), Fix.of(now)))
                    .toException();
        }
        return follow(table, verb, reader);
    }

    /** "Sara was in riichi", just after a hand or a riichi, may be about that entry, unless it says "now". */
    @Override
    public boolean isAfterthought(Input input) {
        return Correction.isPast(input) && !NOW.matcher(input.text()).find() && verbOf(input) == Verb.RIICHI;
    }

    /** A mend looks for its table as an undo does, so that a game can be mended just after its last hand. */
    @Override
    public Table find(Optional<Integer> number, Input text) {
        return finder.find(
                number,
                new EntryReader(text, request),
                Verb.UNDO,
                recorder.finder().open());
    }

    @Override
    public Ruling enter(Table table, Input entry) {
        EntryReader reader = new EntryReader(entry, request);
        Verb verb = reader.withVerb(List.of(table)).gist().verb();
        if (verb == Verb.RESULT && LinkedGames.isLinked(table)) {
            return recorder.add(table, reader.resultAt(table));
        }
        if (verb.beginsGame() != table.standing().isEmpty()) {
            throw TableWords.contradiction(verb.beginsGame() ? "replay.begun" : "replay.no-start");
        }
        return verb.beginsGame()
                ? recorder.add(
                        table, reader.opening(verb, Optional.of(table.setup())).text())
                : follow(table, verb, reader);
    }

    /** The entries that ended a hand, or for one that is still being played, all that were made in it. */
    @Override
    public List<Line> entriesCalled(Table table, Word label) {
        Optional<Integer> deal =
                HandLabel.dealIn(label.text(), table.setup().players().size());
        List<Line> inHand = table.standing().stream()
                .skip(1)
                .filter(line -> deal.equals(Optional.of(Table.stateBefore(line).deal())))
                .toList();
        List<Line> results =
                inHand.stream().filter(line -> Table.verbOf(line).endsHand()).toList();
        return results.isEmpty() ? inHand : results;
    }

    @Override
    public List<Line> hands(Table table) {
        return table.hands();
    }

    @Override
    public List<String> restated(Table table, Line line, Correction correction) {
        if (Table.verbOf(line).seatsPlayers()) {
            return List.of();
        }

        return new Restatement(
                        line,
                        new EntryReader(correction.right(), request).fragment(line),
                        new EntryReader(correction.wrong(), request).fragment(line))
                .texts(correction);
    }

    private Ruling follow(Table table, Verb verb, EntryReader reader) {
        if (!verb.onlyReads() && verb != Verb.UNDO) {
            recorder.requireOpen(table);
        }
        if (verb == Verb.ADJUST || verb == Verb.REPLACE) {
            return recorder.add(table, reader.seatChange(table, verb));
        }
        Instruction instruction = reader.read(table, verb);
        if (instruction instanceof Instruction.Enter enter) {
            return play(table, enter.play());
        }
        if (instruction instanceof Instruction.Open menu) {
            return tapped(Tap.on(table, menu.path()));
        }
        if (instruction instanceof Instruction.Answer question) {
            Optional<Text> answer = new Answers(table.whole()).to(question);
            return GameRuling.of(
                    TABLES,
                    table,
                    board -> answer.map(text -> Mood.answering(text, board.show()))
                            .orElseGet(board::show));
        }
        Instruction.Run run = (Instruction.Run) instruction;
        return switch (run.verb()) {
            case UNDO -> recorder.undo(table);
            case CANCEL -> recorder.cancel(table);
            case HISTORY -> recorder.history(table, run.page());
            default -> GameRuling.of(TABLES, table, Board::show);
        };
    }

    private GameRuling<Table> play(Table table, ReadPlay read) {
        recorder.requireOpen(table);
        TableState state = table.state();
        String entry = EntryFormat.write(TableEntry.of(read.play(), table.setup(), state));
        if (table.gap().isPresent()) {
            return recorder.add(table, entry);
        }
        if (read.play() instanceof Play.Riichi riichi && state.inRiichi().containsAll(riichi.riichi())) {
            return GameRuling.of(TABLES, table, Board::show).with(reply -> reply.note(WORDS.say("riichi.again")));
        }
        GameRuling<Table> ruling = recorder.add(table, entry);
        return ruling.wordedAs(() -> TABLES.board(ruling.game()).confirm(read.hands()));
    }

    @Override
    public GameRuling<Table> tapped(Tap tap) {
        return tapped(tap, table -> new Menus(table).root());
    }

    GameRuling<Table> tapped(Tap tap, Function<Table, Step<ReadPlay>> root) {
        return new Taps<>(recorder, root, this::play).follow(tap);
    }
}
