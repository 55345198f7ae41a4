package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Interpretation;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Award;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.ClaimCheck;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import dev.arbitro.game.mahjong.rules.riichi.Objection;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;

/** A yaku that the player named and the hand does not score. */
record MissedClaim(HanSource yaku, Objection objection) {

    /** Renhou is among the claims, because whether it counts depends on the rules and on the rest of the hand. */
    static List<MissedClaim> allIn(ScoredQuery scored, Interpretation reading, List<Award> awards) {
        List<HanSource> claimed = new ArrayList<>(scored.query().namedYaku());
        if (scored.situation().claims().has(Claim.RENHOU)) {
            claimed.add(Yaku.RENHOU);
        }
        ClaimCheck check =
                new ClaimCheck(scored.query().win(), scored.query().table().rules(), reading, awards);
        return claimed.stream()
                .flatMap(yaku -> check.objectionTo(yaku).map(objection -> new MissedClaim(yaku, objection)).stream())
                .toList();
    }

    /** Writes {@code missed}, if the text made any claim. */
    static void write(Json json, ScoredQuery scored, Interpretation reading, List<Award> awards) {
        RiichiQuery query = scored.query();
        if (!query.namedYaku().isEmpty() || query.said().claims().has(Claim.RENHOU)) {
            json.field(
                    "missed",
                    allIn(scored, reading, awards).stream()
                            .map(missed -> Names.id(missed.yaku()))
                            .toList());
        }
    }

    Text say(RulePreset rules) {
        Text name = Names.inSentence(yaku);
        Text reason = WORDS.say(
                "missed." + Ids.of(objection.reason()),
                name,
                list(objection.held()),
                objection.held().size(),
                list(objection.needed()),
                objection.instead().map(Names::inSentence).orElseGet(() -> Names.of(rules)));
        return WORDS.say("missed", name, reason);
    }

    private static Text list(List<List<Tile>> groups) {
        return Text.and(groups.stream().map(Names::ofGroup).toList());
    }
}
