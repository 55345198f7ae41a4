package dev.arbitro.game.mahjong.table;

import static dev.arbitro.game.mahjong.table.TableWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Line;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reading.Reader;
import dev.arbitro.core.reading.dates.Dates;
import dev.arbitro.core.reading.group.Grammar;
import dev.arbitro.core.reading.group.Reading;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Scanner;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.scorekeeping.reading.ChatPlayers;
import dev.arbitro.core.scorekeeping.reading.Mood;
import dev.arbitro.core.scorekeeping.reading.References;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.rules.Players;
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
import dev.arbitro.game.mahjong.table.reading.group.Worth;
import dev.arbitro.game.mahjong.table.reading.scan.opening.OpeningWord;
import dev.arbitro.game.mahjong.table.sheet.Scoresheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes one {@code /table} text through the stages. Which words are names depends on the table that it is read for. */
record EntryReader(Input input, Request request) {

    private static final Scanner OPENINGS = OpeningWord.scannerWith(References::gameAt);
    private static final int MAX_RESPELLED = 4;
    private static final int MAX_REMARKS = 2;

    /** The likeliest reading among the players of these tables, which tells the verb and whose table is meant. */
    Reading<Report> sketch(List<Table> tables) {
        List<Participant> players = playersOf(tables);
        Optional<Scoresheet> first = tables.stream().findFirst().map(Table::sheet);
        Reading<Report> reading = reportsAbout(players, first, Optional.empty()).sketch(input);
        return named(reading, tables)
                .map(Table::sheet)
                .filter(own -> own.family() != first.orElseThrow().family())
                .map(own -> reportsAbout(players, Optional.of(own), Optional.empty())
                        .sketch(input))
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

    Instruction read(Table table, Verb verb) {
        Reader<Report> reader =
                reportsAbout(table.setup().players(), Optional.of(table.sheet()), Optional.of(table.dealer()));
        PlayCheck check = new PlayCheck(TableKind.TABLES, table, input, request);
        return withExample(verb, table, () -> reader.read(input, check::check, new PlayText(table.setup())::of));
    }

    /** A refusal that has no repair shows an entry of the same verb. */
    private static <T> T withExample(Verb verb, Table table, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RefusalException refused) {
            Refusal refusal = refused.refusal();
            throw refusal.withExample(refusal.example().orElseGet(() -> exampleOf(verb, table)))
                    .toException();
        }
    }

    /** A {@code start} or a {@code result}, which may stand in place of a game's own. */
    OpeningCheck.Checked opening(Verb verb, Optional<TableSetup> game) {
        return listsOf(verb, List.of()).read(input, list -> new OpeningCheck(input, request, game).check(verb, list));
    }

    /** A {@code result}'s parts, unchecked. */
    Opening sketchResult() {
        return listsOf(Verb.RESULT, List.of()).sketch(input).parts();
    }

    /** The stored form of a {@code result} that closes a table which is already seated. */
    String resultAt(Table table) {
        OpeningCheck check = new OpeningCheck(input, request, Optional.of(table.setup()));
        return listsOf(Verb.RESULT, table.setup().players()).read(input, check::closing);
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
        SeatCheck check = new SeatCheck(table, request);
        Reader<Opening> reader = listsOf(verb, table.setup().players());
        return withExample(verb, table, () -> reader.read(input, verb == Verb.ADJUST ? check::adjust : check::replace));
    }

    private Reader<Opening> listsOf(Verb verb, List<Participant> seated) {
        Optional<Participant> sender = ChatPlayers.sender(seated, request);
        return Reader.of(
                OPENINGS,
                ChatPlayers.including(seated, request),
                terms -> new OpeningGrammar(terms, verb, sender, new Dates(terms, request)).group());
    }

    /** The text as a piece of an entry, which a correction puts in or takes out. */
    Fragment fragment(Line line) {
        TableSetup setup = Table.setupAt(line);
        Map<Meaning, Integer> pronouns = pronouns(setup.players(), Optional.of(setup.dealer(Table.stateBefore(line))));
        Grammar<Fragment> grammar = terms -> Fragment.of(terms, setup.players(), pronouns);
        NameFinder names = new NameFinder(request, setup.players());
        return Reader.of(Worth.scanner(Optional.of(setup.sheet())), names, grammar)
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

        List<Name> names =
                words.stream().flatMap(term -> term.as(Name.class).stream()).toList();
        boolean mayBeStart = names.stream()
                        .filter(name -> !name.isKnown() && name.fits(Name.Slot.DUE))
                        .count()
                >= Players.THREE.count();
        Refusal refusal = TableKind.TABLES
                .refusal(CommonError.BAD_OPTION, mayBeStart ? "verb.start" : "verb.unknown")
                .withRepairs(() -> respelled(words));
        List<Fix> verbs = new ArrayList<>();
        if (words.stream().noneMatch(Term::isUnknown) && names.stream().allMatch(name -> name.fits(Name.Slot.DUE))) {
            verbs.addAll(List.of(Fix.of("start " + input.text()), Fix.of("result " + input.text())));
            if (words.stream().anyMatch(term -> term.is(Common.PLUS))) {
                verbs.add(Fix.choice(WORDS.say("verb.adjust"), "adjust " + input.text()));
            }
        }
        if (mayBeStart) {
            startOfNames().ifPresent(verbs::add);
        }
        if (names.size() == words.size()
                && names.stream().allMatch(Name::isKnown)
                && named(reading, open)
                        .filter(table -> table.latest().verb() == Verb.RIICHI)
                        .isPresent()) {
            verbs.add(Fix.choice(Text.of("Riichi"), "riichi " + input.text()));
        }
        return (open.isEmpty() ? refusal : refusal.withExample(exampleOf(Verb.RON, open.get(0))))
                .withRepairs(() -> verbs)
                .withRepairs(this::withoutOpeningRemark);
    }

    /** A start without the words that have no place in one. An option that is left might have been about those words. */
    private Optional<Fix> startOfNames() {
        Reading<Opening> list = listsOf(Verb.START, List.of()).sketch(input);
        return Optional.of(Fix.of("start "
                        + input.without(list.unused().stream().map(Term::word).toList())))
                .filter(unused ->
                        list.unused().isEmpty() || list.parts().options().isEmpty());
    }

    /** Most verbs count only where they open the line, and a remark may have come first. */
    private List<Fix> withoutOpeningRemark() {
        return OPENINGS.scan(input).stream()
                .filter(term -> term.is(Common.COMMA))
                .limit(MAX_REMARKS)
                .map(comma -> input.text().substring(comma.end()).strip())
                .filter(rest -> !rest.isEmpty()
                        && !(new EntryReader(Input.of(rest), request)
                                        .sketch(List.of())
                                        .parts()
                                        .gist()
                                instanceof Report.Verbless))
                .map(Fix::of)
                .toList();
    }

    private static List<Fix> respelled(List<Term> words) {
        return words.stream()
                .filter(term ->
                        term.meanings().stream().allMatch(meaning -> meaning instanceof Name name && !name.isKnown()))
                .limit(MAX_RESPELLED)
                .map(Term::word)
                .flatMap(word -> Stream.of(OPENINGS, Worth.RIICHI_WORDS)
                        .flatMap(scanner -> scanner.wordsNear(word.text()).limit(MAX_RESPELLED))
                        .sorted(Comparator.comparingInt(meant -> Math.abs(meant.length() - word.length())))
                        .limit(MAX_RESPELLED)
                        .map(meant -> Fix.replacing(word, meant)))
                .toList();
    }

    private Reader<Report> reportsAbout(
            List<Participant> seated, Optional<Scoresheet> sheet, Optional<Integer> dealer) {
        Map<Meaning, Integer> pronouns = pronouns(seated, dealer);
        return Reader.of(
                Worth.scanner(sheet),
                new NameFinder(request, seated),
                terms -> new ReportGrammar(terms, seated, pronouns, sheet, request.language()).group());
    }

    /** In a question, the dealer is what is asked about. */
    private Map<Meaning, Integer> pronouns(List<Participant> seated, Optional<Integer> dealer) {
        Map<Meaning, Integer> seats = new HashMap<>();
        dealer.filter(unused -> !Mood.asks(input)).ifPresent(seat -> seats.put(HandWord.DEALER, seat));
        if (request.inChat()) {
            ChatPlayers.sender(seated, request).ifPresent(sender -> seats.put(Common.ME, seated.indexOf(sender)));
        }
        return seats;
    }

    private static List<Participant> playersOf(List<Table> tables) {
        return tables.stream()
                .flatMap(table -> table.setup().players().stream())
                .toList();
    }

    private static String exampleOf(Verb verb, Table table) {
        String value = switch (table.sheet().family()) {
            case RIICHI -> "3 30";
            case MCR -> "12";
            case HK -> "5";
        };
        String pattern = switch (verb) {
            case RON -> "%1$s %3$s from %2$s";
            case TSUMO -> "%1$s %3$s";
            case PENALTY -> "%1$s 10";
            case ADJUST -> "%1$s +1000 %2$s -1000";
            case REPLACE -> "%1$s Elena";
            case DRAW -> table.sheet().hasSticks() ? "%1$s" : "";
            case RIICHI, CHOMBO -> "%1$s";
            default -> "";
        };
        List<Participant> players = table.setup().players();
        return TableKind.TABLES
                .line(Ids.of(verb) + " "
                        + pattern.formatted(
                                players.get(0).name(), players.get(1).name(), value))
                .strip();
    }
}
