package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Autocomplete for options. */
final class OptionHints {
    /** Likeliest first. */
    private static final List<String> LOWEST_RANKS = List.of("7", "6", "5", "4", "3", "2", "8");

    private OptionHints() {}

    /** The options not yet typed in full, each with its values where it has few. */
    static List<String> of(List<Option> options, List<Variant> games, Input input) {
        return options.stream()
                .flatMap(option -> {
                    List<String> words = values(option, games).stream()
                            .map(value -> option.prefix() + value)
                            .toList();
                    return isSettled(option, words, input) ? Stream.empty() : words.stream();
                })
                .toList();
    }

    private static List<String> values(Option option, List<Variant> games) {
        return switch (option) {
            case GAME -> games.stream().map(Ids::of).toList();
            case LOWEST -> LOWEST_RANKS;
            case BOARD, DEAD, POT -> List.of("");
        };
    }

    private static boolean isSettled(Option option, List<String> words, Input input) {
        return input.words().stream()
                .filter(typed -> Option.of(typed).equals(Optional.of(option)))
                .anyMatch(typed -> typed.position() + typed.length() < input.end() || !canGrow(typed, words));
    }

    private static boolean canGrow(Word typed, List<String> words) {
        return words.stream().anyMatch(word -> word.length() > typed.length() && word.startsWith(typed.lower()));
    }
}
