package dev.arbitro.game.mahjong.table;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.scorekeeping.EntryText;
import dev.arbitro.core.scorekeeping.GameFinder;
import dev.arbitro.core.scorekeeping.Roster;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.Verb;
import dev.arbitro.game.mahjong.table.reading.ReadingWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Suggests the next word of a {@code /table} text: a verb, and then mostly the players' names. */
final class TableHints {
    private static final List<String> START_OPTIONS = List.of(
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

    private final GameFinder<Table> finder;

    TableHints(Request.Caller caller) {
        this.finder = new GameFinder<>(TableKind.TABLES, caller);
    }

    Hints on(Input input) {
        EntryText text = new EntryText(input);
        Optional<Verb> verb = ReadingWords.VERBS.takeFrom(text);
        if (verb.isEmpty()) {
            return Hints.words(Optional.empty(), input.words().size() > 1 ? List.of() : Ids.all(Verb.class));
        }
        List<Word> typed = text.rest();
        if (verb.get().beginsGame()) {
            List<String> names = untyped(finder.recentlyClosed(), typed);
            return Hints.words(
                    Optional.empty(),
                    typed.size() < 3
                            ? names
                            : Stream.concat(names.stream().limit(12), START_OPTIONS.stream())
                                    .toList());
        }
        List<Table> open = finder.open();
        List<Table> named = open.stream()
                .filter(table -> new Roster(table.setup().players()).isNamedAt(typed, 0))
                .toList();
        List<String> names = untyped(named.isEmpty() ? open : named, typed);
        boolean isWin = verb.get() == Verb.RON || verb.get() == Verb.TSUMO;
        return Hints.words(Optional.empty(), isWin && !named.isEmpty() ? afterWinner(verb.get(), typed, names) : names);
    }

    private static List<String> afterWinner(Verb verb, List<Word> typed, List<String> others) {
        if (typed.size() == 1) {
            return SIZES;
        }
        int from = IntStream.range(0, typed.size())
                .filter(index -> ReadingWords.isOneOf("word.from", typed.get(index)))
                .findFirst()
                .orElse(-1);
        if (from >= 0 && from >= typed.size() - 2) {
            return others;
        }
        String prefix = verb == Verb.RON && from < 0 ? "from " : "riichi:";
        return others.stream().map(name -> prefix + name).toList();
    }

    private static List<String> untyped(List<Table> tables, List<Word> typed) {
        return tables.stream()
                .flatMap(table -> table.setup().players().stream())
                .map(Participant::name)
                .distinct()
                .filter(name -> typed.stream().noneMatch(word -> word.text().equalsIgnoreCase(name)))
                .toList();
    }
}
