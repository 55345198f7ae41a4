package dev.arbitro.core.scorekeeping;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.log.KeptGame;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A game as it stands once the effect, if there is one, is stored. */
public record GameRuling<G extends KeptGame<G>>(
        G game, Supplier<Reply> wording, Consumer<Json> fields, Optional<Effect> effect, Optional<Text> adminsOnly)
        implements Ruling {

    /** A draft is never shown as if it were the game. */
    public static <G extends KeptGame<G>> GameRuling<G> of(GameKind<G> kind, G game, Function<Board, Reply> wording) {
        G whole = game.gap().isPresent() ? game.whole() : game;
        Board board = kind.board(whole);
        return new GameRuling<>(
                whole, () -> wording.apply(board), board::writeState, Optional.empty(), Optional.empty());
    }

    public GameRuling<G> storing(Effect change) {
        return new GameRuling<>(game, wording, fields, Optional.of(change), adminsOnly);
    }

    public GameRuling<G> restrictedBy(Optional<Text> reason) {
        return new GameRuling<>(game, wording, fields, effect, reason);
    }

    public GameRuling<G> writing(Consumer<Json> other) {
        return new GameRuling<>(game, wording, other, effect, adminsOnly);
    }

    GameRuling<G> withFields(Consumer<Json> more) {
        return writing(fields.andThen(more));
    }

    public GameRuling<G> wordedAs(Supplier<Reply> other) {
        return new GameRuling<>(game, other, fields, effect, adminsOnly);
    }

    public GameRuling<G> with(UnaryOperator<Reply.Builder> additions) {
        return wordedAs(() -> additions.apply(wording.get().toBuilder()).build());
    }

    @Override
    public Reply reply() {
        return wording.get();
    }

    @Override
    public void writeFields(Json json) {
        fields.accept(json);
        json.field("over", game.isFinished()).field("game", game.number());
        if (game.isDiscarded()) {
            json.field("cancelled", true);
        }
    }
}
