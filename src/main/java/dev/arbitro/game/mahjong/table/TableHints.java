package dev.arbitro.game.mahjong.table;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Mends;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.group.Named;
import dev.arbitro.game.mahjong.table.reading.group.Report;
import dev.arbitro.game.mahjong.table.reading.scan.Cue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Suggests the next word of a {@code /table} text: a verb, and then mostly the players' names. */
final class TableHints {
    private static final List<String> START_OPTIONS = List.of(
            "mcr",
            "hk",
            "length:east",
            "rules:ema",
            "rules:wrc",
            "rules:majsoul",
            "rules:mleague",
            "start:30000",
            "uma:15/5",
            "locked");
    private static final List<String> SIZES =
            List.of("1 30", "2 30", "3 30", "4 30", "mangan", "haneman", "baiman", "yakuman");

    private final Request request;
    private final GameFinder<Table> finder;

    TableHints(Request request) {
        this.request = request;
        this.finder = new GameFinder<>(TableKind.TABLES, request.requireCaller());
    }

    Hints on(Input input) {
        return Hints.words(Optional.empty(), wordsAfter(input));
    }

    private List<String> wordsAfter(Input input) {
        EntryReader reader = new EntryReader(input, request);
        List<Table> open = finder.open();
        Report.Gist gist = reader.sketch(open).parts().gist();
        List<String> names = untyped(reader.tableNamed(open).map(List::of).orElse(open), input);
        if (input.isEmpty() || gist instanceof Report.Verbless) {
            return Stream.concat(
                            Stream.concat(
                                    Ids.all(Verb.class).stream(), Mends.usages().map(Usage::name)),
                            names.stream())
                    .toList();
        }
        if (gist.verb().beginsGame()) {
            List<String> regulars = untyped(finder.recentlyClosed(), input);
            return input.words().size() <= 3
                    ? regulars
                    : Stream.concat(regulars.stream().limit(12), START_OPTIONS.stream())
                            .toList();
        }
        return gist instanceof Report.Win win
                        && win.claims()
                                .get(0)
                                .winner()
                                .filter(winner -> winner.seat() != Named.STRANGER)
                                .isPresent()
                ? afterWinner(
                        win,
                        input,
                        names,
                        reader.tableNamed(open)
                                .map(table -> table.sheet().family())
                                .orElse(Family.RIICHI))
                : names;
    }

    private static List<String> afterWinner(Report.Win win, Input input, List<String> others, Family family) {
        List<Word> words = input.words();
        if (words.subList(Math.max(0, words.size() - 2), words.size()).stream()
                .anyMatch(word -> Cue.VOCABULARY.meaningsOf(word.text()).contains(Cue.FROM))) {
            return others;
        }
        if (!win.claims().get(0).hasValue()) {
            return switch (family) {
                case RIICHI -> SIZES;
                case MCR -> List.of("8", "9", "10", "11", "12", "14", "16", "24");
                case HK -> List.of("3", "4", "5", "6", "7", "8", "limit");
            };
        }
        String prefix = win.verb() == Verb.RON && win.discarders().isEmpty() ? "from " : "riichi:";
        return family != Family.RIICHI && prefix.equals("riichi:")
                ? List.of()
                : others.stream().map(name -> prefix + name).toList();
    }

    private static List<String> untyped(List<Table> tables, Input input) {
        return tables.stream()
                .flatMap(table -> table.setup().players().stream())
                .map(Participant::name)
                .distinct()
                .filter(name ->
                        input.words().stream().noneMatch(word -> word.text().equalsIgnoreCase(name)))
                .toList();
    }
}
