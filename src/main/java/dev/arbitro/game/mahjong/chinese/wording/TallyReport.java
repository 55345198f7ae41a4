package dev.arbitro.game.mahjong.chinese.wording;

import static dev.arbitro.game.mahjong.chinese.wording.ChineseWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.chinese.query.Asked;
import dev.arbitro.game.mahjong.chinese.query.House;
import dev.arbitro.game.mahjong.chinese.query.Switch;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.chinese.Award;
import dev.arbitro.game.mahjong.rules.chinese.Pattern;
import dev.arbitro.game.mahjong.rules.chinese.Payment;
import dev.arbitro.game.mahjong.rules.chinese.Tally;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A tally in words and in JSON, whether it was found in tiles or announced. */
public record TallyReport(House house, Tally tally, boolean selfDrawn) {

    /** Of a hand that is complete. */
    public static TallyReport of(Asked.Won won) {
        return new TallyReport(
                won.said().house(),
                won.score().orElseThrow().tally(),
                won.said().situation().isSelfDrawn());
    }

    public boolean wins() {
        return house.rules().wins(tally);
    }

    public Payment payment() {
        return house.rules().payment(tally.points(), selfDrawn);
    }

    public Text size() {
        return ChineseWords.size(house, tally.points());
    }

    /** Who pays what, or how far the hand is from a win. */
    public Text verdict() {
        if (wins()) {
            return WORDS.say("verdict.wins", size(), ChineseWords.pays(payment()));
        }
        int minimum = house.rules().minimum();
        return WORDS.say(
                tally.points() > tally.towardMinimum() ? "verdict.short-flowers" : "verdict.short",
                ChineseWords.size(house, tally.towardMinimum()),
                minimum - tally.towardMinimum(),
                minimum);
    }

    /** As one of several outcomes. */
    public Text inShort() {
        return wins() ? size() : WORDS.say("size.no-win", ChineseWords.size(house, tally.towardMinimum()));
    }

    /** A line for each fan, with the sets that make it, and then the limit and what the winner collects. */
    public List<Text> lines(Function<Pattern, List<List<Tile>>> groupsOf) {
        List<Text> lines = new ArrayList<>();
        for (Award award : tally.awards()) {
            Text name = ChineseWords.name(award.pattern()).capitalized();
            Text line =
                    WORDS.say(award.times() > 1 ? "award.times" : "award.once", award.points(), name, award.times());
            List<List<Tile>> groups = groupsOf.apply(award.pattern());
            lines.add(groups.isEmpty() ? line : Text.join(" ", List.of(line, ChineseWords.groups(groups))));
        }
        if (!house.isMcr() && HkRules.isLimitHand(tally)) {
            lines.add(WORDS.say("limit.hand"));
        } else if (tally.sum() > tally.points()) {
            lines.add(WORDS.say("limit.cut", tally.sum(), tally.points()));
        }
        if (wins() && payment().others() > 0) {
            lines.add(WORDS.say("pay.total", payment().total()));
        }
        return lines;
    }

    /** The switches that the figures rest on, where the family has any that every win does. */
    public Optional<Text> switches() {
        return house.isMcr()
                ? Optional.empty()
                : Optional.of(WORDS.say(
                        "switches",
                        house.number(Switch.MIN),
                        house.number(Switch.LIMIT),
                        WORDS.say("switch." + house.choice(Switch.SPICY)),
                        WORDS.say("switch." + house.choice(Switch.PAY))));
    }

    public void write(Json json) {
        json.field(house.isMcr() ? "points" : "faan", tally.points())
                .object(
                        house.isMcr() ? "fan" : "patterns",
                        () -> tally.awards()
                                .forEach(award -> json.field(ChineseWords.id(award.pattern()), award.points())));
        if (!wins()) {
            json.field("short", house.rules().minimum() - tally.towardMinimum());
            return;
        }
        Payment payment = payment();
        json.object("payments", () -> {
                    if (!selfDrawn) {
                        json.field("discarder", payment.discarder());
                    }
                    if (payment.others() > 0) {
                        json.field(selfDrawn ? "each" : "others", payment.others());
                    }
                })
                .field("total", payment.total());
    }
}
