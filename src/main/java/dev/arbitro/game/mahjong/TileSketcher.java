package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.Sketcher;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.Cluster;
import dev.arbitro.game.mahjong.art.Tableau;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Piece;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.stream.Collectors;

/** Draws tiles for {@code /hand}, in the order and the groups that they were typed in. */
final class TileSketcher implements Sketcher {
    @Override
    public Ruling sketch(Input input, Request request) {
        Sketch sketch = new Sketch(Piece.allOf(input));
        int count = sketch.tiles().size();
        if (count == 0 || count > MOST_PIECES) {
            throw Refusal.of(MahjongError.TILE_COUNT, input.end(), WORDS.say("sketch.count", count, MOST_PIECES))
                    .raised();
        }
        return sketch;
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("sketch.how");
    }

    private record Sketch(List<Piece> pieces) implements Ruling {
        @Override
        public Reply reply() {
            String notation = pieces.stream().map(Piece::notation).collect(Collectors.joining(" "));
            List<Cluster> clusters =
                    pieces.stream().flatMap(piece -> clustersOf(piece).stream()).toList();
            return Reply.titled(WORDS.say("sketch.title", tiles().size(), notation))
                    .picture(WORDS.say("picture.tiles", notation), Tableau.of(clusters))
                    .build();
        }

        private static List<Cluster> clustersOf(Piece piece) {
            if (piece instanceof Piece.Melded melded) {
                return List.of(Cluster.of(melded.meld()));
            }
            return piece instanceof Piece.Winning
                    ? List.of(Cluster.winning(piece.tiles(), 0))
                    : Cluster.bySuit(piece.tiles());
        }

        List<Tile> tiles() {
            return pieces.stream().flatMap(piece -> piece.tiles().stream()).toList();
        }

        @Override
        public void writeFields(Json json) {
            json.field("tiles", tiles().stream().map(Tile::toString).toList());
        }
    }
}
