package dev.arbitro.game.mahjong.points;

import static dev.arbitro.game.mahjong.points.PointsWords.USAGE;
import static dev.arbitro.game.mahjong.points.PointsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.Appraised;
import dev.arbitro.game.mahjong.payment.Payments;
import dev.arbitro.game.mahjong.payment.RuleChoice;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.rules.riichi.Payment;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a hand of some size pays, for each kind of win that the words leave open. */
record PointsRuling(PointsQuery query, RuleChoice choice) implements Appraised {
    @Override
    public Reply reply() {
        return reply(query.showsDetails());
    }

    @Override
    public Reply fullReply() {
        return reply(true);
    }

    private Reply reply(boolean inFull) {
        Text title = WORDS.say(
                "points.title", size(), way(query.isDealer(), query.isTsumo()), Payments.say(payment(choice.set())));
        List<Text> rows = rows();
        Reply.Builder reply = Reply.titled(title);
        if (total(choice.set()) != payment(choice.set()).sum() || query.isTsumo()) {
            rows.add(0, WORDS.say("pay.total", total(choice.set())));
        }
        reply.paragraph(rows);
        Payments.counters(query.table()).ifPresent(counters -> reply.note(WORDS.say("points.counters", counters)));
        explainSize().forEach(reply::note);
        Optional<Text> otherRules = Alternatives.ruleSets(query.table().players(), total(choice.set()), this::total);
        if (inFull || otherRules.isPresent()) {
            choice.assumption().ifPresent(rules -> reply.note(WORDS.say("assumed", rules)));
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
                    Payment payment = query.table().payment(value(choice.set()), dealer, tsumo);
                    int total = query.table().total(payment);
                    String key = tsumo || total != payment.sum() ? "points.row-total" : "points.row";
                    rows.add(WORDS.say(key, way(dealer, tsumo).capitalized(), Payments.say(payment), total));
                }
            }
        }
        return rows;
    }

    static Text way(boolean dealer, boolean tsumo) {
        return WORDS.say(dealer ? "points.dealer" : "points.non-dealer", tsumo ? "tsumo" : "ron");
    }

    private Text size() {
        Value value = value(choice.set());
        return query.size() instanceof PointsQuery.Counted counted
                ? Names.size(value, counted.han(), counted.fu().orElse(0))
                : Names.of(value).orElseThrow();
    }

    private List<Text> explainSize() {
        List<Text> notes = new ArrayList<>();
        Text rulesName = Names.of(choice.set());
        if (query.size() instanceof PointsQuery.Counted counted) {
            int fu = counted.fu().orElse(0);
            if (!counted.fu().equals(counted.typedFu())) {
                notes.add(WORDS.say("points.rounded", counted.typedFu().orElseThrow(), fu));
            }
            if (!counted.allows(true) || !counted.allows(false)) {
                notes.add(WORDS.say("points.only." + fu));
            }
            Alternatives.limitNote(counted.han(), fu, query.table().rules(choice.set()))
                    .ifPresent(key -> notes.add(WORDS.say(key, rulesName)));
        } else if (query.size() instanceof PointsQuery.Named named
                && named.multiple() > Math.max(1, value(choice.set()).yakuman())) {
            notes.add(WORDS.say("note.one-yakuman", rulesName));
        }
        return notes;
    }

    private Value value(RulePreset set) {
        return query.size().value(query.table().rules(set));
    }

    private Payment payment(RulePreset set) {
        return query.table().payment(value(set), query.isDealer(), query.isTsumo());
    }

    private int total(RulePreset set) {
        return query.table().total(payment(set));
    }

    @Override
    public void writeFields(Json json) {
        Payments.write(json, payment(choice.set()), query.table());
        value(choice.set()).limit().ifPresent(limit -> json.field("limit", Ids.of(limit)));
        json.field("rules", Ids.of(choice.set()));
    }

    @Override
    public Appraisal appraisal() {
        return query.size() instanceof PointsQuery.Counted counted
                ? new Appraisal(value(choice.set()), counted.han(), counted.fu().orElse(0), query.isTsumo(), List.of())
                : new Appraisal(value(choice.set()), 0, 0, query.isTsumo(), List.of());
    }
}
