package dev.arbitro.game.mahjong.chinese.wording;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.reply.Picture;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.chinese.Flowers;
import dev.arbitro.game.mahjong.rules.chinese.Score;
import dev.arbitro.game.mahjong.rules.chinese.Win;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A complete hand laid out as its best arrangement has it. */
public record Layout(Score score) {

    /** Its sets, with the melds last. */
    public Text sets() {
        return Text.code(Stream.concat(
                        score.hand().concealedGroups().stream().map(Notation::of),
                        win().hand().melds().stream().map(Notation::of))
                .collect(Collectors.joining(" ")));
    }

    public Picture picture(Optional<Text> headline) {
        List<List<Tile>> concealed = score.hand().concealedGroups();
        int completed = score.completedGroup();
        Text way = ChineseWords.way(win().situation().isSelfDrawn()).capitalized();
        List<TileGroup> groups = new ArrayList<>();
        for (List<Tile> tiles : concealed) {
            groups.add(
                    groups.size() == completed
                            ? TileGroup.winning(tiles, tiles.lastIndexOf(win().tile()))
                                    .captioned(way)
                            : TileGroup.of(tiles));
        }
        win().hand().melds().forEach(meld -> groups.add(TileGroup.of(meld)));
        return new Picture(
                WORDS.say("picture.tiles", sets()),
                new TilePicture(headline, groups, flowers(win().situation().flowers())));
    }

    public static List<TilePicture.Panel> flowers(Flowers flowers) {
        return flowers.count() == 0
                ? List.of()
                : List.of(new TilePicture.Panel(
                        Optional.empty(), List.of(TileGroup.ofFlowers(flowers.count(), flowers.named()))));
    }

    private Win win() {
        return score.hand().win();
    }
}
