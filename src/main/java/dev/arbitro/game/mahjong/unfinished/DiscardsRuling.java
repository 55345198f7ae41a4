package dev.arbitro.game.mahjong.unfinished;

import static dev.arbitro.game.mahjong.unfinished.UnfinishedWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A hand that has just drawn: its shanten, and its discards best first. */
public record DiscardsRuling(Unfinished query, int shanten, List<Discard> discards) implements Ruling {
    private static final int MAX_PICTURED = 3;
    private static final int MAX_PICTURED_TILES = 18;

    @Override
    public Reply reply() {
        Hand hand = query.hand();
        int nearest = discards.get(0).acceptance().shanten();
        List<Discard> keeping = discards.stream()
                .filter(discard -> discard.acceptance().shanten() == nearest)
                .toList();
        List<Discard> losing = discards.subList(keeping.size(), discards.size());
        Reply.Builder reply = Reply.titled(title())
                .section(
                        WORDS.say("discards.heading", ShantenWording.shantenName(nearest)),
                        keeping.stream().map(this::describe).toList())
                .section(WORDS.say("discards.heading", ShantenWording.shantenName(nearest + 1)), inOneLine(losing))
                .picture(
                        ShantenWording.altText(hand),
                        new TilePicture(
                                ShantenWording.shantenName(shanten).capitalized(),
                                TileGroup.of(hand),
                                panels(keeping)));
        return query.end(reply).build();
    }

    private Text title() {
        if (shanten == Shanten.COMPLETE) {
            return WORDS.say("discards.complete");
        }
        TileAcceptance best = discards.get(0).acceptance();
        List<Text> equals = discards.stream()
                .filter(discard -> discard.acceptance().shanten() == best.shanten()
                        && discard.acceptance().usefulCopies() == best.usefulCopies())
                .map(discard -> Names.of(discard.tile()))
                .toList();
        return WORDS.say(
                "discards.title", Text.or(equals), ShantenWording.shantenName(best.shanten()), best.usefulCopies());
    }

    private Text describe(Discard discard) {
        TileAcceptance acceptance = discard.acceptance();
        // Honours keep to their notation here, because a list can hold all seven.
        List<Text> useful = acceptance.usefulKinds().stream()
                .map(tile -> Text.code(tile.toString()))
                .toList();
        Text line = WORDS.say(
                useful.isEmpty() ? "discards.dead" : "discards.line",
                discard.tile().toString(),
                acceptance.usefulCopies(),
                Text.or(useful));
        return query.warning(discard, line);
    }

    private static List<Text> inOneLine(List<Discard> discards) {
        List<Text> mentions = discards.stream()
                .map(discard -> WORDS.say(
                        "discards.mention",
                        discard.tile().toString(),
                        discard.acceptance().usefulCopies()))
                .toList();
        return mentions.isEmpty() ? List.of() : List.of(Text.join(", ", mentions));
    }

    /** The best discard, and the next as long as the picture stays short. A complete hand needs none. */
    private List<TilePicture.Panel> panels(List<Discard> keeping) {
        if (shanten == Shanten.COMPLETE) {
            return List.of();
        }
        List<TilePicture.Panel> panels = new ArrayList<>();
        int tiles = 0;
        for (Discard discard : keeping.subList(0, Math.min(MAX_PICTURED, keeping.size()))) {
            TileAcceptance acceptance = discard.acceptance();
            tiles += acceptance.useful().size();
            if (acceptance.useful().isEmpty() || (tiles > MAX_PICTURED_TILES && !panels.isEmpty())) {
                break;
            }
            Text heading = WORDS.say("picture.discard", Names.of(discard.tile()), acceptance.usefulCopies());
            panels.add(ShantenWording.panel(heading, acceptance));
        }
        return panels;
    }

    @Override
    public void writeFields(Json json) {
        json.field("shanten", shanten).object("discards", () -> {
            for (Discard discard : discards) {
                json.object(discard.tile().toString(), () -> {
                    ShantenWording.write(json, discard.acceptance());
                    query.writeFields(json, Optional.of(discard));
                });
            }
        });
    }
}
