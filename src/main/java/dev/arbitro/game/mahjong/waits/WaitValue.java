package dev.arbitro.game.mahjong.waits;

import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.query.TableOptions;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import dev.arbitro.game.mahjong.rules.riichi.Scorer;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Verdict;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.Optional;

/** All that the winner would collect on one wait, furiten aside: 0 where it has no yaku. */
record WaitValue(Tile tile, int ron, int tsumo) {
    private static final String BUTTON = "wait:";

    static WaitValue of(WaitsQuery query, RulePreset set, Tile tile) {
        return new WaitValue(tile, total(query, set, tile, false), total(query, set, tile, true));
    }

    private static int total(WaitsQuery query, RulePreset set, Tile tile, boolean tsumo) {
        Situation situation = query.wonOn(tile, tsumo).situation();
        TableOptions table = query.table();
        Verdict verdict = Scorer.judge(new Win(query.hand(), tile, situation), table.rules(set));
        return verdict instanceof Verdict.Score score
                ? table.total(table.payment(score.value(), situation.isDealer(), tsumo))
                : 0;
    }

    boolean wins() {
        return ron > 0 || tsumo > 0;
    }

    /** It scores the win with {@code /riichi}. */
    Action button() {
        return new Action(Text.of("+" + tile), BUTTON + tile);
    }

    /** The line that a {@link #button} leads to: a ron, unless the words say tsumo or only a tsumo wins. */
    static Optional<String> lineOfButton(WaitsQuery query, RulePreset set, String change) {
        return Tile.KINDS.stream()
                .filter(tile -> change.equals(BUTTON + tile))
                .findAny()
                .map(tile -> {
                    WaitValue value = of(query, set, tile);
                    boolean canRon = value.ron > 0 && query.discardedWaits().isEmpty();
                    boolean tsumo = query.said().situation().isTsumo() || (!canRon && value.tsumo > 0);
                    return "/riichi " + query.winOn(tile, tsumo);
                });
    }
}
