package dev.arbitro.core.log;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;
import java.util.Map;
import java.util.Optional;

/**
 * A game's part in {@code /standings}: one table of players.
 *
 * @param id its word in the command and in JSON. It is stored, so it is never renamed
 * @param words has {@code league.ID}, its title
 *
 */
public record League(
        String id, Bundle words, Unit unit, AmountWording amounts, HandCounter counter, RemovalCheck removal) {

    /** What it adds up. */
    public enum Unit {
        POINTS,
        /** They follow from the places alone, so the sum of the scores parts those who are level. */
        TABLE_POINTS,
        /** Its games are called nights. */
        MONEY
    }

    /** Writes a {@link FinalScore#amount}, or a sum of them, with its sign. */
    @FunctionalInterface
    public interface AmountWording {
        Text signed(long amount, String currency);
    }

    /** Says how one seat fared in a game's hands. A game that was not kept hand by hand has none. */
    @FunctionalInterface
    public interface HandCounter {
        HandCounter NONE = (game, seat) -> new Hands(0, Map.of());

        Hands count(LoggedGame game, int seat);
    }

    /** Says why a game cannot be removed yet, if other games depend on it. */
    @FunctionalInterface
    public interface RemovalCheck {
        RemovalCheck NONE = (game, log) -> Optional.empty();

        Optional<Text> obstacle(LoggedGame game, GameLog log);
    }

    /** Some hands, and in how many each event happened, by its JSON key. The league's words have {@code rate.KEY}. */
    public record Hands(int count, Map<String, Integer> events) {}

    /** For results in points. */
    public League(String id, Bundle words) {
        this(
                id,
                words,
                Unit.POINTS,
                (amount, currency) -> Thousandths.signed(amount),
                HandCounter.NONE,
                RemovalCheck.NONE);
    }

    public static League ofMoney(String id, Bundle words, AmountWording amounts, RemovalCheck removal) {
        return new League(id, words, Unit.MONEY, amounts, HandCounter.NONE, removal);
    }

    public League counting(HandCounter own) {
        return new League(id, words, unit, amounts, own, removal);
    }

    public boolean isForMoney() {
        return unit == Unit.MONEY;
    }

    public Text title() {
        return words.say("league." + id);
    }
}
