package dev.arbitro.game.mahjong.rules.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.mahjong.rules.Wind;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.hk.HkSheet;
import dev.arbitro.game.mahjong.rules.mcr.McrRules;
import dev.arbitro.game.mahjong.rules.mcr.McrSheet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
    private static final SheetRules MCR = new McrSheet(McrRules.GREEN_BOOK);
    private static final Sheet NEW = new Sheet(List.of(0, 0, 0, 0), 0, Set.of(), false);
    private static final SheetRules HK =
            new HkSheet(new HkRules(3, 10, HkRules.Spice.HALF, HkRules.Payer.DISCARDER, false));
    private static final OptionalInt NONE = OptionalInt.empty();
    private static final Play DRAW = new Play.Drawn();

    private static Play ron(int winner, int discarder, int points) {
        return new Play.Won(winner, OptionalInt.of(discarder), points, NONE);
    }

    private static Sheet after(SheetRules rules, Play... plays) {
        Sheet sheet = NEW;
        for (Play play : plays) {
            sheet = rules.after(sheet, play);
        }
        return sheet;
    }

    @Test
    void mcrHasSixteenDealersWhoChangeChairsBetweenRounds() {
        StringBuilder dealers = new StringBuilder();
        for (Sheet sheet = NEW; !sheet.over(); sheet = MCR.after(sheet, DRAW)) {
            dealers.append("ABCD".charAt(MCR.dealer(sheet)));
            assertThat(MCR.seat(sheet, MCR.dealer(sheet))).isEqualTo(Wind.EAST);
        }
        assertThat(dealers).hasToString("ABCD" + "BADC" + "CDBA" + "DCAB");
        assertThat(MCR.seat(after(MCR, DRAW), 0)).isEqualTo(Wind.NORTH);
    }

    @Test
    void inMcrEveryLoserPaysEightAndTheDealPassesEvenFromAWinner() {
        Sheet sheet = after(MCR, ron(0, 2, 12), new Play.Won(3, NONE, 10, NONE));
        assertThat(sheet.scores()).containsExactly(36 - 18, -8 - 18, -20 - 18, -8 + 54);
        assertThat(sheet.handOfRound()).isEqualTo(3);
    }

    @Test
    void anMcrHandGoesOnAfterAFalseWinWithoutItsCaller() {
        Sheet sheet = after(MCR, new Play.FalseWin(1, NONE), new Play.Penalty(2, 5));
        assertThat(sheet).isEqualTo(new Sheet(List.of(10, -30, 5, 10), 0, Set.of(1), false));
        assertThat(MCR.after(sheet, DRAW).barred()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "9 1 5 -15, 4.0 1.0 2.0 0.0",
        "5 5 0 -10, 3.0 3.0 1.0 0.0",
        "9 0 0 -9,  4.0 1.5 1.5 0.0",
        "1 1 1 -3,  2.33 2.33 2.33 0.0",
        "0 0 0 0,   1.75 1.75 1.75 1.75"
    })
    void levelPlayersShareTablePoints(String scores, String points) {
        Sheet sheet =
                NEW.plus(Stream.of(scores.split(" ")).map(Integer::valueOf).toList());
        assertThat(MCR.results(sheet))
                .isEqualTo(Stream.of(points.split(" ")).map(Double::valueOf).toList());
    }

    @Test
    void aHongKongDealerStaysUntilAnotherWins() {
        Sheet sheet = after(HK, ron(0, 1, 3), DRAW, new Play.FalseWin(2, NONE));
        assertThat(sheet.scores()).containsExactly(32 + 768, -32 + 768, -2304, 768);
        assertThat(HK.dealer(sheet)).isZero();
        assertThat(HK.dealer(HK.after(sheet, ron(3, 1, 3)))).isOne();
        assertThat(HK.after(sheet, new Play.End()).over()).isTrue();
    }

    @Test
    void aLiablePlayerPaysAllOfASelfDrawAndOfTheirOwnDiscard() {
        SheetRules shared = new HkSheet(new HkRules(3, 10, HkRules.Spice.HALF, HkRules.Payer.SHARED, false));
        OptionalInt two = OptionalInt.of(2);
        assertThat(shared.changes(new Play.Won(0, NONE, 3, two))).containsExactly(48, 0, -48, 0);
        assertThat(shared.changes(new Play.Won(0, two, 3, two))).containsExactly(32, 0, -32, 0);
        assertThat(shared.changes(new Play.Won(0, OptionalInt.of(1), 3, two))).containsExactly(32, -16, -8, -8);
    }
}
