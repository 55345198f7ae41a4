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
                        WORDS.say("discards.heading", WaitsRuling.standing(nearest)),
                        keeping.stream().map(DiscardsRuling::describe).toList())
                .section(
                        WORDS.say("discards.heading", WaitsRuling.standing(nearest + 1)),
                        losing.isEmpty()
                                ? List.of()
                                : List.of(Text.join(
                                        ", ",
                                        losing.stream()
                                                .map(DiscardsRuling::mention)
                                                .toList())))
                .picture(
                        WaitsRuling.altText(hand),
                        new Tableau(WaitsRuling.standing(shanten).capitalized(), Cluster.of(hand), panels(keeping)));
        return WaitsRuling.noteAssumptions(reply, hand).build();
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
        return WORDS.say("discards.title", Text.or(equals), WaitsRuling.standing(best.shanten()), best.usefulCopies());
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

    private static Text mention(Discard discard) {
        return WORDS.say(
                "discards.mention", discard.tile().toString(), discard.outlook().usefulCopies());
    }

    /** The best discard, and the next as long as the picture stays short. A complete hand needs none. */
    private List<Tableau.Panel> panels(List<Discard> keeping) {
        List<Tableau.Panel> panels = new ArrayList<>();
        int tiles = 0;
        for (Discard discard : shanten == Shanten.COMPLETE ? List.<Discard>of() : keeping) {
            Outlook outlook = discard.outlook();
            tiles += outlook.useful().size();
            if (!outlook.useful().isEmpty()
                    && (panels.isEmpty() || (panels.size() < MOST_PICTURED && tiles <= MOST_PICTURED_TILES))) {
                panels.add(WaitsRuling.panel(
                        WORDS.say("picture.discard", Names.of(discard.tile()), outlook.usefulCopies()), outlook));
            }
        }
        return panels;
    }

    @Override
    public void writeFields(Json json) {
        json.field("shanten", shanten).object("discards", () -> {
            for (Discard discard : discards) {
                json.object(discard.tile().toString(), () -> WaitsRuling.write(json, discard.outlook()));
            }
        });
    }
}
