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
import dev.arbitro.game.mahjong.rules.riichi.AnnouncedWin;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Bonus;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.rules.riichi.YakuClash;
import dev.arbitro.game.mahjong.wording.Assumptions;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a win pays, from the yaku and dora that were called out. */
record AnnouncedRuling(PointsQuery query, PointsQuery.Announced size) implements Appraised {

    @Override
    public Reply reply() {
        return reply(query.showsDetails());
    }

    @Override
    public Reply fullReply() {
        return reply(true);
    }

    private Reply reply(boolean inFull) {
        Optional<Text> otherRules = query.underOtherRules();
        List<Text> lines = new ArrayList<>(List.of(yakuLine()));
        query.price().collected().ifPresent(lines::add);
        notes().forEach(key -> lines.add(WORDS.say(key, Names.of(query.table().ruleSet()))));
        Assumptions.say(assumptions(otherRules.isPresent())).ifPresent(lines::add);
        otherRules.filter(any -> inFull).ifPresent(lines::add);
        Reply.Builder reply = Reply.titled(WORDS.say(
                        "announced.title", appraisal().size(), query.price().whoPays()))
                .paragraph(lines)
                .commandLine(USAGE.line(query.with(query.table().pinned()).text()));
        PointsButtons.forAnnounced(query, size, size.win().fixedFu().isEmpty() && doFuMatter())
                .forEach(reply::actions);
        otherRules.ifPresent(any -> reply.actions(List.of(TableButtons.details(query.showsDetails()))));
        return reply.build();
    }

    private Text yakuLine() {
        List<Text> awards = new ArrayList<>(appraisal().calledOut());
        if (yakuhai() > 0) {
            awards.add(0, WORDS.say(yakuhai() == 1 ? "announced.yakuhai" : "award.han", "yakuhai", yakuhai()));
        }
        return Text.join(", ", awards).capitalized();
    }

    private List<String> notes() {
        AnnouncedWin win = size.win();
        List<String> keys = new ArrayList<>();
        if (win.count(Bonus.AKA_DORA) > 0 && !rules().has(RuleOption.RED_FIVES)) {
            keys.add(Alternatives.plainFivesNote(query.table().ruleSet()));
        }
        if (win.yaku().contains(Yaku.RENHOU) && !rules().has(RuleOption.RENHOU)) {
            keys.add("note.no-renhou");
        }
        if (win.isYakuman()) {
            return han() > size.value(rules()).yakuman() ? List.of("note.one-yakuman") : List.of();
        }
        long dragons = Stream.of(Yaku.HAKU, Yaku.HATSU, Yaku.CHUN)
                .filter(win.yaku()::contains)
                .count();
        if (win.yaku().contains(Yaku.SHOUSANGEN) && dragons + win.yakuhai() < 2) {
            keys.add("announced.shousangen");
        }
        if (win.yaku().contains(Yaku.HONROUTOU)
                && Collections.disjoint(win.yaku(), List.of(Yaku.TOITOI, Yaku.CHIITOITSU))) {
            keys.add("announced.honroutou");
        }
        if (win.closed()
                && win.yaku().contains(Yaku.TOITOI)
                && (win.tsumo() || !win.yaku().contains(Yaku.SANANKOU))) {
            keys.add(win.tsumo() ? "announced.toitoi-tsumo" : "announced.toitoi-ron");
        }
        Alternatives.limitNote(han(), size.fu(), rules()).ifPresent(keys::add);
        return keys;
    }

    private List<Text> assumptions(boolean doRulesMatter) {
        Claims claims = query.claims();
        List<Text> assumed = new ArrayList<>();
        if (size.isFuAssumed() && doFuMatter()) {
            assumed.add(Text.of(size.fu() + " fu"));
        }
        if (size.win().closed() && couldBeOpen()) {
            assumed.add(WORDS.say("assumed.closed"));
        }
        if (!claims.hasAny(Claims.SELF_DRAWN.with(Claims.DEALT_IN))) {
            assumed.add(Text.of("ron"));
        }
        if (!query.isDealer() && !claims.has(Claim.NON_DEALER)) {
            assumed.add(WORDS.say("assumed.non-dealer"));
        }
        query.table().choice().assumption().filter(any -> doRulesMatter).ifPresent(assumed::add);
        return assumed;
    }

    private boolean doFuMatter() {
        return !size.win().isYakuman() && han() < Limit.MANGAN.han();
    }

    /** Whether the same words fit an open hand, which would pay otherwise. */
    private boolean couldBeOpen() {
        PointsQuery.Announced open = new PointsQuery.Announced(size.win().opened(), size.typedFu());
        return YakuClash.in(open.win(), rules()).isEmpty()
                && !open.value(rules()).equals(size.value(rules()));
    }

    private RiichiRules rules() {
        return query.table().rules();
    }

    private int han() {
        return size.win().han(rules());
    }

    /** The han of the triplets that were counted but not named. */
    private int yakuhai() {
        return han()
                - size.win().awards(rules()).stream().mapToInt(Award::worth).sum();
    }

    @Override
    public void writeFields(Json json) {
        appraisal().write(json, yakuhai());
        query.price().write(json);
        json.field("rules", Ids.of(query.table().ruleSet()));
    }

    @Override
    public Appraisal appraisal() {
        int han = size.win().isYakuman() ? 0 : han();
        return new Appraisal(
                size.value(rules()), han, size.fu(), query.isTsumo(), size.win().awards(rules()));
    }
}
