package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.Notice;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogEntry;
import dev.arbitro.core.log.LoggedGame;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.board.Scoreboard;
import dev.arbitro.game.mahjong.table.board.Step;
import dev.arbitro.game.mahjong.table.board.Tap;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.HandScorer;
import dev.arbitro.game.mahjong.table.reading.PlayReader;
import dev.arbitro.game.mahjong.table.reading.StartReader;
import dev.arbitro.game.mahjong.table.reading.TableText;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One message or press about a table, from reading the log to the ruling. */
final class TableTurn {
    private final Request request;
    private final Request.Caller caller;
    private final HandScorer scorer;
    private final TableFinder finder;
    private final Recorder recorder;

    TableTurn(Request request, HandScorer scorer) {
        this.request = request;
        this.caller = request.requireCaller();
        this.scorer = scorer;
        this.recorder = new Recorder(caller, caller.log().head());
        this.finder = new TableFinder(caller);
    }

    /** For a message or press that is delivered again: the confirmation that it got, or should have got, the first time. */
    Optional<Ruling> repeated() {
        return caller.log()
                .withEntryFromSource(caller.source())
                .filter(finder::isHere)
                .<Ruling>map(game -> {
                    int seen = game.entries().stream()
                                    .map(LogEntry::source)
                                    .toList()
                                    .lastIndexOf(caller.source())
                            + 1;
                    return TableRuling.of(Table.of(game).asOf(seen), board -> board.confirm(List.of()));
                })
                .or(() -> caller.log().hasApplied(caller.source())
                        ? Optional.of(Notice.alreadyDone())
                        : Optional.empty());
    }

    Ruling typed(Input input) {
        TableText text = new TableText(input);
        Optional<Integer> number = text.takeNumber("game", Integer.MAX_VALUE);
        Optional<Verb> typedVerb = text.takeVerb();
        if (typedVerb.isEmpty() && !text.rest().isEmpty()) {
            throw text.unknownVerb().toException();
        }
        Verb verb = typedVerb.orElse(Verb.SHOW);
        if (verb.onlyReads()) {
            int page = text.takeNumber("page", GameLog.MAX_ENTRIES).orElse(1);
            Table table = finder.find(number, text, true);
            new PlayReader(text, table).requireOnlyNames();
            return verb == Verb.SHOW ? TableRuling.of(table, Scoreboard::show) : TableRuling.history(table, page);
        }
        Optional<LoggedGame> edited = caller.envelope().isEdit()
                ? caller.log().withEntryFromMessage(caller.envelope().message()).filter(finder::isHere)
                : Optional.empty();
        if (edited.isPresent()) {
            return correct(Table.of(edited.get()), verb, text);
        }
        if (verb.beginsGame()) {
            return recorder.begin(opening(verb, text));
        }
        Table table = finder.find(number, text, verb == Verb.UNDO);
        // The message made no entry, and the players may have typed it again since.
        if (caller.envelope().isEdit()
                && table.log().stream()
                        .anyMatch(entry -> entry.message() > caller.envelope().message())) {
            throw Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("edit.overtaken"))
                    .withExample("/table history")
                    .toException();
        }
        return enter(table, table, verb, text);
    }

    private Ruling enter(Table stored, Table before, Verb verb, TableText text) {
        PlayReader reader = new PlayReader(text, before);
        if (verb == Verb.UNDO || verb == Verb.CANCEL) {
            reader.requireOnlyNames();
            return verb == Verb.UNDO ? recorder.undo(stored) : recorder.cancel(stored, before);
        }
        Recorder.requireOpen(before);
        Optional<String> menu = Menus.pathOf(verb).filter(path -> text.rest().isEmpty() && stored.equals(before));
        return menu.isPresent()
                ? tapped(Tap.on(stored, menu.get()))
                : recorder.play(stored, before, reader.read(verb, scorer, request.language()));
    }

    /** An edited message replaces its own entry, in one change with the undo of it. */
    private Ruling correct(Table stored, Verb verb, TableText text) {
        boolean isLatest = stored.lastLogged().message() == caller.envelope().message() && !stored.endsInUndo();
        if (!isLatest
                || verb == Verb.UNDO
                || verb.beginsGame() != stored.latest().verb().beginsGame()) {
            throw tooLateToEdit().toException();
        }
        try {
            return verb.beginsGame()
                    ? recorder.beginAgain(stored, opening(verb, text))
                    : enter(stored, recorder.withoutLatest(stored), verb, text);
        } catch (RefusalException refused) {
            // A repair's button would add an entry beside the one that stands, so none is offered.
            Refusal refusal = refused.refusal();
            throw Refusal.of(refusal.code(), refusal.position(), refusal.reason())
                    .withAdvice(WORDS.say("edit.stands"))
                    .withExample("/table undo " + stored.reference())
                    .toException();
        }
    }

    private StartReader.Opening opening(Verb verb, TableText text) {
        StartReader reader = new StartReader(text, request);
        return verb == Verb.START ? reader.start() : reader.result();
    }

    TableRuling tapped(Tap tap) {
        return tapped(tap, table -> new Menus(table).root());
    }

    /** A press counts only against the state that its scoreboard showed. */
    TableRuling tapped(Tap tap, Function<Table, Step> root) {
        Table table = finder.numbered(tap.game())
                .filter(found -> tap.seen() >= 1 && tap.seen() <= found.log().size())
                .orElseThrow(() -> outOfDate("tap.gone"));
        if (tap.path().isEmpty()) {
            return TableRuling.of(table, Scoreboard::show);
        }
        Step step = root.apply(table.asOf(tap.seen())).follow(tap.path()).orElseThrow(() -> outOfDate("tap.stale"));
        if (step.equals(new Step.Run(Verb.HISTORY))) {
            return TableRuling.history(table, 1);
        }
        if (tap.seen() < table.log().size()) {
            return overtaken(tap, step, table, root);
        }
        if (step instanceof Step.Menu menu) {
            return TableRuling.of(table, board -> board.ask(menu, tap.path()))
                    .restrictedBy(recorder.restriction(table));
        }
        if (step instanceof Step.Enter enter) {
            return recorder.play(table, table, enter.play());
        }
        return step.equals(new Step.Run(Verb.UNDO)) ? recorder.undo(table) : recorder.cancel(table, table);
    }

    /** A first tap begins afresh on the present hand. Choices that were made for an earlier state are dropped. */
    private TableRuling overtaken(Tap tap, Step step, Table table, Function<Table, Step> root) {
        if (!(step instanceof Step.Menu)) {
            throw outOfDate("tap.stale");
        }
        boolean beginsAfresh = tap.path().length() == 1 && table.isOpen();
        return tapped(Tap.on(table, beginsAfresh ? tap.path() : ""), root)
                .with(reply -> reply.note(Scoreboard.outOfDate()));
    }

    private static RefusalException outOfDate(String key) {
        return Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say(key))
                .withExample("/table")
                .toException();
    }

    private static Refusal tooLateToEdit() {
        return Refusal.of(ScoreError.OUT_OF_DATE, 0, WORDS.say("edit.late")).withExample("/table history");
    }
}
