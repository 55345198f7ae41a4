package dev.arbitro.game.imports;

import static dev.arbitro.game.imports.ImportWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Notice;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.Upload;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.GameLog;
import dev.arbitro.core.log.LogHead;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.records.Importer;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.game.imports.sheet.DayOrder;
import dev.arbitro.game.imports.sheet.Draft;
import dev.arbitro.game.imports.sheet.Drafts;
import dev.arbitro.game.imports.sheet.Spreadsheet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code /import}: previews the games of a CSV file, and records the new ones as one effect. */
public final class ImportCommand implements Command {
    private static final Usage USAGE = Usage.of(
            "import",
            "options",
            WORDS,
            List.of(""),
            Usage.Trait.WORKS_BARE,
            Usage.Trait.KEEPS_SCORE,
            Usage.Trait.TAKES_FILE);

    private final List<Importer> importers;

    public ImportCommand(List<Importer> importers) {
        this.importers = importers;
    }

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        ImportQuery query = ImportQuery.reader(importers, request).read(input, parts -> parts);
        Optional<Upload> file =
                request.caller().flatMap(caller -> caller.envelope().file());
        if (file.isEmpty()) {
            return input.isEmpty()
                    ? new Notice(Reply.titled(WORDS.say("send"))
                            .paragraph(USAGE.help())
                            .commandLine("/import")
                            .build())
                    : Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say("send"))
                            .withAdvice(USAGE.help().get(0));
        }
        Request.Caller caller = request.requireCaller();
        LogHead head = caller.log().head();
        if (caller.log().hasApplied(caller.source())) {
            return Notice.alreadyDone();
        }
        Spreadsheet sheet = new Spreadsheet(file.get().read(), importers, request);
        List<Importer> possible = kindsOf(sheet, request);
        List<Importer> kinds = query.importer.get().map(List::of).orElse(possible);
        List<DayOrder> orders = query.order.get().map(List::of).orElseGet(() -> sheet.dayOrders(request.language()));
        Optional<OpenQuestion> doubt = OpenQuestion.about(sheet, kinds, orders, query);
        if (doubt.isPresent()) {
            return doubt.get().asked(query);
        }
        boolean isInCents = query.unit.get().equals(Optional.of(ImportWord.CENTS));
        List<Draft> drafts = Drafts.in(sheet, new Drafts.Given(kinds.get(0), orders.get(0), query.day, isInCents));
        Plan plan = new Plan(drafts, scorers(drafts, query, request), head, request);
        if (head.games() + plan.games.size() > GameLog.MAX_GAMES) {
            return Refusal.of(ScoreError.LIMIT_REACHED, 0, WORDS.say("limit", GameLog.MAX_GAMES))
                    .withExample("/standings export");
        }
        List<Importer> others =
                possible.stream().filter(kind -> !kinds.contains(kind)).toList();
        return new ImportRuling(plan, sheet.roles(), query, request.players(), others).orRefusal();
    }

    /** One, if the file tells. */
    private List<Importer> kindsOf(Spreadsheet sheet, Request request) {
        if (sheet.namesLeagues()) {
            return importers.subList(0, 1);
        }
        return sheet.isForMoney()
                .flatMap(money -> importers.stream()
                        .filter(kind -> kind.isForMoney() == money && kind.isUsual(request.settings()))
                        .findFirst())
                .map(List::of)
                .orElseGet(() -> importers.stream()
                        .filter(kind -> kind.isUsual(request.settings()))
                        .toList());
    }

    /** Refuses a word that none of the file's games can use. */
    private static Map<Importer, Importer.Scorer> scorers(List<Draft> drafts, ImportQuery query, Request request) {
        List<Importer> used = drafts.stream().map(Draft::importer).distinct().toList();
        Stream.of(
                        query.options.stream()
                                .filter(option -> used.stream().noneMatch(kind -> kind.isOption(option)))
                                .map(Term::word),
                        query.unit.word().stream()
                                .filter(unused -> !used.stream().allMatch(Importer::isForMoney)),
                        query.importer.word().stream()
                                .filter(unused ->
                                        !query.importer.get().map(List::of).equals(Optional.of(used))))
                .flatMap(words -> words)
                .findFirst()
                .ifPresent(word -> {
                    throw Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("unused", word.quoted()))
                            .withRepair(() -> Fix.dropping(word))
                            .toException();
                });
        return used.stream()
                .collect(Collectors.toMap(
                        kind -> kind,
                        kind -> kind.scorer(
                                query.options.stream().filter(kind::isOption).toList(), request)));
    }

    /** A kind of game takes the place of any other. */
    @Override
    public Optional<String> amend(Input input, String change) {
        if (change.equals(Buttons.STANDINGS)) {
            return Optional.of("/standings");
        }
        if (change.matches(Buttons.UNDO + "\\d{1,9}")) {
            return Optional.of("/standings undo import game:" + change.substring(Buttons.UNDO.length()));
        }
        if (!change.matches(Buttons.ADD + "[a-z,]+")) {
            return Optional.empty();
        }
        String words = change.substring(Buttons.ADD.length()).replace(',', ' ');
        List<String> kinds = importers.stream().map(Importer::word).toList();
        List<Word> replaced = input.words().stream()
                .filter(word -> kinds.contains(words) && kinds.contains(word.lower()))
                .toList();
        return Optional.of(words + " " + input.without(replaced));
    }

    /** A reply to a preview adds its words. */
    @Override
    public List<String> correct(Input input, Input correction, Request request) {
        return !input.isEmpty()
                        && ImportQuery.reader(importers, request)
                                .sketch(correction)
                                .isClean()
                ? List.of(correction.text() + " " + input.text())
                : List.of();
    }

    @Override
    public Hints hints(Input input, Request request) {
        return Hints.words(
                Optional.empty(),
                Stream.concat(importers.stream().map(Importer::word), Stream.of("skip", "cents", "whole", "date:"))
                        .toList());
    }
}
