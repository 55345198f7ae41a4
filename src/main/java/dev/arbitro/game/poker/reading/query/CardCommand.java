package dev.arbitro.game.poker.reading.query;

import dev.arbitro.core.Request;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.stream.Stream;

/** The commands that take seats and a board, and what each accepts. */
public enum CardCommand {
    SHOWDOWN,
    ODDS,
    /** One seat, with no name and no chips. */
    POKER;

    private static final List<Variant> ALL_GAMES = List.of(Variant.values());
    private static final List<Variant> GAMES_WITH_BOARD =
            ALL_GAMES.stream().filter(Variant::hasBoard).toList();

    public List<Variant> games() {
        return this == ODDS ? GAMES_WITH_BOARD : ALL_GAMES;
    }

    /** The chat's game, if this command can judge it. */
    public Variant usualGame(Request request) {
        return request.settings()
                .find(CardSettings.GAME)
                .filter(games()::contains)
                .orElse(Variant.HOLDEM);
    }

    /** With no game named: the usual one, and then the one that each size of hand suggests. */
    public List<Variant> likelyGames(Request request) {
        return Stream.of(usualGame(request), Variant.HOLDEM, Variant.OMAHA, Variant.DRAW, Variant.STUD)
                .filter(games()::contains)
                .distinct()
                .toList();
    }

    public List<Integer> boardSizes(Variant game) {
        return switch (this) {
            case SHOWDOWN -> game.mayHaveCommonCard() ? List.of(0, 1) : List.of(game.boardCards());
            case ODDS -> List.of(0, 3, 4, 5);
            case POKER -> List.of(3, 4, 5);
        };
    }
}
