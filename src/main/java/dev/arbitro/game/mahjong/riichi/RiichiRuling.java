package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.Payments;
import dev.arbitro.game.mahjong.rules.Group;
import dev.arbitro.game.mahjong.rules.Reading;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wait;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Fu;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A riichi win: who pays what, and the working. */
record RiichiRuling(ScoredQuery scored, Verdict.Score score) implements Ruling {
    @Override
    public Reply reply() {
        RiichiQuery query = scored.query();
        WinLayout layout = new WinLayout(query.win(), score.reading());
        Optional<Text> otherTiles = otherWinningTiles();
        Text ruling = WORDS.say("riichi.title", size(), Payments.say(scored.payment(score)));
        Reply.Builder reply = Reply.titled(
                        otherTiles.isPresent() ? WORDS.say("riichi.title-if", Names.of(query.tile()), ruling) : ruling)
                .paragraph(otherTiles.stream().toList())
                .paragraph(Stream.concat(layout.lines().stream(), collected().stream())
                        .toList())
                .section(
                        WORDS.say("riichi.yaku"),
                        score.awards().stream().map(this::describe).toList())
                .section(
                        WORDS.say("riichi.fu", score.fu().total()),
                        score.fu().lines().stream().map(this::describe).toList())
                .picture(layout.altText(), layout.picture(WORDS.say("picture.score", size(), scored.total())));
        new RiichiNotes(scored).forWin(score).forEach(reply::note);
        Alternatives.ruleSets(
                        scored.total(),
                        set -> scored.after(ButtonChanges.rules(set))
                                .orElseThrow()
                                .total())
                .ifPresent(reply::note);
        return RiichiButtons.addTo(reply, scored).build();
    }

    private Text size() {
        return score.isYakuman()
                ? Names.of(score.value()).orElseThrow()
                : Names.size(score.value(), score.han(), score.fu().total());
    }

    /** The total, where the title does not already show it. */
    private Optional<Text> collected() {
        return Payments.counters(scored.query().table())
                .map(counters -> WORDS.say("riichi.total-with", scored.total(), counters))
                .or(() -> Optional.of(WORDS.say("riichi.total", scored.total()))
                        .filter(total -> scored.situation().isTsumo()));
    }

    private Text describe(Award award) {
        HanSource hanSource = award.hanSource();
        boolean reduced = hanSource instanceof Yaku yaku && award.worth() < yaku.closedHan();
        Text named =
                WORDS.say(reduced ? "riichi.merit-open" : "riichi.merit", Names.of(hanSource), Names.gloss(hanSource));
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
                json.field(Names.id(award.hanSource()), award.worth());
            }
        });
        Payments.write(json, scored.payment(score), scored.query().table());
        score.value().limit().ifPresent(limit -> json.field("limit", Ids.of(limit)));
        json.field("winningTile", scored.query().tile().toString())
                .field("rules", Ids.of(scored.choice().set()));
        if (!scored.query().namedYaku().isEmpty()) {
            json.field("missed", scored.missedYaku().stream().map(Names::id).toList());
        }
    }

    /** Nothing if the winning tile was given, or makes no difference. */
    private Optional<Text> otherWinningTiles() {
        RiichiQuery query = scored.query();
        // The whole hand is shown, because the tile has to move: appended, it would be a fifteenth.
        String spelled = Notation.of(query.hand().sorted()) + " +" + query.tile();
        return Alternatives.differences(
                        scored.total(), scored.tilesThatPayOtherwise(), scored::totalOn, RiichiRuling::onTiles)
                .map(list -> WORDS.say("other.winning-tile", list, spelled));
    }

    private static Text onTiles(List<Tile> tiles) {
        return WORDS.say("other.tiles", Text.or(tiles.stream().map(Names::of).toList()));
    }
}
