package dev.arbitro.game.mahjong.singlesuit;

import static dev.arbitro.game.mahjong.singlesuit.SingleSuitWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.SingleSuit.Completion;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.List;
import java.util.Optional;

/** Thirteen single-suit tiles, and what would complete them. */
record SingleSuitWaitsRuling(List<Tile> tiles, List<Completion> waits) implements Ruling {
    static Text altText(List<Tile> tiles) {
        return WORDS.say("picture.tiles", Notation.digits(Tile.sorted(tiles)));
    }

    @Override
    public Reply reply() {
        List<TileGroup> hand = TileGroup.bySuit(Tile.sorted(tiles));
        if (waits.isEmpty()) {
            return Reply.titled(WORDS.say("single.no-wait"))
                    .paragraph(
                            ShantenWording.fifthCopy(new Hand(tiles, List.of()), tile -> Text.number(tile.rank()))
                                    .stream()
                                    .toList())
                    .picture(altText(tiles), TilePicture.of(hand))
                    .build();
        }
        List<Text> ranks =
                waits.stream().map(wait -> Text.number(wait.tile().rank())).toList();
        List<TileGroup> completions = waits.stream()
                .map(wait -> TileGroup.of(List.of(wait.tile()))
                        .captioned(WORDS.say("picture.points", wait.scoredHand().points())))
                .toList();
        TilePicture.Panel panel = new TilePicture.Panel(WORDS.say("picture.waits"), completions);
        return Reply.titled(WORDS.say("single.waits", Text.or(ranks)))
                .paragraph(waits.stream().map(SingleSuitWaitsRuling::describe).toList())
                .picture(altText(tiles), new TilePicture(Optional.empty(), hand, List.of(panel)))
                .commandLine("/mahjong " + Notation.digits(Tile.sorted(tiles)))
                .build();
    }

    private static Text describe(Completion wait) {
        return WORDS.say(
                "single.wait",
                wait.tile().rank(),
                wait.scoredHand().points(),
                SingleSuitRuling.spell(wait.scoredHand()));
    }

    @Override
    public void writeFields(Json json) {
        json.object(
                "waits",
                () -> waits.forEach(wait -> json.field(
                        Integer.toString(wait.tile().rank()), wait.scoredHand().points())));
    }
}
