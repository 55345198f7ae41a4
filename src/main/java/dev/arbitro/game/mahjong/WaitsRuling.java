package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** A hand that is waiting for a tile: its shanten, and the tiles that help. */
record WaitsRuling(Hand hand, Outlook outlook) implements Ruling {
    @Override
    public Reply reply() {
        boolean ready = outlook.shanten() == Shanten.READY;
        Text title = ready ? WORDS.say("waits.ready", anyOf(outlook)) : WORDS.say("waits.away", outlook.shanten());
        Text heading = WORDS.say(ready ? "waits.winning" : "waits.useful", outlook.usefulCopies());
        Tableau tableau = new Tableau(
                standing(outlook.shanten()).capitalized(), Cluster.of(hand), List.of(panel(heading, outlook)));
        Reply.Builder reply =
                Reply.titled(title).section(heading, byCopies(outlook)).picture(altText(hand), tableau);
        fifthCopy(hand, Names::of).ifPresent(reply::note);
        return noteAssumptions(reply, hand).build();
    }

    @Override
    public void writeFields(Json json) {
        write(json, outlook);
    }

    static void write(Json json, Outlook outlook) {
        json.field("shanten", outlook.shanten())
                .object(
                        "useful",
                        () -> outlook.useful()
                                .forEach(draw -> json.field(draw.tile().toString(), draw.copies())));
    }

    static Text standing(int shanten) {
        return WORDS.say(
                shanten == Shanten.COMPLETE
                        ? "standing.complete"
                        : shanten == Shanten.READY ? "standing.ready" : "standing.away",
                shanten);
    }

    static Text anyOf(Outlook outlook) {
        return Text.or(
                outlook.useful().stream().map(draw -> Names.of(draw.tile())).toList());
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

    static Tableau.Panel panel(Text heading, Outlook outlook) {
        return new Tableau.Panel(
                heading,
                outlook.useful().stream()
                        .map(draw -> Cluster.of(List.of(draw.tile())).captioned(Text.of("×" + draw.copies())))
                        .toList());
    }

    static Text altText(Hand hand) {
        return WORDS.say("picture.tiles", Notation.of(new Hand(Tile.sorted(hand.concealed()), hand.melds())));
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
