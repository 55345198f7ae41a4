package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.USAGE;
import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a hand of some size pays, for each kind of win that the words leave open. */
record PointsRuling(PointsQuery query) implements Appraised {
    @Override
    public Reply reply() {
        return reply(query.showsDetails());
    }

    @Override
    public Reply fullReply() {
        return reply(true);
    }

    private Reply reply(boolean inFull) {
        WinPrice price = query.price();
        List<Text> rows = rows();
        if (price.addsUp()) {
            rows.add(0, WORDS.say("pay.total", price.total()));
        }
        Text title = WORDS.say("points.title", appraisal().size(), way(price), price.whoPays());
        Reply.Builder reply = Reply.titled(title).paragraph(rows);
        price.counters().ifPresent(counters -> reply.note(WORDS.say("points.counters", counters)));
        explainSize().forEach(reply::note);
        Optional<Text> otherRules = query.underOtherRules();
        if (inFull || otherRules.isPresent()) {
            query.table().choice().assumption().ifPresent(rules -> reply.note(WORDS.say("assumed", rules)));
        }
        otherRules.filter(any -> inFull).ifPresent(reply::note);
        otherRules.ifPresent(any -> reply.actions(List.of(TableButtons.details(query.showsDetails()))));
        return reply.commandLine(USAGE.line(query.text())).build();
    }

    /** The kinds of win beside the one in the title. */
    private List<Text> rows() {
        List<Text> rows = new ArrayList<>();
        for (boolean dealer : new boolean[] {false, true}) {
            for (boolean tsumo : new boolean[] {false, true}) {
                if (query.admits(dealer, tsumo) && (dealer != query.isDealer() || tsumo != query.isTsumo())) {
                    WinPrice price = query.price(dealer, tsumo);
                    String key = price.addsUp() ? "points.row-total" : "points.row";
                    rows.add(WORDS.say(key, way(price).capitalized(), price.whoPays(), price.total()));
                }
            }
        }
        return rows;
    }

    static Text way(WinPrice price) {
        return WORDS.say(price.isDealer() ? "points.dealer" : "points.non-dealer", price.isTsumo() ? "tsumo" : "ron");
    }

    private List<Text> explainSize() {
        List<Text> notes = new ArrayList<>();
        Text rulesName = Names.of(query.table().ruleSet());
        if (query.size() instanceof PointsQuery.Counted counted) {
            int fu = counted.fu().orElse(0);
            if (!counted.fu().equals(counted.typedFu())) {
                notes.add(WORDS.say("points.rounded", counted.typedFu().orElseThrow(), fu));
            }
            if (!counted.allows(true) || !counted.allows(false)) {
                notes.add(WORDS.say("points.only." + fu));
            }
            Alternatives.limitNote(counted.han(), fu, query.table().rules())
                    .ifPresent(key -> notes.add(WORDS.say(key, rulesName)));
        } else if (query.size() instanceof PointsQuery.Named named
                && named.multiple() > Math.max(1, query.price().value().yakuman())) {
            notes.add(WORDS.say("note.one-yakuman", rulesName));
        }
        return notes;
    }

    @Override
    public void writeFields(Json json) {
        query.price().write(json);
        json.field("rules", Ids.of(query.table().ruleSet()));
    }

    @Override
    public Appraisal appraisal() {
        return query.size() instanceof PointsQuery.Counted counted
                ? new Appraisal(
                        query.price().value(), counted.han(), counted.fu().orElse(0), query.isTsumo(), List.of())
                : new Appraisal(query.price().value(), 0, 0, query.isTsumo(), List.of());
    }
}
