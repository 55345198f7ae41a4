package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Ids;
import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.Merit;
import dev.arbitro.game.mahjong.rules.riichi.Reading;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import java.util.Optional;
import java.util.stream.Stream;

/** A riichi win: who pays what, and the working. */
record RiichiRuling(Hearing hearing, Verdict.Score score) implements Ruling {
    @Override
    public Reply reply() {
        RiichiQuery query = hearing.query();
        Spread spread = new Spread(query.win(), score.reading());
        Optional<Text> otherTiles = Alternatives.winningTiles(hearing);
        Text ruling = WORDS.say("riichi.title", size(), Payments.say(hearing.payment(score)));
        Reply.Builder reply = Reply.titled(
                        otherTiles.isPresent() ? WORDS.say("riichi.title-if", Names.of(query.tile()), ruling) : ruling)
                .paragraph(otherTiles.stream().toList())
                .paragraph(Stream.concat(spread.lines().stream(), collected().stream())
                        .toList())
                .section(
                        WORDS.say("riichi.yaku"),
                        score.awards().stream().map(this::describe).toList())
                .section(
                        WORDS.say("riichi.fu", score.fu().total()),
                        score.fu().lines().stream().map(this::describe).toList())
                .picture(spread.altText(), spread.tableau(WORDS.say("picture.score", size(), hearing.total())));
        new RiichiNotes(hearing).forWin(score).forEach(reply::note);
        Alternatives.ruleSets(
                        hearing.total(),
                        set -> hearing.after(Changes.rules(set)).orElseThrow().total())
                .ifPresent(reply::note);
        return Buttons.addTo(reply, hearing).build();
    }

    private Text size() {
        return score.isYakuman()
                ? Names.of(score.value()).orElseThrow()
                : Names.size(score.value(), score.han(), score.fu().total());
    }

    /** The total, where the title does not already show it. */
    private Optional<Text> collected() {
        return Payments.counters(hearing.query().table())
                .map(counters -> WORDS.say("riichi.total-with", hearing.total(), counters))
                .or(() -> Optional.of(WORDS.say("riichi.total", hearing.total()))
                        .filter(total -> hearing.situation().isTsumo()));
    }

    private Text describe(Award award) {
        Merit merit = award.merit();
        boolean reduced = merit instanceof Yaku yaku && award.worth() < yaku.closedHan();
        Text named = WORDS.say(reduced ? "riichi.merit-open" : "riichi.merit", Names.of(merit), Names.gloss(merit));
        if (score.isYakuman()) {
            return award.worth() == 1 ? named : WORDS.say("riichi.double", named);
        }
        return WORDS.say("line", award.worth(), named);
    }

    private Text describe(Fu.Line line) {
        Group set = line.set();
        Reading reading = score.reading();
        Text source;
        if (set != null) {
            boolean byRon = reading.waited() == Wait.SHANPON
                    && set.open()
                    && set.equals(reading.sets().get(reading.completed()));
            String state = byRon ? "ron" : set.open() ? "open" : "concealed";
            source = WORDS.say("fu." + Ids.of(set.shape()) + "." + state, Names.code(set.tiles()));
        } else {
            source = WORDS.say("fu." + Ids.of(line.source()), Names.of(reading.pair()), Names.of(reading.waited()));
        }
        return WORDS.say("line", line.fu(), source);
    }

    @Override
    public void writeFields(Json json) {
        if (!score.isYakuman()) {
            json.field("han", score.han()).field("fu", score.fu().total());
        }
        json.field("yakuman", score.isYakuman() ? score.value().yakuman() : 0).object("yaku", () -> {
            for (Award award : score.awards()) {
                json.field(Names.id(award.merit()), award.worth());
            }
        });
        Payments.write(json, hearing.payment(score), hearing.query().table());
        score.value().limit().ifPresent(limit -> json.field("limit", Ids.of(limit)));
        json.field("winningTile", hearing.query().tile().toString())
                .field("rules", Ids.of(hearing.choice().set()));
    }
}
