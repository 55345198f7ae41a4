package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Ids;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.Cluster;
import dev.arbitro.game.mahjong.art.Tableau;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.singlesuit.Condition;
import dev.arbitro.game.mahjong.rules.singlesuit.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;

/** A complete single-suit hand, with its readings best first. */
record SingleSuitScore(List<Tally> readings) implements Ruling {
    @Override
    public Reply reply() {
        Tally best = readings.get(0);
        Text points = WORDS.say("single.points", best.points());
        List<Cluster> clusters = groupsOf(best).stream().map(Cluster::of).toList();
        Reply.Builder reply = Reply.titled(WORDS.say("single.title", points, spell(best)))
                .paragraph(best.conditions().stream().map(this::describe).toList())
                .picture(WORDS.say("picture.tiles", spell(best)), new Tableau(points, clusters, List.of()));
        if (readings.size() > 1) {
            Tally next = readings.get(1);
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
        Tally best = readings.get(0);
        List<String> sets = new ArrayList<>();
        for (List<Tile> group : groupsOf(best)) {
            sets.add(Notation.digits(group));
        }
        String pair = sets.remove(sets.size() - 1);
        json.field("score", best.points())
                .field("sets", sets)
                .field("pair", pair)
                .field("conditions", best.conditions().stream().map(Ids::of).toList());
    }

    /** Its four sets and its pair, as in {@code 111 123 456 789 99}. */
    static String spell(Tally tally) {
        StringJoiner text = new StringJoiner(" ");
        for (List<Tile> group : groupsOf(tally)) {
            text.add(Notation.digits(group));
        }
        return text.toString();
    }

    private static List<List<Tile>> groupsOf(Tally tally) {
        List<List<Tile>> groups = new ArrayList<>();
        for (Group set : tally.decomposition().sets()) {
            groups.add(set.tiles());
        }
        groups.add(Collections.nCopies(2, tally.decomposition().pair()));
        return groups;
    }
}
