package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.Cluster;
import dev.arbitro.game.mahjong.art.Tableau;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.shanten.Outlook;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hand that is waiting for a tile: its shanten, and the tiles that help. */
record WaitsRuling(Hand hand, Outlook outlook) implements Ruling {
    @Override
    public Reply reply() {
        boolean ready = outlook.shanten() == Shanten.READY;
        Text title =
                ready ? WORDS.say("waits.ready", Outlooks.anyOf(outlook)) : WORDS.say("waits.away", outlook.shanten());
        Text heading = WORDS.say(ready ? "waits.winning" : "waits.useful", outlook.usefulCopies());
        Tableau tableau = new Tableau(
                Outlooks.standing(outlook.shanten()).capitalized(),
                Cluster.of(hand),
                List.of(Outlooks.panel(heading, outlook)));
        Reply.Builder reply =
                Reply.titled(title).section(heading, byCopies(outlook)).picture(Outlooks.altText(hand), tableau);
        Outlooks.fifthCopy(hand, Names::of).ifPresent(reply::note);
        return Outlooks.noteAssumptions(reply, hand).build();
    }

    @Override
    public void writeFields(Json json) {
        Outlooks.write(json, outlook);
    }

    /** The useful tiles, with those of which as many are left on one line. */
    private static List<Text> byCopies(Outlook outlook) {
        Map<Integer, List<Tile>> tiles = new TreeMap<>(Comparator.reverseOrder());
        outlook.useful()
                .forEach(draw -> tiles.computeIfAbsent(draw.copies(), any -> new ArrayList<>())
                        .add(draw.tile()));
        List<Text> lines = new ArrayList<>();
        tiles.forEach((copies, kinds) -> lines.add(WORDS.say("waits.copies", Names.code(kinds), copies, kinds.size())));
        return lines;
    }
}
