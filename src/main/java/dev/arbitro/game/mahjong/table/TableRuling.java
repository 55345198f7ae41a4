package dev.arbitro.game.mahjong.table;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.Thousandths;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.table.Placing;
import dev.arbitro.game.mahjong.rules.table.Points;
import dev.arbitro.game.mahjong.rules.table.TableState;
import dev.arbitro.game.mahjong.table.board.History;
import dev.arbitro.game.mahjong.table.board.Scoreboard;
import dev.arbitro.game.mahjong.table.log.Table;
import dev.arbitro.game.mahjong.table.log.TableSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A table as it stands once the effect, if there is one, is stored. */
record TableRuling(
        Table table,
        Supplier<Reply> wording,
        Consumer<Json> moreFields,
        Optional<Effect> effect,
        Optional<Text> adminsOnly)
        implements Ruling {

    static TableRuling of(Table table, Function<Scoreboard, Reply> wording) {
        return new TableRuling(
                table, () -> wording.apply(new Scoreboard(table)), json -> {}, Optional.empty(), Optional.empty());
    }

    static TableRuling history(Table table, int page) {
        return new TableRuling(
                table,
                () -> new Scoreboard(table).history(page),
                new History(table)::writeTo,
                Optional.empty(),
                Optional.empty());
    }

    TableRuling storing(Effect change) {
        return new TableRuling(table, wording, moreFields, Optional.of(change), adminsOnly);
    }

    TableRuling restrictedBy(Optional<Text> reason) {
        return new TableRuling(table, wording, moreFields, effect, reason);
    }

    TableRuling with(UnaryOperator<Reply.Builder> additions) {
        return new TableRuling(
                table, () -> additions.apply(wording.get().toBuilder()).build(), moreFields, effect, adminsOnly);
    }

    @Override
    public Reply reply() {
        return wording.get();
    }

    @Override
    public void writeFields(Json json) {
        TableSetup setup = table.setup();
        if (table.isOpen()) {
            TableState state = table.state();
            json.field("round", Notation.of(state.round()) + (state.dealer() + 1))
                    .field("honba", state.honba())
                    .field("sticks", state.sticks())
                    .field("dealer", setup.player(state.dealer()).name());
        }
        if (table.isDiscarded()) {
            json.field("cancelled", true);
        } else {
            Points scores = table.scores();
            json.object(
                    "scores",
                    () -> setup.seats()
                            .forEach(seat -> json.field(setup.player(seat).name(), scores.of(seat))));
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
        json.field("over", !placings.isEmpty()).field("game", table.number());
        moreFields.accept(json);
    }
}
