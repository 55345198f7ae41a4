package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.check.Instruction;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One message or press about a table, from reading the log to the ruling. */
final class TableTurn {
    private final Request request;
    private final Recorder<Table> recorder;
    private final Edits<Table> edits;
    private final TableFinder finder;

    TableTurn(Request request) {
        this.request = request;
        this.recorder = new Recorder<>(TABLES, request.requireCaller());
        this.edits = new Edits<>(recorder);
        this.finder = new TableFinder(request.requireCaller());
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling typed(Input input) {
        EntryReader reader = new EntryReader(input, request);
        List<Table> open = recorder.finder().open();
        Reading<Report> sketch = reader.sketch(open);
        if (sketch.parts().gist() instanceof Report.Verbless
                && sketch.parts().game().isEmpty()) {
            throw reader.noVerb(sketch, open).toException();
        }
        Verb verb = sketch.parts().gist().verb();
        Optional<Table> edited = verb.onlyReads() ? Optional.empty() : edits.edited();
        if (edited.isPresent()) {
            return correct(edited.get(), verb, reader);
        }
        if (verb.beginsGame()) {
            return recorder.begin(reader.opening(verb));
        }
        Table table = finder.find(sketch.parts().game(), reader, verb, open);
        if (!verb.onlyReads()) {
            edits.requireNothingSince(table);
        }
        return follow(table, table, verb, reader);
    }

    private Ruling correct(Table stored, Verb verb, EntryReader reader) {
        return edits.correct(
                stored,
                verb != Verb.UNDO && verb.beginsGame() == stored.latest().verb().beginsGame(),
                before -> verb.beginsGame()
                        ? recorder.add(stored, before, reader.opening(verb))
                        : follow(stored, before, verb, reader));
    }

    /** For a correction, {@code before} lacks the entry that is being replaced. */
    private Ruling follow(Table stored, Table before, Verb verb, EntryReader reader) {
        if (!verb.onlyReads() && verb != Verb.UNDO) {
            recorder.requireOpen(before);
        }
        Instruction instruction = reader.read(before, verb);
        if (instruction instanceof Instruction.Enter enter) {
            return play(stored, before, enter.play());
        }
        if (instruction instanceof Instruction.Open menu) {
            if (!stored.equals(before)) {
                throw TABLES.refusal(ScoreError.BAD_PLAYER, "player.missing").toException();
            }
            return tapped(Tap.on(stored, menu.path()));
        }
        if (instruction instanceof Instruction.Answer question) {
            Optional<Text> answer = new Answers(stored).to(question);
            return GameRuling.of(
                    TABLES,
                    stored,
                    board -> answer.map(text -> Mood.answering(text, board.show()))
                            .orElseGet(board::show));
        }
        Instruction.Run run = (Instruction.Run) instruction;
        return switch (run.verb()) {
            case UNDO -> recorder.undo(stored);
            case CANCEL -> recorder.cancel(stored, before);
            case HISTORY -> GameRuling.history(TABLES, stored, run.page());
            default -> GameRuling.of(TABLES, stored, Board::show);
        };
    }

    private GameRuling<Table> play(Table stored, Table before, ReadPlay read) {
        recorder.requireOpen(before);
        TableState state = before.state();
        for (int seat : read.play().riichi()) {
            if (!state.canDeclareRiichi(seat, before.rules())) {
                throw TABLES.refusal(
                                CommonError.CONTRADICTION,
                                "riichi.poor",
                                before.setup().name(seat),
                                state.scores().of(seat),
                                Names.of(before.rules().preset()))
                        .toException();
            }
        }
        if (read.play() instanceof Play.Riichi riichi
                && stored.equals(before)
                && state.inRiichi().containsAll(riichi.riichi())) {
            return GameRuling.of(TABLES, stored, Board::show).with(reply -> reply.note(WORDS.say("riichi.again")));
        }
        GameRuling<Table> ruling =
                recorder.add(stored, before, EntryFormat.write(TableEntry.of(read.play(), before.rules(), state)));
        return ruling.wordedAs(() -> TABLES.board(ruling.game()).confirm(read.hands()));
    }

    GameRuling<Table> tapped(Tap tap) {
        return tapped(tap, table -> new Menus(table).root());
    }

    GameRuling<Table> tapped(Tap tap, Function<Table, Step<ReadPlay>> root) {
        return new Taps<>(recorder, root, (table, read) -> play(table, table, read)).follow(tap);
    }
}
