package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableKind.TABLES;
import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.scorekeeping.Board;
import dev.arbitro.core.scorekeeping.Edits;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.GameRuling;
import dev.arbitro.core.scorekeeping.Recorder;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.core.scorekeeping.Tap;
import dev.arbitro.core.scorekeeping.Taps;
import dev.arbitro.game.mahjong.rules.table.Play;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.EntryFormat;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableEntry;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.EntrySentence;
import dev.arbitro.game.mahjong.table.reading.HandScorer;
import dev.arbitro.game.mahjong.table.reading.PlayReader;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import dev.arbitro.game.mahjong.table.reading.StartReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One message or press about a table, from reading the log to the ruling. */
final class TableTurn {
    private final Request request;
    private final HandScorer scorer;
    private final Recorder<Table> recorder;
    private final Edits<Table> edits;
    private final TableFinder finder;

    TableTurn(Request request, HandScorer scorer) {
        this.request = request;
        this.scorer = scorer;
        this.recorder = new Recorder<>(TABLES, request.requireCaller());
        this.edits = new Edits<>(recorder);
        this.finder = new TableFinder(request.requireCaller());
    }

    Optional<Ruling> repeated() {
        return recorder.repeated();
    }

    Ruling typed(Input input) {
        EntryText text = new EntryText(input);
        Optional<Integer> number = text.takeGame();
        Optional<Verb> typedVerb = ReadingWords.VERBS.takeFrom(text);
        if (typedVerb.isEmpty() && !text.rest().isEmpty()) {
            List<Table> open = recorder.finder().open();
            return typed(EntrySentence.verbFirst(input, open)
                    .orElseThrow(() -> noVerb(text, open).toException()));
        }
        Verb verb = typedVerb.orElse(Verb.SHOW);
        if (verb.onlyReads()) {
            int page = text.takePage();
            Table table = finder.find(number, text, verb);
            new PlayReader(text, table).requireOnlyNames();
            return verb == Verb.SHOW
                    ? GameRuling.of(TABLES, table, Board::show)
                    : GameRuling.history(TABLES, table, page);
        }
        Optional<Table> edited = edits.edited();
        if (edited.isPresent()) {
            return correct(edited.get(), verb, text);
        }
        if (verb.beginsGame()) {
            return recorder.begin(opening(verb, text));
        }
        Table table = finder.find(number, text, verb);
        edits.requireNothingSince(table);
        return enter(table, table, verb, text);
    }

    private static Refusal noVerb(EntryText text, List<Table> open) {
        String typed = text.input().text();
        Refusal refusal = ReadingWords.VERBS
                .unknown(text)
                .withRepairs(() -> List.of(Fix.of("start " + typed), Fix.of("result " + typed)));
        return open.isEmpty() ? refusal : refusal.withExample(new PlayReader(text, open.get(0)).exampleOf(Verb.RON));
    }

    private Ruling correct(Table stored, Verb verb, EntryText text) {
        return edits.correct(
                stored,
                verb != Verb.UNDO && verb.beginsGame() == stored.latest().verb().beginsGame(),
                before -> verb.beginsGame()
                        ? recorder.add(stored, before, opening(verb, text))
                        : enter(stored, before, verb, text));
    }

    private String opening(Verb verb, EntryText text) {
        StartReader reader = new StartReader(text, request);
        StartReader.Opening opening = verb == Verb.START ? reader.start() : reader.result();
        return EntryFormat.write(opening.entry(), opening.setup());
    }

    private Ruling enter(Table stored, Table before, Verb verb, EntryText text) {
        PlayReader reader = new PlayReader(text, before);
        if (verb == Verb.UNDO || verb == Verb.CANCEL) {
            reader.requireOnlyNames();
            return verb == Verb.UNDO ? recorder.undo(stored) : recorder.cancel(stored, before);
        }
        recorder.requireOpen(before);
        Optional<String> menu = Menus.pathOf(verb).filter(path -> text.rest().isEmpty() && stored.equals(before));
        return menu.isPresent()
                ? tapped(Tap.on(stored, menu.get()))
                : play(stored, before, reader.read(verb, scorer, request.language()));
    }

    private GameRuling<Table> play(Table stored, Table before, ReadPlay read) {
        recorder.requireOpen(before);
        TableState state = before.state();
        for (int seat : read.play().riichi()) {
            if (!state.canDeclareRiichi(seat, before.rules())) {
                throw PlayReader.noStick(before, seat).toException();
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
