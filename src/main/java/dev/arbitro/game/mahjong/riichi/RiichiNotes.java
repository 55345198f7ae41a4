package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.parsing.TableOptions;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.RiichiRules;
import dev.arbitro.game.mahjong.rules.riichi.RuleOption;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import dev.arbitro.game.mahjong.wording.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The notes under a riichi reply: the dora, the rules that made a difference, and what was assumed. */
public final class RiichiNotes {

    private final ScoredQuery scored;

    RiichiNotes(ScoredQuery scored) {
        this.scored = scored;
    }

    List<Text> forWin(Verdict.Score score) {
        List<Text> notes = new ArrayList<>();
        if (!scored.missedYaku().isEmpty()) {
            notes.add(WORDS.say(
                    "note.missed",
                    Text.or(scored.missedYaku().stream().map(Names::of).toList())));
        }
        indicators("note.dora", scored.situation().dora()).ifPresent(notes::add);
        indicators("note.ura", scored.situation().ura()).ifPresent(notes::add);
        for (String key : rulesThatMattered(score)) {
            notes.add(WORDS.say(key, Names.of(scored.choice().set())));
        }
        assumptions().ifPresent(notes::add);
        return notes;
    }

    private static Optional<Text> indicators(String key, Dora dora) {
        List<Text> pairs = dora.indicators().stream()
                .map(indicator -> WORDS.say("note.indicator", Names.of(indicator), Names.of(indicator.next())))
                .toList();
        return pairs.isEmpty() ? Optional.empty() : Optional.of(WORDS.say(key, Text.join(", ", pairs), pairs.size()));
    }

    private List<String> rulesThatMattered(Verdict.Score score) {
        RiichiRules rules = scored.rules();
        RiichiQuery query = scored.query();
        List<String> keys = new ArrayList<>();
        if (!rules.has(RuleOption.RED_FIVES)
                && query.fullHand().tiles().stream().anyMatch(Tile::isRed)) {
            keys.add("note.no-red-fives");
        }
        if (score.awards().get(0).hanSource() == Yaku.RENHOU) {
            keys.add("note.renhou-alone");
        } else if (scored.situation().claims().has(Claim.RENHOU)) {
            keys.add(rules.has(RuleOption.RENHOU) ? "note.renhou-outscored" : "note.no-renhou");
        }
        if (score.isYakuman()) {
            if (score.han() > score.value().yakuman()) {
                keys.add("note.one-yakuman");
            }
        } else {
            Alternatives.limitNote(score.han(), score.fu().total(), rules).ifPresent(keys::add);
        }
        return keys;
    }

    Optional<Text> assumptions() {
        RiichiQuery query = scored.query();
        TypedSituation said = query.typedSituation();
        Claims claims = said.claims();
        List<Text> assumed = new ArrayList<>();
        if (query.isTileAssumed()) {
            assumed.add(WORDS.say("assumed.tile", Names.of(query.tile())));
        }
        if (!claims.has(Claim.RON) && !claims.has(Claim.TSUMO)) {
            assumed.add(Text.of(scored.situation().isTsumo() ? "tsumo" : "ron"));
        }
        if (said.seat().isEmpty() && !claims.has(Claim.DEALER)) {
            assumed.add(WORDS.say("assumed.seat", Names.of(scored.situation().seat())));
        }
        if (said.round().isEmpty()) {
            assumed.add(WORDS.say("assumed.round", Names.of(scored.situation().round())));
        }
        List<Text> absent = absent(query);
        if (!absent.isEmpty()) {
            assumed.add(WORDS.say("assumed.none", Text.or(absent)));
        }
        scored.choice().assumption().ifPresent(assumed::add);
        return assumed.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("assumed", Text.join("; ", assumed)));
    }

    private static List<Text> absent(RiichiQuery query) {
        TypedSituation said = query.typedSituation();
        TableOptions table = query.table();
        boolean riichi = said.claims().hasAny(Claims.EITHER_RIICHI);
        List<Text> absent = new ArrayList<>();
        if (!riichi && query.hand().isClosed() && !said.claims().hasAny(Claims.FIRST_TURN)) {
            absent.add(Text.of("riichi"));
        }
        if (said.dora().equals(Dora.NONE)) {
            absent.add(Text.of("dora"));
        }
        if (riichi && said.ura().equals(Dora.NONE)) {
            absent.add(Text.of("ura dora"));
        }
        if (table.honba().isEmpty()) {
            absent.add(Text.of("honba"));
        }
        if (table.sticks().isEmpty()) {
            absent.add(WORDS.say("assumed.sticks"));
        }
        return absent;
    }
}
