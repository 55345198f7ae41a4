package dev.arbitro.game.mahjong.unfinished;

import static dev.arbitro.game.mahjong.unfinished.UnfinishedWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A hand that is waiting for a tile, and is short of ready or was not typed whole: its shanten, and the tiles that help. */
public record WaitsRuling(Unfinished query, TileAcceptance acceptance) implements Ruling {

    @Override
    public Reply reply() {
        boolean ready = acceptance.shanten() == Shanten.READY;
        Text title = ready
                ? WORDS.say("waits.ready", ShantenWording.anyOf(acceptance))
                : WORDS.say("waits.away", acceptance.shanten());
        Text heading = WORDS.say(ready ? "waits.completing" : "waits.useful", acceptance.usefulCopies());
        TilePicture picture = new TilePicture(
                ShantenWording.shantenName(acceptance.shanten()).capitalized(),
                TileGroup.of(query.hand()),
                Stream.concat(Stream.of(ShantenWording.panel(heading, acceptance)), query.panels().stream())
                        .toList());
        Reply.Builder reply =
                Reply.titled(title).section(heading, byCopies()).picture(ShantenWording.altText(query.hand()), picture);
        reply.notes(query.notes(ready));
        ShantenWording.fifthCopy(query.hand(), Names::of).ifPresent(reply::note);
        return query.end(reply).build();
    }

    @Override
    public void writeFields(Json json) {
        ShantenWording.write(json, acceptance);
        query.writeFields(json, Optional.empty());
    }

    /** The useful tiles, with those of which as many are left on one line. */
    private List<Text> byCopies() {
        Map<Integer, List<Tile>> tiles = new TreeMap<>(Comparator.reverseOrder());
        acceptance
                .useful()
                .forEach(draw -> tiles.computeIfAbsent(draw.copies(), any -> new ArrayList<>())
                        .add(draw.tile()));
        List<Text> lines = new ArrayList<>();
        tiles.forEach((copies, kinds) -> lines.add(ShantenWording.copies(kinds, copies)));
        return lines;
    }
}
