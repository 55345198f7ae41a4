package dev.arbitro.game.mahjong.book;

import static dev.arbitro.game.mahjong.book.BookWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
        List<TileGroup> sets =
                Stream.of("123m", "555p", "77z").map(TileChart::labelled).toList();
        return new Picture(WORDS.say("picture.chart"), new TilePicture(Optional.empty(), sets, panels));
    }

    private static TilePicture.Panel panel(String heading, String tiles) {
        return new TilePicture.Panel(
                WORDS.say("panel." + heading),
                Example.tiles(tiles).stream()
                        .map(tile -> labelled(Notation.of(List.of(tile))))
                        .toList());
    }

    private static TileGroup labelled(String tiles) {
        return TileGroup.of(Example.tiles(tiles)).captioned(Text.of(tiles));
    }
}
