package dev.arbitro.game.mahjong.table.board;

import dev.arbitro.core.Json;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import java.util.List;

/** A table's fields in JSON. */
record TableJson(Table table) {
    void writeState(Json json) {
        TableSetup setup = table.setup();
        if (table.isOpen()) {
            TableState state = table.state();
            json.field("round", Notation.of(state.round()) + (state.dealer() + 1));
            if (table.sheet().hasSticks()) {
                json.field("honba", state.honba()).field("sticks", state.sticks());
            }
            json.field("dealer", setup.player(table.dealer()).name());
        }
        if (!table.isDiscarded()) {
            writeScores(setup, table.scores(), json);
        }
        List<Placing> placings = table.placings();
        if (!placings.isEmpty()) {
            json.object(
                    "results",
                    () -> setup.seats()
                            .forEach(seat -> json.field(
                                    setup.player(seat).name(),
                                    Thousandths.exact(placings.get(seat).result()))));
        }
    }

    static void writeScores(TableSetup setup, Points scores, Json json) {
        json.object(
                "scores",
                () -> scores.seats()
                        .forEach(seat -> json.field(setup.player(seat).name(), scores.of(seat))));
    }
}
