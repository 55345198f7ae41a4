package dev.arbitro.game.poker.reading.query;

import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.List;

/**
 * What a table says about money, apart from the players' stakes.
 *
 * @param deadMoney the chips of {@code pot:}
 * @param chip the smallest, in which pots are split
 * @param isChipChosen whether the text or the chat's setting gave it
 */
public record TableMoney(Money deadMoney, Money chip, boolean isChipChosen, MoneyFormat format) {

    /** Whether {@code pot:} equals the sum of the stakes, and so may have been meant as their total. */
    public boolean mayBeTotal(List<Player> players) {
        return deadMoney.isPositive()
                && deadMoney.equals(
                        Money.sum(players.stream().map(Player::stake).toList()));
    }
}
