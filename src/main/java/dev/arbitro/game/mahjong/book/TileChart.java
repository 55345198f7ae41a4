package dev.arbitro.game.mahjong.book;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import static dev.arbitro.game.mahjong.book.BookWords.WORDS;
import java.util.Optional;
import java.util.List;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.core.reply.Picture;

/** Every tile, over the way to type it. */
final class TileChart {

    private TileChart() {}

    static Picture picture() {
        List<TilePicture.Panel> panels = List.of(
                panel("characters", "123456789m"),
                panel("circles", "123456789p"),
                panel("bamboo", "123456789s"),
                panel("honours", "1234567z"),
                panel("red-fives", "0m0p0s"));
        return new Picture(WORDS.say("picture.chart"), new TilePicture(Optional.empty(), List.of(), panels));
    }

    private static TilePicture.Panel panel(String heading, String tiles) {
        return new TilePicture.Panel(
                WORDS.say("panel." + heading),
                Example.tiles(tiles).stream()
                        .map(tile -> TileGroup.of(List.of(tile)).captioned(Text.of(Notation.of(List.of(tile)))))
                        .toList());
    }
}
