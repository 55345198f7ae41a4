package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.payment.Alternatives;
import dev.arbitro.game.mahjong.payment.TableButtons;
import dev.arbitro.game.mahjong.payment.WinPrice;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.riichi.Furiten;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.wording.Choice;
import dev.arbitro.game.mahjong.wording.Doubt;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A query with its verdict, from which a reply can ask what would happen if one thing were different. */
record ScoredQuery(RiichiQuery query, Verdict verdict) {

    static ScoredQuery of(RiichiQuery query) {
        return new ScoredQuery(query, Scorer.judge(query.win(), query.table().rules()));
    }

    /** The query that a button with this word of {@link ButtonChanges} leads to, unless it would be a contradiction. */
    Optional<ScoredQuery> after(String change) {
        return ButtonChanges.apply(query, change).map(ScoredQuery::of);
    }

    boolean winsAfter(String change) {
        return after(change)
                .filter(changed ->
                        changed.total() > 0 && changed.discardedWaits().isEmpty())
                .isPresent();
    }

    /** The choice of a button's change, as a repair. It leaves out the {@code unused:} words, which only buttons need. */
    Fix repair(Action button) {
        RiichiQuery changed = ButtonChanges.apply(query, button.change()).orElseThrow();
        return Fix.choice(
                button.label(),
                changed.with(changed.table().pinned())
                        .with(changed.said().withoutUnused())
                        .line());
    }

    /** The assumptions that decide whether the hand wins, or what it pays. */
    List<Doubt> doubts() {
        Doubt.Finder finder = new Doubt.Finder(
                WORDS, total(), this::totalAfter, (total, alike) -> Alternatives.outcome(total, alike.phrase()));
        List<Wind> winds = query.table().players().seats();
        // That the dealer is paid more goes without saying, so only the other seats are compared.
        List<Wind> seats = query.said().isSeatAssumed() ? winds.subList(1, winds.size()) : List.of();
        return Stream.of(
                        query.presentation().hasBareTenhou() ? Stream.of(aboutTenhou()) : Stream.<Doubt>empty(),
                        finder.about(
                                tiles -> Choice.tiles(ButtonChanges.WIN, tiles),
                                query.tiles().tile(),
                                query.possibleWinningTiles()),
                        finder.about(Choice::seats, situation().seat(), seats),
                        finder.about(
                                Choice::rounds,
                                situation().round(),
                                query.said().round().isEmpty() ? winds : List.of()))
                .flatMap(doubts -> doubts)
                .toList();
    }

    private Doubt aboutTenhou() {
        int total = totalAfter(ButtonChanges.TENHOU_AS_RULES);
        return new Doubt(
                WORDS.say("doubt.tenhou.assumed"),
                WORDS.say(total == 0 ? "doubt.tenhou.no-yaku" : "doubt.tenhou", total),
                List.of(TableButtons.of(ButtonChanges.TENHOU_AS_RULES)));
    }

    /** A change that the other words rule out, or that makes the ron furiten, changes nothing. */
    private int totalAfter(String change) {
        return after(change)
                .filter(changed -> changed.discardedWaits().isEmpty())
                .orElse(this)
                .total();
    }

    Optional<Text> underOtherRules() {
        return Alternatives.otherRules(
                query.table(), table -> of(query.with(table)).total());
    }

    /** The waits among the winner's discards that forbid this win. None for a tsumo. */
    List<Tile> discardedWaits() {
        List<Tile> discards = query.said().discards();
        return discards.isEmpty() || situation().isTsumo()
                ? List.of()
                : Furiten.discardedWaits(query.tiles().hand(), discards);
    }

    int doraCount() {
        TileCounts held =
                situation().withKita(TileCounts.of(query.tiles().full().tiles()));
        return situation().dora().countIn(held, query.table().players());
    }

    Situation situation() {
        return query.said().situation();
    }

    private int total() {
        return WinPrice.totalOf(verdict, situation(), query.table());
    }
}
