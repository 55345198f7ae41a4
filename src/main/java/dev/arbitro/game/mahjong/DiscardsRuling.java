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
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Outlook;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;

/** A hand that has just drawn: its shanten, and its discards best first. */
record DiscardsRuling(Hand hand, int shanten, List<Discard> discards) implements Ruling {
    private static final int MOST_PICTURED = 3;
    private static final int MOST_PICTURED_TILES = 18;

    @Override
    public Reply reply() {
        int nearest = discards.get(0).outlook().shanten();
        List<Discard> keeping = discards.stream()
                .filter(discard -> discard.outlook().shanten() == nearest)
                .toList();
        List<Discard> losing = discards.subList(keeping.size(), discards.size());
        Reply.Builder reply = Reply.titled(title())
                .section(
                        WORDS.say("discards.heading", Outlooks.standing(nearest)),
                        keeping.stream().map(DiscardsRuling::describe).toList())
                .section(WORDS.say("discards.heading", Outlooks.standing(nearest + 1)), inOneLine(losing))
                .picture(
                        Outlooks.altText(hand),
                        new Tableau(Outlooks.standing(shanten).capitalized(), Cluster.of(hand), panels(keeping)));
        return Outlooks.noteAssumptions(reply, hand).build();
    }

    private Text title() {
        if (shanten == Shanten.COMPLETE) {
            return WORDS.say("discards.complete");
        }
        Outlook best = discards.get(0).outlook();
        List<Text> equals = discards.stream()
                .filter(discard -> discard.outlook().shanten() == best.shanten()
                        && discard.outlook().usefulCopies() == best.usefulCopies())
                .map(discard -> Names.of(discard.tile()))
                .toList();
        return WORDS.say("discards.title", Text.or(equals), Outlooks.standing(best.shanten()), best.usefulCopies());
    }

    private static Text describe(Discard discard) {
        Outlook outlook = discard.outlook();
        List<Tile> useful = outlook.useful().stream().map(Outlook.Draw::tile).toList();
        return WORDS.say(
                useful.isEmpty() ? "discards.dead" : "discards.line",
                discard.tile().toString(),
                outlook.usefulCopies(),
                Names.code(useful));
    }

    private static List<Text> inOneLine(List<Discard> discards) {
        List<Text> mentions = discards.stream()
                .map(discard -> WORDS.say(
                        "discards.mention",
                        discard.tile().toString(),
                        discard.outlook().usefulCopies()))
                .toList();
        return mentions.isEmpty() ? List.of() : List.of(Text.join(", ", mentions));
    }

    /** The best discard, and the next as long as the picture stays short. A complete hand needs none. */
    private List<Tableau.Panel> panels(List<Discard> keeping) {
        if (shanten == Shanten.COMPLETE) {
            return List.of();
        }
        List<Tableau.Panel> panels = new ArrayList<>();
        int tiles = 0;
        for (Discard discard : keeping.subList(0, Math.min(MOST_PICTURED, keeping.size()))) {
            Outlook outlook = discard.outlook();
            tiles += outlook.useful().size();
            if (outlook.useful().isEmpty() || (tiles > MOST_PICTURED_TILES && !panels.isEmpty())) {
                break;
            }
            Text heading = WORDS.say("picture.discard", Names.of(discard.tile()), outlook.usefulCopies());
            panels.add(Outlooks.panel(heading, outlook));
        }
        return panels;
    }

    @Override
    public void writeFields(Json json) {
        json.field("shanten", shanten).object("discards", () -> {
            for (Discard discard : discards) {
                json.object(discard.tile().toString(), () -> Outlooks.write(json, discard.outlook()));
            }
        });
    }
}
