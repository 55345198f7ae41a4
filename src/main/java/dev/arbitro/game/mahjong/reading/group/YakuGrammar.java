package dev.arbitro.game.mahjong.reading.group;

import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.query.TypedSituation.SwitchedOff;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.reading.scan.YakuName;
import dev.arbitro.game.mahjong.reading.scan.tiles.HandWord;
import dev.arbitro.game.mahjong.reading.scan.tiles.Tiles;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.HanSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes the conditions of a win, such as {@code riichi} and {@code haitei}, and the yaku that the player names. */
public final class YakuGrammar {
    private final Terms terms;
    private final Map<RiichiWord, Once<Boolean>> flags = new EnumMap<>(RiichiWord.class);
    private final Map<Claim, Word> claims = new EnumMap<>(Claim.class);
    private final Map<HanSource, Word> named = new LinkedHashMap<>();
    private SwitchedOff switchedOff = SwitchedOff.NONE;

    YakuGrammar(Terms terms) {
        this.terms = terms;
    }

    /** Whether a condition, or {@code DETAILS}, was said or denied. A double riichi is a riichi too. */
    public Once<Boolean> flag(RiichiWord word) {
        return flags.computeIfAbsent(word, absent -> new Once<>());
    }

    public Map<Claim, Word> claims() {
        return claims;
    }

    /** In the order typed, without the conditions. */
    public Map<HanSource, Word> named() {
        return named;
    }

    public SwitchedOff switchedOff() {
        return switchedOff;
    }

    /** Takes the condition at the cursor as said or denied. The phrase began at {@code first}. */
    boolean condition(Term first, boolean isSaid) {
        return condition(first, terms.peek().as(RiichiWord.class).orElse(RiichiWord.ANY), isSaid);
    }

    boolean condition(Term first, RiichiWord typed, boolean isSaid) {
        RiichiWord word = typed == RiichiWord.DAMA ? RiichiWord.RIICHI : typed;
        if (word.claim().isEmpty() && word != RiichiWord.DETAILS) {
            return false;
        }
        terms.take();
        Word phrase = terms.since(first);
        boolean holds = isSaid != (typed == RiichiWord.DAMA);
        RiichiWord topic = word == RiichiWord.DOUBLE_RIICHI && holds ? RiichiWord.RIICHI : word;
        terms.says(topic, phrase);
        if (word == RiichiWord.RIICHI && !holds) {
            terms.says(RiichiWord.IPPATSU, phrase);
            terms.says(RiichiWord.URA, phrase);
        }
        flag(topic).set(holds, phrase);
        flag(word).set(holds, phrase);
        word.claim().filter(claim -> holds).ifPresent(claim -> claims.putIfAbsent(claim, phrase));
        return true;
    }

    /** Notes the yaku that a term names, if any. */
    boolean name(Term term) {
        Optional<YakuName> name = term.as(YakuName.class);
        name.ifPresent(found -> {
            named.putIfAbsent(found.yaku(), term.word());
            terms.says(found, term.word());
        });
        return name.isPresent();
    }

    /** {@code unused:riichi,seat:W,ura:2}. Only Arbitro writes this list, and with no spaces. */
    boolean takeSwitchedOff() {
        if (!terms.peek().is(RiichiWord.UNUSED) || !terms.peek().isKey()) {
            return false;
        }
        Term first = terms.take();
        do {
            switchedOff = withItem(terms.take())
                    .orElseThrow(() -> Options.unknown(terms.since(first)).toException());
        } while (terms.peek().touches(terms.peek(1)) && terms.take(Common.COMMA));
        return true;
    }

    private Optional<SwitchedOff> withItem(Term item) {
        Claims off = switchedOff.claims();
        if (item.is(HandWord.SEAT)) {
            return terms.take(Tiles.class)
                    .flatMap(Tiles::wind)
                    .map(wind -> new SwitchedOff(off, Optional.of(wind), switchedOff.ura()));
        }
        if (item.is(RiichiWord.URA)) {
            List<Tile> tiles = new ArrayList<>();
            while (terms.peek().is(Tiles.class)
                    && (tiles.isEmpty() || terms.previous().touches(terms.peek()))) {
                tiles.addAll(terms.take(Tiles.class).orElseThrow().tiles());
            }
            int count = tiles.isEmpty() ? terms.take().count() : 0;
            Dora ura = tiles.isEmpty() ? new Dora.Counted(count) : new Dora.Indicated(tiles);
            return Optional.of(new SwitchedOff(off.with(Claim.URA_DORA), switchedOff.seat(), ura))
                    .filter(words -> RiichiWord.URA.takes(count));
        }
        return item.as(RiichiWord.class)
                .flatMap(RiichiWord::claim)
                .map(claim -> new SwitchedOff(off.with(claim), switchedOff.seat(), switchedOff.ura()));
    }
}
