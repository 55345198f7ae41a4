package dev.arbitro.game.mahjong.chinese;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TileGroup;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Said;
import dev.arbitro.game.mahjong.chinese.wording.ChineseWords;
import dev.arbitro.game.mahjong.chinese.wording.Layout;
import dev.arbitro.game.mahjong.chinese.wording.TallyReport;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.game.mahjong.wording.Assumptions;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A whole hand that is ready: what each wait is worth on a discard and self-drawn, and which do not reach the minimum. */
record WorthOfWaits(Asked.Waiting waiting, TileAcceptance acceptance) implements Ruling {

    private record Worth(Tile tile, TallyReport onDiscard, TallyReport selfDrawn) {
        Text say() {
            return WORDS.say(
                    "ready.worth",
                    onDiscard.inShort().bold(),
                    selfDrawn.inShort().bold());
        }

        boolean wins() {
            return onDiscard.wins() || selfDrawn.wins();
        }
    }

    private static Worth worth(Asked.Waiting asked, Tile tile) {
        return new Worth(tile, TallyReport.of(asked.wonOn(tile, false)), TallyReport.of(asked.wonOn(tile, true)));
    }

    private List<Worth> worths(Asked.Waiting asked) {
        return acceptance.usefulKinds().stream().map(tile -> worth(asked, tile)).toList();
    }

    @Override
    public Reply reply() {
        List<Worth> worths = worths(waiting);
        Reply.Builder reply = Reply.titled(title(worths))
                .paragraph(ShantenWording.waits(
                        acceptance, tile -> worth(waiting, tile).say()))
                .picture(ShantenWording.altText(waiting.hand()), picture(worths))
                .commandLine(waiting.line())
                .actions(Choice.tiles(Buttons.WIN, acceptance.usefulKinds()).buttons());
        ShantenWording.fifthCopy(waiting.hand(), Names::of).ifPresent(reply::note);
        Assumptions.say(assumptions(worths)).ifPresent(reply::note);
        worths.get(0).onDiscard().switches().ifPresent(reply::note);
        return reply.build();
    }

    private Text title(List<Worth> worths) {
        Text all = ShantenWording.anyOf(acceptance);
        House house = waiting.said().house();
        Text minimum = ChineseWords.size(house, house.rules().minimum());
        List<Tile> winning =
                worths.stream().filter(Worth::wins).map(Worth::tile).toList();
        if (winning.isEmpty()) {
            return WORDS.say("ready.short", all, minimum);
        }
        if (winning.size() < worths.size()) {
            boolean mustDraw =
                    worths.stream().noneMatch(worth -> worth.onDiscard().wins());
            return WORDS.say(mustDraw ? "ready.some-drawn" : "ready.some", all, minimum, Names.anyOf(winning));
        }
        return WORDS.say(
                worths.stream().anyMatch(worth -> worth.onDiscard().wins()) ? "ready.all" : "ready.drawn",
                all,
                minimum);
    }

    private static List<Integer> points(Worth worth) {
        return List.of(
                worth.onDiscard().tally().points(), worth.selfDrawn().tally().points());
    }

    private TilePicture picture(List<Worth> worths) {
        List<TileGroup> waits = worths.stream()
                .map(worth -> TileGroup.of(List.of(worth.tile()))
                        .captioned(Text.of(figure(worth.onDiscard()) + " / " + figure(worth.selfDrawn()))))
                .toList();
        List<TilePicture.Panel> panels =
                new ArrayList<>(List.of(new TilePicture.Panel(WORDS.say("ready.panel"), waits)));
        panels.addAll(Layout.flowers(waiting.said().situation().flowers()));
        return new TilePicture(WORDS.say("ready.headline"), TileGroup.of(waiting.hand()), panels);
    }

    private static String figure(TallyReport totals) {
        return totals.wins() ? Integer.toString(totals.tally().points()) : "–";
    }

    /** The winds are named only where another would change a value. */
    private List<Text> assumptions(List<Worth> worths) {
        Said said = waiting.said();
        List<Text> assumed = new ArrayList<>(
                List.of(WORDS.say("assumed.family", said.house().family().title())));
        if (said.seat().isEmpty() && anyDiffers(worths, said::inSeat)) {
            assumed.add(WORDS.say("assumed.seat", Names.of(said.situation().seat())));
        }
        if (said.round().isEmpty() && anyDiffers(worths, said::inRound)) {
            assumed.add(WORDS.say("assumed.round", Names.of(said.situation().round())));
        }
        if (!said.flowers().inPlay() && !said.house().isMcr()) {
            assumed.add(WORDS.say("assumed.flowers.hk"));
        }
        return assumed;
    }

    private boolean anyDiffers(List<Worth> worths, Function<Wind, Said> other) {
        List<List<Integer>> points = worths.stream().map(WorthOfWaits::points).toList();
        return Wind.ALL.stream()
                .map(wind -> worths(waiting.with(other.apply(wind))))
                .anyMatch(changed ->
                        !changed.stream().map(WorthOfWaits::points).toList().equals(points));
    }

    @Override
    public void writeFields(Json json) {
        ShantenWording.write(json, acceptance);
        write(json, "values", totals -> totals.wins() ? totals.payment().total() : 0);
        write(
                json,
                waiting.said().house().isMcr() ? "points" : "faan",
                totals -> totals.tally().points());
    }

    private void write(Json json, String name, ToIntFunction<TallyReport> figure) {
        json.object(
                name,
                () -> worths(waiting)
                        .forEach(worth -> json.object(
                                worth.tile().toString(),
                                () -> json.field("ron", figure.applyAsInt(worth.onDiscard()))
                                        .field("tsumo", figure.applyAsInt(worth.selfDrawn())))));
    }
}
