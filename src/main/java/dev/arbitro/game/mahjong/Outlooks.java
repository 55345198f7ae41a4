package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.Cluster;
import dev.arbitro.game.mahjong.art.Tableau;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.shanten.Outlook;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The words, JSON and panels that every reply about an unfinished hand shares. */
final class Outlooks {
    private Outlooks() {}

    static void write(Json json, Outlook outlook) {
        json.field("shanten", outlook.shanten())
                .object(
                        "useful",
                        () -> outlook.useful()
                                .forEach(draw -> json.field(draw.tile().toString(), draw.copies())));
    }

    static Text standing(int shanten) {
        return switch (shanten) {
            case Shanten.COMPLETE -> WORDS.say("standing.complete");
            case Shanten.READY -> WORDS.say("standing.ready");
            default -> WORDS.say("standing.away", shanten);
        };
    }

    static Text anyOf(Outlook outlook) {
        return Text.or(
                outlook.useful().stream().map(draw -> Names.of(draw.tile())).toList());
    }

    static Tableau.Panel panel(Text heading, Outlook outlook) {
        return new Tableau.Panel(
                heading,
                outlook.useful().stream()
                        .map(draw -> Cluster.of(List.of(draw.tile())).captioned(Text.of("×" + draw.copies())))
                        .toList());
    }

    static Text altText(Hand hand) {
        return WORDS.say("picture.tiles", Notation.of(hand.sorted()));
    }

    /** Explains a wait that the shape has but the wall cannot supply, which looks like a mistake of ours. */
    static Optional<Text> fifthCopy(Hand hand, Function<Tile, Text> name) {
        TileCounts all = TileCounts.of(hand.tiles());
        TileCounts concealed = TileCounts.of(hand.concealed());
        List<Text> exhausted = Tile.KINDS.stream()
                .filter(tile -> all.count(tile) == Tile.COPIES
                        && !Decomposition.allOf(concealed.plus(tile)).isEmpty())
                .map(name)
                .toList();
        return exhausted.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("waits.fifth-copy", Text.or(exhausted)));
    }

    static Reply.Builder noteAssumptions(Reply.Builder reply, Hand hand) {
        int untyped = (Hand.FULL - hand.size()) / 3;
        if (untyped > 0) {
            reply.note(WORDS.say("waits.short", untyped));
        }
        return reply.note(WORDS.say("waits.unseen"));
    }
}
