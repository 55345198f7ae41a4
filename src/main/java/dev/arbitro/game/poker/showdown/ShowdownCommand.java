package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Command;
import dev.arbitro.core.Hints;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Request;
import dev.arbitro.core.Usage;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.poker.parsing.CardHints;
import dev.arbitro.game.poker.parsing.TableCommand;
import dev.arbitro.game.poker.parsing.TableQuery;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.Optional;

/** {@code /showdown}: who wins, why, and how much. */
public final class ShowdownCommand implements Command {
    /** Each names its game, so that it works whatever the chat's setting. */
    private static final Usage USAGE = Usage.of(
            "showdown",
            "table",
            WORDS,
            List.of(
                    "game:holdem board:KsKd8h8c2d Anna:Ah5s Bruno:QcJd",
                    "game:holdem board:Js9h4d4c2s Anna:JhJd:50 Bruno:AhAs:200 Carla:KdKc:200 Dario:fold:20",
                    "game:italian Anna:kckq1p9c7p Bruno:kpkf1f9q7f"));

    @Override
    public Usage usage() {
        return USAGE;
    }

    @Override
    public Outcome rule(Input input, Request request) {
        TableQuery table = TableQuery.read(TableCommand.SHOWDOWN, input, request);
        Showdown showdown = Showdown.of(table.rules(), table.board(), table.players());
        Optional<Settlement> settlement = table.deadMoney().map(chips -> Settlement.of(showdown, chips));
        return new ShowdownRuling(showdown, settlement, new PlayerNames(request), table.assumptions());
    }

    @Override
    public Hints hints(Input input, Request request) {
        return CardHints.forTable(TableCommand.SHOWDOWN, input, request);
    }
}
