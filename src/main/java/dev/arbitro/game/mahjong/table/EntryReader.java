package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Mend;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Amounts;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.EntryWord;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.reading.ChineseGrammar;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.reading.scan.RiichiScanner;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.check.Instruction;
import dev.arbitro.game.mahjong.table.reading.check.OpeningCheck;
import dev.arbitro.game.mahjong.table.reading.check.PlayCheck;
import dev.arbitro.game.mahjong.table.reading.check.PlayText;
import dev.arbitro.game.mahjong.table.reading.check.SeatCheck;
import dev.arbitro.game.mahjong.table.reading.group.Fragment;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Opening;
import dev.arbitro.game.mahjong.table.reading.group.OpeningGrammar;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.group.ReportGrammar;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.ChineseSheet;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes one {@code /table} text through the stages. Which words are names depends on the table that it is read for. */
record EntryReader(Input input, Request request) {

    private static final Scanner PLAYS =
            RiichiScanner.with(Cue.VOCABULARY, EntryWord.VOCABULARY, OpeningWord::verbAt, Amounts::at);
    private static final Scanner CHINESE_PLAYS = ChineseGrammar.scanner(
            Cue.VOCABULARY, EntryWord.VOCABULARY, OpeningWord::verbAt, EntryReader::riichiAt, Amounts::at);
    private static final Scanner OPENINGS = OpeningWord.scannerWith(References::gameAt);
    private static final int MAX_RESPELLED = 4;

    /** The likeliest reading among the players of these tables, which tells the verb and whose table is meant. */
    Reading<Report> sketch(List<Table> tables) {
        List<Participant> players = playersOf(tables);
        Optional<Scoresheet> first = tables.stream().findFirst().map(Table::sheet);
        Reading<Report> reading = reportsAbout(players, first).sketch(input);
        return named(reading, tables)
                .map(Table::sheet)
                .filter(own -> own.family() != first.orElseThrow().family())
                .map(own -> reportsAbout(players, Optional.of(own)).sketch(input))
                .orElse(reading);
    }

    /** The table of the first player that it names. */
    Optional<Table> tableNamed(List<Table> tables) {
        return named(sketch(tables), tables);
    }

    private static Optional<Table> named(Reading<Report> reading, List<Table> tables) {
        List<Participant> players = playersOf(tables);
        return reading.parts().named().stream()
                .filter(named -> named.seat() != Named.STRANGER)
                .flatMap(named ->
                        tables.stream().filter(table -> table.setup().players().contains(players.get(named.seat()))))
                .findFirst();
    }

    /** A refusal that has no repair shows an entry of the same verb. */
    Instruction read(Table table, Verb verb) {
        try {
            return reportsAbout(table.setup().players(), Optional.of(table.sheet()))
                    .read(
                            input,
                            new PlayCheck(TableKind.TABLES, table, input, request)::check,
                            new PlayText(table.setup())::of);
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            throw refusal.withExample(refusal.example().orElseGet(() -> exampleOf(verb, table)))
                    .toException();
        }
    }

    /** A {@code start} or a {@code result}, on this day unless it names another. */
    OpeningCheck.Checked opening(Verb verb, LocalDate day) {
        return opening(verb, new OpeningCheck(input, request, day));
    }

    /** The same, in place of a game's own. */
    OpeningCheck.Checked opening(Verb verb, Table table) {
        return opening(verb, new OpeningCheck(input, request, table.setup()));
    }

    private OpeningCheck.Checked opening(Verb verb, OpeningCheck check) {
        return listsOf(verb, List.of()).read(input, verb == Verb.START ? check::start : check::result);
    }

    /** A {@code result}'s parts, unchecked. */
    Opening sketchResult() {
        return listsOf(Verb.RESULT, List.of()).sketch(input).parts();
    }

    /** The stored form of a {@code result} that closes a table which is already seated. */
    String resultAt(Table table) {
        OpeningCheck check = new OpeningCheck(input, request, table.setup());
        return listsOf(Verb.RESULT, table.setup().players())
                .read(input, opening -> check.resultAt(opening, table.setup()))
                .text();
    }

    /** Where it asks for the players of the last game. */
    Optional<Word> samePlayers() {
        return OPENINGS.scan(input).stream()
                .filter(term -> term.is(OpeningWord.SAME))
                .map(Term::word)
                .findFirst();
    }

    /** The stored form of an {@code adjust} or a {@code replace}. */
    String seatChange(Table table, Verb verb) {
        SeatCheck check = new SeatCheck(table, input, request);
        return listsOf(verb, table.setup().players()).read(input, verb == Verb.ADJUST ? check::adjust : check::replace);
    }

    private Reader<Opening> listsOf(Verb verb, List<Participant> seated) {
        Optional<Participant> sender = ChatPlayers.sender(seated, request);
        return Reader.of(
                OPENINGS,
                ChatPlayers.including(seated, request),
                terms -> new OpeningGrammar(terms, verb, sender, new Dates(terms, request)).group());
    }

    /** The text as a piece of an entry, which a correction puts in or takes out. */
    Fragment fragment(TableSetup setup) {
        List<Participant> seated = setup.players();
        Optional<Participant> sender = ChatPlayers.sender(seated, request);
        return Reader.of(
                        scannerOf(Optional.of(setup.sheet())),
                        new NameFinder(request, seated),
                        terms -> Fragment.of(terms, seated, sender))
                .sketch(input)
                .parts();
    }

    /** As {@link #sketch}, for a text that must have a verb or name a game. */
    Report withVerb(List<Table> tables) {
        Reading<Report> sketch = sketch(tables);
        if (sketch.parts().gist() instanceof Report.Verbless
                && sketch.parts().game().isEmpty()) {
            throw noVerb(sketch, tables).toException();
        }
        return sketch.parts();
    }

    /** "Final scores, please" gives none, and so asks for them. */
    boolean asksForScores() {
        return input.words().size() > 1
                && OPENINGS.scan(input).stream().allMatch(term -> term.isIdle() || term.is(OpeningWord.RESULT));
    }

    /** The verb may be misspelt; and a list of names may be a start, a result, an adjustment, or who else is in riichi. */
    private Refusal noVerb(Reading<Report> reading, List<Table> open) {
        List<Term> words = reading.unused();
        Text verbs = Text.or(Stream.concat(Ids.all(Verb.class).stream(), Ids.all(Mend.Kind.class).stream())
                .map(Text::code)
                .toList());
        boolean isList = words.stream()
                .noneMatch(term -> term.isUnknown()
                        || term.as(Name.class)
                                .filter(name -> !name.fits(Name.Slot.DUE))
                                .isPresent());
        Refusal refusal = Refusal.of(
                        CommonError.BAD_OPTION, 0, WORDS.say("verb.unknown", PlayerText.typed(input.text()), verbs))
                .withRepairs(() -> words.stream()
                        .filter(term -> term.meanings().stream()
                                .allMatch(meaning -> meaning instanceof Name name && !name.isKnown()))
                        .limit(MAX_RESPELLED)
                        .flatMap(term -> Stream.of(OPENINGS, PLAYS)
                                .flatMap(scanner ->
                                        scanner.wordsNear(term.word().text()).limit(4))
                                .sorted(Comparator.comparingInt(meant ->
                                        Math.abs(meant.length() - term.word().length())))
                                .limit(4)
                                .map(meant -> Fix.replacing(term.word(), meant)))
                        .toList())
                .withRepairs(() ->
                        isList ? List.of(Fix.of("start " + input.text()), Fix.of("result " + input.text())) : List.of())
                .withRepairs(() -> isList && words.stream().anyMatch(term -> term.is(Common.PLUS))
                        ? List.of(Fix.choice(WORDS.say("verb.adjust"), "adjust " + input.text()))
                        : List.of())
                .withRepairs(() -> words.stream()
                                        .allMatch(term -> term.as(Name.class)
                                                .filter(Name::isKnown)
                                                .isPresent())
                                && tableNamed(open)
                                        .filter(table -> table.latest().verb() == Verb.RIICHI)
                                        .isPresent()
                        ? List.of(Fix.choice(Text.of("Riichi"), "riichi " + input.text()))
                        : List.of());
        return open.isEmpty() ? refusal : refusal.withExample(exampleOf(Verb.RON, open.get(0)));
    }

    private static Scanner scannerOf(Optional<Scoresheet> sheet) {
        return sheet.filter(ChineseSheet.class::isInstance).isPresent() ? CHINESE_PLAYS : PLAYS;
    }

    /** A table that has no riichi knows the word, to say so. */
    private static Optional<Term> riichiAt(Characters text, int start) {
        return RiichiScanner.VOCABULARY.at(text, start).filter(term -> term.is(RiichiWord.RIICHI));
    }

    /** With no table, the words are riichi's. */
    private Reader<Report> reportsAbout(List<Participant> seated, Optional<Scoresheet> sheet) {
        Optional<Participant> sender = request.inChat() ? ChatPlayers.sender(seated, request) : Optional.empty();
        return Reader.of(
                scannerOf(sheet),
                new NameFinder(request, seated),
                terms -> new ReportGrammar(terms, seated, sender, sheet, request.language()).group());
    }

    private static List<Participant> playersOf(List<Table> tables) {
        return tables.stream()
                .flatMap(table -> table.setup().players().stream())
                .toList();
    }

    private static String exampleOf(Verb verb, Table table) {
        String first = " " + table.setup().player(0).name();
        String value = switch (table.sheet().family()) {
            case RIICHI -> " 3 30";
            case MCR -> " 12";
            case HK -> " 5";
        };
        return "/table " + Ids.of(verb)
                + switch (verb) {
                    case RON ->
                        first + value + " from " + table.setup().player(1).name();
                    case TSUMO -> first + value;
                    case PENALTY -> first + " 10";
                    case DRAW -> table.sheet().family() == Family.RIICHI ? first : "";
                    case RIICHI, CHOMBO -> first;
                    default -> "";
                };
    }
}
