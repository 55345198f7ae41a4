package dev.arbitro.game.poker.parsing;

import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.stream.Stream;

/** The two commands that take a table of players, and what each accepts. */
public enum TableCommand {
    SHOWDOWN,
    ODDS;

    List<Variant> games() {
        return Stream.of(Variant.values())
                .filter(variant -> this == SHOWDOWN || variant.hasBoard())
                .toList();
    }

    /** Likeliest first. */
    List<Option> options() {
        return switch (this) {
            case SHOWDOWN -> List.of(Option.BOARD, Option.GAME, Option.POT, Option.LOWEST);
            case ODDS -> List.of(Option.BOARD, Option.GAME, Option.DEAD);
        };
    }

    List<Integer> boardSizes(Variant variant) {
        return switch (this) {
            case SHOWDOWN -> List.of(variant.boardCards());
            case ODDS -> List.of(0, 3, 4, 5);
        };
    }

    /** A lone hand wins a showdown, but has no odds. */
    int minShowing() {
        return switch (this) {
            case SHOWDOWN -> 1;
            case ODDS -> 2;
        };
    }
}
