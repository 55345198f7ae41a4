package dev.arbitro.game.poker.showdown;

import static dev.arbitro.game.poker.showdown.ShowdownWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Action;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.TableMoney;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.wording.MoneyFormat;
import dev.arbitro.game.poker.wording.PlayerNames;
import java.util.List;
import java.util.Optional;

/** What is said of pots whether or not anybody has shown. */
final class PotWords {
    /** The change that takes {@code pot:} out of a line. */
    static final String NO_DEAD_MONEY = "pot:0";

    private PotWords() {}

    /** The main pot is number 0. */
    static Text name(int number, Pots pots) {
        int count = pots.all().size();
        return number > 0
                ? WORDS.say(count == 2 ? "pot.side" : "pot.side.numbered", number)
                : WORDS.say(count == 1 ? "pot.only" : "pot.main");
    }

    static Optional<Text> uncalled(Pots pots, MoneyFormat format, PlayerNames players) {
        return pots.uncalled().map(back -> players.say(WORDS, "pot.uncalled", back.player(), format.of(back.chips())));
    }

    /** Asks whether a {@code pot:} that equals the sum of the stakes was meant as their total. */
    static Optional<Text> totalQuestion(TableMoney money, List<Player> players) {
        Money pot = money.deadMoney();
        return money.mayBeTotal(players)
                ? Optional.of(WORDS.say(
                        "pot.total", money.format().of(pot), money.format().of(pot.times(2))))
                : Optional.empty();
    }

    /** The answer to {@link #totalQuestion}, where that is asked. */
    static List<Action> totalButton(TableMoney money, List<Player> players) {
        return money.mayBeTotal(players) ? List.of(new Action(WORDS.say("button.total"), NO_DEAD_MONEY)) : List.of();
    }

    static void write(Json json, Pots pots) {
        json.objects(
                "pots",
                pots.all(),
                pot -> json.field("amount", pot.chips().decimal())
                        .field(
                                "players",
                                pot.players().stream().map(Player::name).toList()));
        json.object(
                "returned",
                () -> pots.uncalled()
                        .ifPresent(back ->
                                json.field(back.player().name(), back.chips().decimal())));
    }
}
