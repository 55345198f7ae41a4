package dev.arbitro.game.mahjong.singlesuit;

import static dev.arbitro.game.mahjong.singlesuit.SingleSuitWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import dev.arbitro.game.mahjong.rules.singlesuit.ScoredHand;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** A complete single-suit hand, with its readings best first. */
record SingleSuitRuling(List<ScoredHand> readings) implements Ruling {
    @Override
    public Reply reply() {
        ScoredHand best = readings.get(0);
        Text points = WORDS.say("single.points", best.points());
        List<TileGroup> tileGroups = groupsOf(best).stream().map(TileGroup::of).toList();
        Reply.Builder reply = Reply.titled(WORDS.say("single.title", points, spell(best)))
                .paragraph(best.conditions().stream().map(this::describe).toList())
                .picture(WORDS.say("picture.tiles", spell(best)), new TilePicture(points, tileGroups, List.of()));
        if (readings.size() > 1) {
            ScoredHand next = readings.get(1);
            String key = next.points() == best.points() ? "single.equal-reading" : "single.next-reading";
            reply.note(WORDS.say(key, spell(next), next.points()));
        }
        return reply.build();
    }

    private Text describe(Condition condition) {
        return WORDS.say("line", condition.points(), Names.of(condition));
    }

    @Override
    public void writeFields(Json json) {
        ScoredHand best = readings.get(0);
        List<String> groups = groupsOf(best).stream().map(Notation::digits).toList();
        json.field("score", best.points())
                .field("sets", groups.subList(0, groups.size() - 1))
                .field("pair", groups.get(groups.size() - 1))
                .field("conditions", best.conditions().stream().map(Ids::of).toList());
    }

    /** Its four sets and its pair, as in {@code 111 123 456 789 99}. */
    static String spell(ScoredHand scoredHand) {
        return groupsOf(scoredHand).stream().map(Notation::digits).collect(Collectors.joining(" "));
    }

    private static List<List<Tile>> groupsOf(ScoredHand scoredHand) {
        List<List<Tile>> groups = new ArrayList<>();
        for (Group set : scoredHand.decomposition().sets()) {
            groups.add(set.tiles());
        }
        groups.add(Collections.nCopies(2, scoredHand.decomposition().pair()));
        return groups;
    }
}
