package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hand that is waiting for a tile: its shanten, and the tiles that help. */
record WaitsRuling(Hand hand, TileAcceptance acceptance) implements Ruling {
    @Override
    public Reply reply() {
        boolean ready = acceptance.shanten() == Shanten.READY;
        Text title = ready
                ? WORDS.say("waits.ready", ShantenWording.anyOf(acceptance))
                : WORDS.say("waits.away", acceptance.shanten());
        Text heading = WORDS.say(ready ? "waits.winning" : "waits.useful", acceptance.usefulCopies());
        TilePicture picture = new TilePicture(
                ShantenWording.shantenName(acceptance.shanten()).capitalized(),
                TileGroup.of(hand),
                List.of(ShantenWording.panel(heading, acceptance)));
        Reply.Builder reply = Reply.titled(title)
                .section(heading, byCopies(acceptance))
                .picture(ShantenWording.altText(hand), picture);
        ShantenWording.fifthCopy(hand, Names::of).ifPresent(reply::note);
        return ShantenWording.noteAssumptions(reply, hand).build();
    }

    @Override
    public void writeFields(Json json) {
        ShantenWording.write(json, acceptance);
    }

    /** The useful tiles, with those of which as many are left on one line. */
    private static List<Text> byCopies(TileAcceptance acceptance) {
        Map<Integer, List<Tile>> tiles = new TreeMap<>(Comparator.reverseOrder());
        acceptance
                .useful()
                .forEach(draw -> tiles.computeIfAbsent(draw.copies(), any -> new ArrayList<>())
                        .add(draw.tile()));
        List<Text> lines = new ArrayList<>();
        tiles.forEach((copies, kinds) -> lines.add(WORDS.say("waits.copies", Names.code(kinds), copies, kinds.size())));
        return lines;
    }
}
