package dev.arbitro.game.mahjong.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.query.AtTable;
import dev.arbitro.game.mahjong.query.HouseSwitch;
import dev.arbitro.game.mahjong.query.RuleChoice;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.query.TypedSituation;
import dev.arbitro.game.mahjong.reading.group.Piece;
import dev.arbitro.game.mahjong.reading.group.ShownGrammar;
import dev.arbitro.game.mahjong.reading.group.TypedTiles;
import dev.arbitro.game.mahjong.reading.group.WayGrammar;
import dev.arbitro.game.mahjong.reading.group.WinGrammar;
import dev.arbitro.game.mahjong.reading.scan.RiichiWord;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Requirement;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The parts of a win that can all be true, with what the chat or a table adds to them. Making one refuses the first fault. */
public final class CheckedWin {
    private final WinGrammar win;
    private final Optional<AtTable> at;
    private final ClaimCollector claims = new ClaimCollector();
    private final List<Refusal> faults = new ArrayList<>(0);
    private final TableOptions table;
    private final TypedSituation situation;

    public CheckedWin(WinGrammar win, Settings settings, Optional<AtTable> at) {
        this.win = win;
        this.at = at;
        Players players = players();
        Map<RiichiWord, HouseSwitch> house = HouseSwitch.allIn(settings);
        win.rules().house().forEach((rule, typed) -> house.put(rule, typed.get().orElseThrow()));
        table = new TableOptions(
                RuleChoice.of(given(win.rules().ruleSet(), AtTable::preset), settings, players),
                house,
                given(count(RiichiWord.HONBA), AtTable::honba),
                given(count(RiichiWord.STICKS), AtTable::sticks),
                players);
        Optional<Wind> seat = given(win.way().seat(), AtTable::seat);
        collectClaims(seat);
        situation = new TypedSituation(
                claims.claims(),
                seat,
                given(win.way().round(), AtTable::round),
                dora(RiichiWord.DORA),
                dora(RiichiWord.URA),
                count(RiichiWord.KITA).get().orElse(0),
                win.shown().of(RiichiWord.DISCARDS),
                win.yaku().switchedOff());
        claims.conflict().ifPresent(faults::add);
        try {
            checkCopies();
        } catch (RefusalException refused) {
            faults.add(refused.refusal());
        }
        win.way()
                .seat()
                .wordIf(wind -> !players.hasSeat(wind))
                .ifPresent(
                        word -> faults.add(TextFaults.withdrawable(CommonError.CONTRADICTION, word, "players.seat")));
        win.rules()
                .ruleSet()
                .wordIf(set -> !set.allows(players))
                .ifPresent(
                        word -> faults.add(TextFaults.withdrawable(CommonError.CONTRADICTION, word, "players.rules")));
        if (!faults.isEmpty()) {
            throw Collections.min(faults, Comparator.comparingInt(Refusal::position))
                    .toException();
        }
    }

    public WinGrammar parts() {
        return win;
    }

    public TypedTiles tiles() {
        return win.tiles();
    }

    public TableOptions table() {
        return table;
    }

    public TypedSituation situation() {
        return situation;
    }

    public boolean isAtTable() {
        return at.isPresent();
    }

    public boolean showsDetails() {
        return win.yaku().flag(RiichiWord.DETAILS).is(true);
    }

    /** The word that made a claim, which must have been made. */
    public Word wordFor(Claim claim) {
        return claims.wordFor(claim);
    }

    public boolean speaksOfRedFives() {
        return count(RiichiWord.AKA).get().isPresent()
                || !win.counts().namedRed().isEmpty();
    }

    /** The hand with the red fives that the text names, and with as many as {@code aka 2} says. */
    public Hand withRedFives(Hand typed) {
        Hand hand = typed;
        for (Map.Entry<Tile, Word> red : win.counts().namedRed().entrySet()) {
            hand = RedFives.mark(hand, situation.tilesOnTable(), allowsAnyRedFives(), red.getKey(), red.getValue());
        }
        Once<Integer> aka = count(RiichiWord.AKA);
        return aka.get().isEmpty()
                ? hand
                : RedFives.mark(
                        hand,
                        situation.tilesOnTable(),
                        allowsAnyRedFives(),
                        aka.get().orElseThrow(),
                        aka.word().orElseThrow());
    }

    /** Refuses what the words need and the whole hand lacks. A missing part stands at the end. */
    public void require(Win whole) {
        boolean isClosed = whole.hand().isClosed();
        win.way().requireOpenAs(whole.hand());
        Optional<Requirement> unmet = Requirement.unmetBy(whole);
        if (unmet.isPresent()) {
            Refusal refusal = lacking(unmet.get(), isClosed, whole.tile().kind().toString());
            boolean mayBeOtherTile = unmet.get().claim() == Claim.CHANKAN
                    && tiles().winningTile().isEmpty();
            throw (mayBeOtherTile ? refusal.withAdvice(TextFaults.WORDS.say("requirement.assumed-tile")) : refusal)
                    .toException();
        }
    }

    /** Ippatsu and ura dora imply a riichi, unless it was denied. */
    public Refusal lacking(Requirement unmet, boolean isClosed, Object... details) {
        Word word = wordFor(unmet.claim());
        boolean needsRiichi = unmet.claim() == Claim.IPPATSU || unmet.claim() == Claim.URA_DORA;
        boolean impliesRiichi = needsRiichi
                && isClosed
                && win.yaku().flag(RiichiWord.RIICHI).get().isEmpty();
        return TextFaults.of(CommonError.CONTRADICTION, word, "requirement." + Ids.of(unmet), details)
                .at(win.input().end())
                .withRepairs(
                        () -> impliesRiichi ? List.of(Fix.of(word.source() + " riichi")) : TextFaults.without(word));
    }

    private void collectClaims(Optional<Wind> seat) {
        WayGrammar way = win.way();
        win.yaku().claims().forEach(claims::add);
        given(way.tsumo(), AtTable::isTsumo)
                .ifPresent(isTsumo -> claim(isTsumo ? Claim.TSUMO : Claim.RON, way.tsumo()));
        seat.ifPresent(wind -> claim(wind == Wind.EAST ? Claim.DEALER : Claim.NON_DEALER, way.seat()));
        if (way.dealer().get().isPresent()) {
            given(way.dealer(), table -> table.seat() == Wind.EAST)
                    .ifPresent(deals -> claim(deals ? Claim.DEALER : Claim.NON_DEALER, way.dealer()));
        }
        if (at.filter(AtTable::inRiichi).isPresent()) {
            given(win.yaku().flag(RiichiWord.RIICHI), AtTable::inRiichi);
            claim(Claim.RIICHI, win.yaku().flag(RiichiWord.RIICHI));
        }
        if (count(RiichiWord.KITA).get().orElse(0) > 0) {
            claim(Claim.KITA, count(RiichiWord.KITA));
        }
        // "No ura" is true of any hand.
        if (count(RiichiWord.URA)
                .wordIf(count -> count > 0 || claims.claims().hasAny(Claims.EITHER_RIICHI))
                .isPresent()) {
            claim(Claim.URA_DORA, count(RiichiWord.URA));
        }
        for (ShownGrammar.Shown shown : win.shown().all()) {
            if (shown.kind() == RiichiWord.URA) {
                claims.add(Claim.URA_DORA, shown.word());
            }
        }
        for (Piece piece : tiles().pieces()) {
            if (piece instanceof Piece.Melded melded) {
                claims.add(melded);
            }
        }
    }

    /** What only the table says is quoted as if it had been typed last. */
    private void claim(Claim claim, Once<?> typed) {
        claims.add(claim, typed.word().orElseGet(() -> {
            String line = win.input().text() + " " + Ids.of(claim);
            return new Word(line, win.input().end() + 1, line.length());
        }));
    }

    /** Indicators add up over several words, and cannot stand beside a count. */
    private Dora dora(RiichiWord kind) {
        Once<Integer> count = count(kind);
        int indicators = 0;
        for (ShownGrammar.Shown shown : win.shown().all()) {
            indicators += shown.kind() == kind ? shown.tiles().size() : 0;
            if (shown.kind() == kind && count.word().isPresent()) {
                faults.add(contradiction(count.word().get(), shown.word()));
            } else if (indicators > Dora.MAX_INDICATORS) {
                Text reason = TextFaults.WORDS.say("dora.many", Ids.of(kind), Dora.MAX_INDICATORS);
                faults.add(Refusal.of(CommonError.BAD_OPTION, shown.word().position(), reason));
            }
        }
        boolean isCounted = count.get().isPresent()
                && (kind == RiichiWord.DORA || claims.claims().has(Claim.URA_DORA));
        return isCounted
                ? new Dora.Counted(count.get().orElseThrow())
                : new Dora.Indicated(win.shown().of(kind));
    }

    private void checkCopies() {
        CopyLimit limit = new CopyLimit(allowsAnyRedFives(), table.players());
        limit.take(tiles());
        win.shown().all().forEach(shown -> limit.take(shown.tiles(), shown.word()));
        count(RiichiWord.KITA)
                .word()
                .ifPresent(word -> limit.take(Collections.nCopies(situation.kita(), Tile.NORTH), word));
    }

    /** Only a game of three has kita. */
    private Players players() {
        Once<Integer> typed = count(RiichiWord.PLAYERS);
        Optional<Players> said = given(typed, table -> table.players().count()).flatMap(Players::of);
        Optional<Word> kita = count(RiichiWord.KITA).word();
        if (kita.isPresent() && said.equals(Optional.of(Players.FOUR))) {
            faults.add(typed.word()
                    .map(word -> contradiction(word, kita.get()))
                    .orElseGet(() -> TextFaults.notAtTable(kita.get())));
        }
        return said.orElse(kita.isPresent() ? Players.THREE : Players.FOUR);
    }

    /** What the table knows, or else what was typed. */
    private <T> Optional<T> given(Once<T> typed, Function<AtTable, T> fact) {
        Optional<T> known = at.map(fact);
        if (known.isPresent() && typed.get().isPresent() && !known.equals(typed.get())) {
            faults.add(TextFaults.notAtTable(typed.word().orElseThrow()));
        }
        return known.isPresent() ? known : typed.get();
    }

    private boolean allowsAnyRedFives() {
        return table.house().get(RiichiWord.AKA) == HouseSwitch.ANY;
    }

    private Once<Integer> count(RiichiWord word) {
        return win.counts().of(word);
    }

    private static Refusal contradiction(Word one, Word other) {
        return one.position() < other.position()
                ? Options.contradiction(one, other)
                : Options.contradiction(other, one);
    }
}
