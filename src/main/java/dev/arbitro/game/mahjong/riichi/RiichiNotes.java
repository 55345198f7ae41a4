package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.FedYakuman;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Assumptions;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The notes under a riichi reply: the dora, liability, the rules that made a difference, and what was assumed. */
final class RiichiNotes {
    private final ScoredQuery scored;
    private final RiichiQuery query;
    private final TypedSituation said;

    RiichiNotes(ScoredQuery scored) {
        this.scored = scored;
        this.query = scored.query();
        this.said = query.said();
    }

    List<Text> indicators() {
        return Stream.concat(indicators("note.dora", said.dora()), indicators("note.ura", said.ura()))
                .toList();
    }

    private Stream<Text> indicators(String key, Dora dora) {
        Players players = query.table().players();
        List<Text> pairs = dora.indicators().stream()
                .map(indicator ->
                        WORDS.say("note.indicator", Names.of(indicator), Names.of(players.doraAfter(indicator))))
                .toList();
        return pairs.isEmpty() ? Stream.empty() : Stream.of(WORDS.say(key, Text.join(", ", pairs), pairs.size()));
    }

    Optional<Text> liability() {
        Text share = WORDS.say(scored.situation().isTsumo() ? "liability.tsumo" : "liability.ron");
        return FedYakuman.in(query.tiles().hand()).map(fed -> WORDS.say("liability." + Ids.of(fed), share));
    }

    List<Text> rulesThatMattered(Verdict.Score score) {
        RiichiRules rules = query.table().rules();
        List<String> keys = new ArrayList<>();
        if (!rules.has(RuleOption.RED_FIVES) && query.hasRedFive()) {
            keys.add(Alternatives.plainFivesNote(query.table().ruleSet()));
        }
        if (score.awards().get(0).hanSource() == Yaku.RENHOU) {
            keys.add("note.renhou-alone");
        }
        if (!score.isYakuman()) {
            Alternatives.limitNote(score.han(), score.fu().total(), rules).ifPresent(keys::add);
        } else if (score.han() > score.value().yakuman()) {
            keys.add("note.one-yakuman");
        }
        return keys.stream()
                .map(key -> WORDS.say(key, Names.of(query.table().ruleSet())))
                .toList();
    }

    /** In short, only those that could change what the win pays, and that no {@link Doubt} states. */
    Optional<Text> assumptions(Verdict.Score score, boolean inFull) {
        Claims claims = said.claims();
        Situation situation = said.situation();
        List<Text> assumed = new ArrayList<>();
        if (inFull && query.tiles().isTileAssumed()) {
            assumed.add(WORDS.say("assumed.tile", Names.of(query.tiles().tile())));
        }
        if (inFull ? !claims.has(Claim.RON) && !claims.has(Claim.TSUMO) : said.isWayAssumed()) {
            assumed.add(Text.of(situation.isTsumo() ? "tsumo" : "ron"));
        }
        if (said.seat().isEmpty()
                && !claims.has(Claim.DEALER)
                && (inFull || (said.isSeatAssumed() && !claims.has(Claim.NON_DEALER)))) {
            assumed.add(WORDS.say(inFull ? "assumed.seat" : "assumed.non-dealer", Names.of(situation.seat())));
        }
        if (inFull && said.round().isEmpty()) {
            assumed.add(WORDS.say("assumed.round", Names.of(situation.round())));
        }
        List<Text> absent = inFull || !score.isYakuman() ? absent(inFull) : List.of();
        if (!absent.isEmpty()) {
            assumed.add(WORDS.say("assumed.none", Text.or(absent)));
        }
        if (inFull || scored.underOtherRules().isPresent()) {
            query.table().choice().assumption().ifPresent(assumed::add);
        }
        return Assumptions.say(assumed);
    }

    private List<Text> absent(boolean inFull) {
        List<Text> absent = new ArrayList<>();
        if (inFull
                && !said.hasRiichi()
                && query.tiles().hand().isClosed()
                && !said.claims().hasAny(Claims.FIRST_TURN)) {
            absent.add(Text.of("riichi"));
        }
        if (said.dora().equals(Dora.NONE)) {
            absent.add(Text.of("dora"));
        }
        if (said.hasRiichi() && said.ura().equals(Dora.NONE)) {
            absent.add(Text.of("ura dora"));
        }
        if (inFull && query.table().honba().isEmpty()) {
            absent.add(Text.of("honba"));
        }
        if (inFull && query.table().sticks().isEmpty()) {
            absent.add(WORDS.say("assumed.sticks"));
        }
        return absent;
    }
}
