package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.Circumstances;
import dev.arbitro.game.mahjong.notation.RiichiQuery;
import dev.arbitro.game.mahjong.notation.Table;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Limit;
import dev.arbitro.game.mahjong.rules.riichi.Rule;
import dev.arbitro.game.mahjong.rules.riichi.Rules;
import dev.arbitro.game.mahjong.rules.riichi.Value;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Yaku;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The small print of a riichi reply: the dora, the rules that made a difference, and what was assumed. */
record RiichiNotes(Hearing hearing) {
    List<Text> forWin(Verdict.Score score) {
        List<Text> notes = new ArrayList<>();
        indicators("note.dora", hearing.situation().dora()).ifPresent(notes::add);
        indicators("note.ura", hearing.situation().ura()).ifPresent(notes::add);
        for (String key : rulesThatMattered(score)) {
            notes.add(WORDS.say(key, Names.of(hearing.choice().set())));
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
        Rules rules = hearing.rules();
        RiichiQuery query = hearing.query();
        List<String> keys = new ArrayList<>();
        if (!rules.has(Rule.RED_FIVES) && query.fullHand().tiles().stream().anyMatch(Tile::isRed)) {
            keys.add("note.no-red-fives");
        }
        if (score.awards().get(0).merit() == Yaku.RENHOU) {
            keys.add("note.renhou-alone");
        } else if (hearing.situation().claims().has(Claim.RENHOU)) {
            keys.add(rules.has(Rule.RENHOU) ? "note.renhou-outscored" : "note.no-renhou");
        }
        if (score.isYakuman()) {
            if (score.han() > score.value().yakuman()) {
                keys.add("note.one-yakuman");
            }
        } else {
            limitNote(score.han(), score.fu().total(), rules).ifPresent(keys::add);
        }
        return keys;
    }

    /** The key of the note for a value that a rule rounded up or capped. */
    static Optional<String> limitNote(int han, int fu, Rules rules) {
        if (han >= Limit.YAKUMAN.han()) {
            return Optional.of(rules.has(Rule.COUNTED_YAKUMAN) ? "note.counted-yakuman" : "note.capped");
        }
        boolean roundedUp = !Value.of(han, fu, rules).equals(Value.of(han, fu, rules.with(Rule.KIRIAGE, false)));
        return roundedUp ? Optional.of("note.kiriage") : Optional.empty();
    }

    Optional<Text> assumptions() {
        RiichiQuery query = hearing.query();
        Circumstances said = query.circumstances();
        Claims claims = said.claims();
        List<Text> assumed = new ArrayList<>();
        if (query.isTileAssumed()) {
            assumed.add(WORDS.say("assumed.tile", Names.of(query.tile())));
        }
        if (!claims.has(Claim.RON) && !claims.has(Claim.TSUMO)) {
            assumed.add(Text.of(hearing.situation().isTsumo() ? "tsumo" : "ron"));
        }
        if (said.seat().isEmpty() && !claims.has(Claim.DEALER)) {
            assumed.add(WORDS.say("assumed.seat", Names.of(hearing.situation().seat())));
        }
        if (said.round().isEmpty()) {
            assumed.add(WORDS.say("assumed.round", Names.of(hearing.situation().round())));
        }
        List<Text> absent = absent(query);
        if (!absent.isEmpty()) {
            assumed.add(WORDS.say("assumed.none", Text.or(absent)));
        }
        hearing.choice().assumption().ifPresent(assumed::add);
        return assumed.isEmpty() ? Optional.empty() : Optional.of(WORDS.say("assumed", Text.join("; ", assumed)));
    }

    private static List<Text> absent(RiichiQuery query) {
        Circumstances said = query.circumstances();
        Table table = query.table();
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
