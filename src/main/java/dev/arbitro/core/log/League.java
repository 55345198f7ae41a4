package dev.arbitro.core.log;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;

/**
 * A game's part in {@code /standings}: one table of players.
 *
 * @param id its word in the command and in JSON. It is stored, so it is never renamed
 * @param words has {@code league.ID}, its title
 * @param isForMoney whether it adds up nights and money, and not games and places
 */
public record League(String id, Bundle words, boolean isForMoney, AmountWording amounts) {

    /** Writes a {@link FinalScore#amount}, or a sum of them, with its sign. */
    @FunctionalInterface
    public interface AmountWording {
        Text signed(long amount, String currency);
    }

    /** For results in points. */
    public League(String id, Bundle words) {
        this(id, words, false, (amount, currency) -> Thousandths.signed(amount));
    }

    public static League ofMoney(String id, Bundle words, AmountWording amounts) {
        return new League(id, words, true, amounts);
    }

    public Text title() {
        return words.say("league." + id);
    }
}
