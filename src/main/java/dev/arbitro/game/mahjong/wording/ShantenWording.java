package dev.arbitro.game.mahjong.wording;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Language;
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
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    /** Each wait with its copies and its worth. Those that would read alike share a line, so that even thirteen stay short. */
    public static List<Text> waits(TileAcceptance acceptance, Function<Tile, Text> worth) {
        record Alike(int copies, String worth) {}
        Map<Alike, List<Tile>> groups = new LinkedHashMap<>();
        acceptance
                .useful()
                .forEach(draw -> groups.computeIfAbsent(
                                new Alike(
                                        draw.copies(), worth.apply(draw.tile()).plain(Language.EN)),
                                first -> new ArrayList<>())
                        .add(draw.tile()));
        List<Text> lines = new ArrayList<>();
        groups.forEach((alike, tiles) ->
                lines.add(WORDS.say("ready.wait", copies(tiles, alike.copies()), worth.apply(tiles.get(0)))));
        return lines;
    }

    public static Text copies(List<Tile> tiles, int left) {
        return WORDS.say("waits.copies", Names.anyOf(tiles), left, tiles.size());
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
