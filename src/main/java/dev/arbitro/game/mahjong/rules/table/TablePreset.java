package dev.arbitro.game.mahjong.rules.table;

import static dev.arbitro.game.mahjong.rules.table.TableRule.ABORTS;
import static dev.arbitro.game.mahjong.rules.table.TableRule.BANKRUPTCY;
import static dev.arbitro.game.mahjong.rules.table.TableRule.COUNTERS_FOR_EVERY_WINNER;
import static dev.arbitro.game.mahjong.rules.table.TableRule.HONBA_FOLLOWS_OTHER_YAKUMAN;
import static dev.arbitro.game.mahjong.rules.table.TableRule.LEFTOVER_STICKS_TO_FIRST;
import static dev.arbitro.game.mahjong.rules.table.TableRule.LIABILITY_COVERS_ALL;
import static dev.arbitro.game.mahjong.rules.table.TableRule.LIABILITY_FOR_FOUR_KANS;
import static dev.arbitro.game.mahjong.rules.table.TableRule.LIABLE_PAYS_HONBA_ON_RON;
import static dev.arbitro.game.mahjong.rules.table.TableRule.MULTIPLE_RON;
import static dev.arbitro.game.mahjong.rules.table.TableRule.NAGASHI;
import static dev.arbitro.game.mahjong.rules.table.TableRule.PLAYS_TO_TARGET;
import static dev.arbitro.game.mahjong.rules.table.TableRule.REMAINDER_BY_SEAT;
import static dev.arbitro.game.mahjong.rules.table.TableRule.SHARED_PLACES;
import static dev.arbitro.game.mahjong.rules.table.TableRule.TRIPLE_RON_ABORTS;

import dev.arbitro.game.mahjong.rules.riichi.RulePreset;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What each rule set says about a whole game. docs/scorekeeping.md has the same as a table. */
@SuppressWarnings("ImmutableEnumChecker") // Its fields are unmodifiable collections of records and enums.
public enum TablePreset {
    TENHOU(
            List.of(
                    new Stakes(25_000, 30_000, 30_000, Uma.inThousands(20, 10, -10, -20)),
                    new Stakes(35_000, 40_000, 40_000, Uma.inThousands(20, 0, -20))),
            ChomboPenalty.REVERSE_MANGAN,
            MULTIPLE_RON,
            TRIPLE_RON_ABORTS,
            ABORTS,
            NAGASHI,
            LIABILITY_COVERS_ALL,
            LIABLE_PAYS_HONBA_ON_RON,
            BANKRUPTCY,
            PLAYS_TO_TARGET,
            LEFTOVER_STICKS_TO_FIRST),
    MAJSOUL(
            List.of(
                    new Stakes(25_000, 25_000, 30_000, Uma.inThousands(15, 5, -5, -15)),
                    new Stakes(35_000, 35_000, 40_000, Uma.inThousands(15, 0, -15))),
            ChomboPenalty.REVERSE_MANGAN,
            MULTIPLE_RON,
            ABORTS,
            NAGASHI,
            LIABLE_PAYS_HONBA_ON_RON,
            BANKRUPTCY,
            PLAYS_TO_TARGET,
            LEFTOVER_STICKS_TO_FIRST),
    EMA(
            List.of(new Stakes(30_000, 30_000, 30_000, Uma.inThousands(15, 5, -5, -15))),
            new ChomboPenalty(20_000),
            SHARED_PLACES,
            MULTIPLE_RON,
            COUNTERS_FOR_EVERY_WINNER,
            LEFTOVER_STICKS_TO_FIRST),
    WRC(
            List.of(new Stakes(30_000, 30_000, 30_000, Uma.inThousands(15, 5, -5, -15))),
            new ChomboPenalty(30_000),
            SHARED_PLACES,
            LIABILITY_FOR_FOUR_KANS,
            HONBA_FOLLOWS_OTHER_YAKUMAN),
    MLEAGUE(
            List.of(new Stakes(25_000, 30_000, 30_000, Uma.inThousands(30, 10, -10, -30))),
            new ChomboPenalty(20_000),
            SHARED_PLACES,
            REMAINDER_BY_SEAT,
            LIABILITY_FOR_FOUR_KANS,
            LIABLE_PAYS_HONBA_ON_RON,
            LEFTOVER_STICKS_TO_FIRST);

    private final List<Stakes> stakes;
    private final ChomboPenalty chombo;
    private final Set<TableRule> rules;

    TablePreset(List<Stakes> stakes, ChomboPenalty chombo, TableRule... rules) {
        this.stakes = stakes;
        this.chombo = chombo;
        this.rules = Set.of(rules);
    }

    public static TablePreset of(RulePreset preset) {
        return valueOf(preset.name());
    }

    /** Empty if the rule set has no game for so many players. */
    public Optional<Stakes> stakesFor(int players) {
        return stakes.stream()
                .filter(candidate -> candidate.players() == players)
                .findAny();
    }

    public ChomboPenalty chombo() {
        return chombo;
    }

    public boolean has(TableRule rule) {
        return rules.contains(rule);
    }
}
