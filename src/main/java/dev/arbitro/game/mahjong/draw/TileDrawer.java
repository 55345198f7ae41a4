package dev.arbitro.game.mahjong.draw;

import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Request;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.reading.HandReader;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.wording.MahjongWords;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws tiles for {@code /hand}, in the order and the groups that they were typed in. */
public final class TileDrawer implements HandDrawer {

    private static final Bundle WORDS = MahjongWords.WORDS.extendedBy(TileDrawer.class);

    @Override
    public Ruling draw(Input input, Request request) {
        List<Piece> pieces = HandReader.ofTiles(request.language())
                .read(input, typed -> joined(typed.pieces()), TileDrawer::notation);
        List<String> tiles = pieces.stream()
                .flatMap(piece -> piece.tiles().stream())
                .map(Tile::toString)
                .toList();
        if (tiles.isEmpty() || tiles.size() > MAX_PIECES) {
            throw Refusal.of(MahjongError.TILE_COUNT, input.end(), WORDS.say("draw.count", tiles.size(), MAX_PIECES))
                    .toException();
        }
        List<TileGroup> groups =
                pieces.stream().flatMap(piece -> groupsOf(piece).stream()).toList();
        return Ruling.of(
                () -> Reply.titled(WORDS.say("draw.title", tiles.size(), notation(pieces)))
                        .picture(WORDS.say("picture.tiles", notation(pieces)), TilePicture.of(groups))
                        .build(),
                json -> json.field("tiles", tiles));
    }

    @Override
    public Text howToAsk() {
        return WORDS.say("draw.how");
    }

    /** Tiles that were typed in one word stay one group. */
    private static List<Piece> joined(List<Piece> typed) {
        List<Piece> pieces = new ArrayList<>();
        for (Piece piece : typed) {
            int last = pieces.size() - 1;
            if (piece instanceof Piece.Loose
                    && last >= 0
                    && pieces.get(last) instanceof Piece.Loose before
                    && before.word().end() == piece.word().position()) {
                pieces.set(
                        last,
                        new Piece.Loose(
                                before.word().through(piece.word()),
                                Stream.concat(before.tiles().stream(), piece.tiles().stream())
                                        .toList()));
            } else {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    private static List<TileGroup> groupsOf(Piece piece) {
        if (piece instanceof Piece.Melded melded) {
            return List.of(TileGroup.of(melded.meld()));
        }
        return piece instanceof Piece.Winning
                ? List.of(TileGroup.winning(piece.tiles(), 0))
                : TileGroup.bySuit(piece.tiles());
    }

    private static String notation(List<Piece> pieces) {
        return pieces.stream().map(Piece::notation).collect(Collectors.joining(" "));
    }
}
