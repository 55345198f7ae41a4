package dev.arbitro.game.mahjong.wording;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Decomposition;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The words, JSON and panels that every reply about an unfinished hand shares. */
public final class ShantenWording {
    private ShantenWording() {}

    public static void write(Json json, TileAcceptance acceptance) {
        json.field("shanten", acceptance.shanten())
                .object(
                        "useful",
                        () -> acceptance
                                .useful()
                                .forEach(draw -> json.field(draw.tile().toString(), draw.copies())));
    }

    public static Text shantenName(int shanten) {
        return switch (shanten) {
            case Shanten.COMPLETE -> WORDS.say("standing.complete");
            case Shanten.READY -> WORDS.say("standing.ready");
            default -> WORDS.say("standing.away", shanten);
        };
    }

    public static Text anyOf(TileAcceptance acceptance) {
        return Names.anyOf(acceptance.usefulKinds());
    }

    public static TilePicture.Panel panel(Text heading, TileAcceptance acceptance) {
        return new TilePicture.Panel(
                heading,
                acceptance.useful().stream()
                        .map(draw -> TileGroup.of(List.of(draw.tile())).captioned(Text.of("×" + draw.copies())))
                        .toList());
    }

    /** A player's discards, with a frame round each that is one of the waits and so causes furiten. */
    public static TilePicture.Panel furitenPanel(List<Tile> discards, List<Tile> waits) {
        return new TilePicture.Panel(
                WORDS.say("picture.furiten"), List.of(TileGroup.marking(discards, Kinds.of(waits))));
    }

    public static Text altText(Hand hand) {
        return WORDS.say("picture.tiles", Notation.of(hand.sorted()));
    }

    /** Says why a tile that fits the shape is no wait: the hand has all four. Players may take that for a bug. */
    public static Optional<Text> fifthCopy(Hand hand, Function<Tile, Text> name) {
        TileCounts all = TileCounts.of(hand.tiles());
        TileCounts concealed = TileCounts.of(hand.concealed());
        List<Text> exhausted = Tile.KINDS.stream()
                .filter(tile -> all.count(tile) == Tile.COPIES
                        && !Decomposition.allOf(concealed.plus(tile)).isEmpty())
                .map(name)
                .toList();
        return exhausted.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("waits.fifth-copy", Text.or(exhausted)));
    }
}
