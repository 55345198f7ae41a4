package dev.arbitro.game.mahjong.table.reading.check;

import static dev.arbitro.game.mahjong.table.reading.ReadingWords.WORDS;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.scorekeeping.GameKind;
import dev.arbitro.core.scorekeeping.Step;
import dev.arbitro.game.mahjong.table.board.Menus;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.reading.ReadPlay;
import java.util.List;
import java.util.function.UnaryOperator;

/** Asks for the one part that a line lacks. The referee keeps the choices that work. */
record Questions(GameKind<Table> kind, Table table, Input input) {

    /** A refusal that stands at the end of the line, and so after any fault in its words. */
    Refusal missing(ErrorCode code, String key, Object... arguments) {
        return Refusal.of(code, input.end(), WORDS.say(key, arguments));
    }

    /** A choice for each player, from the line with that name in it. */
    List<Fix> players(UnaryOperator<String> lineWith) {
        return table.setup().players().stream()
                .map(player -> Fix.choice(player.shown(), lineWith.apply(player.name())))
                .toList();
    }

    String with(String more) {
        return input.text() + more;
    }

    /** Shows the board's own menu in place of the refusal, as far as the path fills it in. */
    Refusal withMenu(Refusal refusal, String path) {
        return new Menus(table).root().follow(path).orElse(null) instanceof Step.Menu<ReadPlay> menu
                ? refusal.withExtras(unused -> kind.board(table).ask(menu, path).toBuilder())
                : refusal;
    }
}
