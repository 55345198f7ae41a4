package dev.arbitro.game.mahjong.draw;

import static dev.arbitro.game.mahjong.draw.DrawWords.WORDS;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.stream.Collectors;

/** Draws tiles for {@code /hand}, in the order and the groups that they were typed in. */
public final class TileDrawer implements HandDrawer {
    @Override
    public Ruling draw(Input input, Request request) {
        DrawnHand hand = new DrawnHand(DrawnGroup.allOf(input, request.language()));
        int count = hand.tiles().size();
        if (count == 0 || count > MAX_PIECES) {
            throw Refusal.of(MahjongError.TILE_COUNT, input.end(), WORDS.say("draw.count", count, MAX_PIECES))
                    .toException();
        }
        return hand;
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("draw.how");
    }

    private record DrawnHand(List<DrawnGroup> pieces) implements Ruling {
        @Override
        public Reply reply() {
            String notation = pieces.stream().map(DrawnGroup::notation).collect(Collectors.joining(" "));
            List<TileGroup> tileGroups = pieces.stream()
                    .flatMap(piece -> tileGroupsOf(piece).stream())
                    .toList();
            return Reply.titled(WORDS.say("draw.title", tiles().size(), notation))
                    .picture(WORDS.say("picture.tiles", notation), TilePicture.of(tileGroups))
                    .build();
        }

        private static List<TileGroup> tileGroupsOf(DrawnGroup piece) {
            if (piece instanceof DrawnGroup.Melded melded) {
                return List.of(TileGroup.of(melded.meld()));
            }
            return piece instanceof DrawnGroup.Winning
                    ? List.of(TileGroup.winning(piece.tiles(), 0))
                    : TileGroup.bySuit(piece.tiles());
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
