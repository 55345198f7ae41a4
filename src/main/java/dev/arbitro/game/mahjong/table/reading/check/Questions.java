package dev.arbitro.game.mahjong.table.reading.check;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Offers answers for the one part that a line lacks. The referee keeps those that work. */
record Questions(GameKind<Table> kind, Table table, Input input) {

    /** Asks for a player, with a choice for each from the line with that name in it. */
    RefusalException who(Refusal refusal, UnaryOperator<String> lineWith) {
        return players(refusal, table.setup().seats(), lineWith).toException();
    }

    Refusal players(Refusal refusal, List<Integer> seats, UnaryOperator<String> lineWith) {
        return refusal.withRepairs(() -> seats.stream()
                .map(table.setup()::player)
                .map(player -> Fix.choice(player.shown(), lineWith.apply(player.name())))
                .toList());
    }

    String with(String more) {
        return input.text() + more;
    }

    /** Shows the board's own menu in place of the refusal, as far as the path fills it in. */
    RefusalException withMenu(Refusal refusal, Optional<String> path) {
        return path.flatMap(new Menus(table).root()::follow).orElse(null) instanceof Step.Menu<ReadPlay> menu
                ? refusal.withExtras(unused -> kind.board(table).ask(menu, path.orElseThrow()).toBuilder())
                        .toException()
                : refusal.toException();
    }
}
