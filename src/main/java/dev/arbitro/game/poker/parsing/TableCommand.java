package dev.arbitro.game.poker.parsing;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The two commands that take a table of players, and what each accepts. */
public enum TableCommand {
    SHOWDOWN,
    ODDS;

    private static final List<Variant> ALL_GAMES = List.of(Variant.values());
    private static final List<Variant> GAMES_WITH_BOARD =
            ALL_GAMES.stream().filter(Variant::hasBoard).toList();

    /** The change word of a button that shows the same table with this command. */
    public String change() {
        return "view:" + Ids.of(this);
    }

    /** Applies a change that both commands know. Empty for any other. */
    public static Optional<String> amend(Input line, String change) {
        return Stream.of(values())
                .filter(command -> command.change().equals(change))
                .map(command -> "/" + Ids.of(command) + " " + Details.removedFrom(line))
                .findAny()
                .or(() -> Details.amend(line, change));
    }

    public List<Variant> games() {
        return this == SHOWDOWN ? ALL_GAMES : GAMES_WITH_BOARD;
    }

    /** The chat's game, if this command can judge it. */
    public Variant usualGame(Request request) {
        return request.settings()
                .find(GameOptions.GAME)
                .filter(games()::contains)
                .orElse(GameOptions.DEFAULT_GAME);
    }

    /** With no game named: the usual one, and then the one that each size of hand suggests. */
    List<Variant> likelyGames(Request request) {
        Variant usual = usualGame(request);
        List<Variant> likely = new ArrayList<>(List.of(usual));
        for (Variant bySize :
                List.of(Variant.HOLDEM, Variant.OMAHA, usual == Variant.ITALIAN ? usual : Variant.DRAW, Variant.STUD)) {
            if (bySize != usual && games().contains(bySize)) {
                likely.add(bySize);
            }
        }
        return likely;
    }

    public List<Integer> boardSizes(Variant variant) {
        return switch (this) {
            case SHOWDOWN -> variant.isStud() ? List.of(0, 1) : List.of(variant.boardCards());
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
