package dev.arbitro.game.poker.money;

import static dev.arbitro.game.poker.money.MoneyWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.ScoreError;
import dev.arbitro.core.log.Participant;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.wording.MoneyFormat;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Words an amount for each player. */
public final class Balances {
    /** More names than this would hide the sentence around them. */
    public static final int MAX_NAMED = 8;

    /** A longer line could be cut by a platform. */
    private static final int PLAYERS_PER_LINE = 20;

    private static final int MAX_SHOWN_LENGTH = 200;

    private Balances() {}

    /** The biggest winner first. */
    public static List<Text> lines(List<Participant> players, List<Money> nets, MoneyFormat money) {
        return inLines(IntStream.range(0, players.size())
                .boxed()
                .sorted(Comparator.comparing(nets::get, Comparator.reverseOrder()))
                .map(seat -> item(players.get(seat), money.signed(nets.get(seat))))
                .toList());
    }

    public static Text names(List<Participant> players) {
        return players.size() > MAX_NAMED
                ? WORDS.say("players", players.size())
                : Text.and(players.stream().map(Participant::shown).toList());
    }

    public static Text item(Participant player, Text amount) {
        return Text.concat(player.shown(), Text.of(" "), amount);
    }

    public static List<Text> inLines(List<Text> items) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + PLAYERS_PER_LINE)
                .mapToObj(from ->
                        Text.join(" · ", items.subList(from, Math.min(items.size(), from + PLAYERS_PER_LINE))))
                .toList();
    }

    /** Ends the reply in its line, which a correction needs, unless that would push the ruling off a phone's screen. */
    public static Reply withLine(Reply.Builder reply, String line) {
        return (line.length() <= MAX_SHOWN_LENGTH && PlayerText.isSafe(line) ? reply.commandLine(line) : reply).build();
    }

    public static void write(Json json, String field, List<Participant> players, List<Money> amounts) {
        json.object(
                field,
                () -> IntStream.range(0, players.size())
                        .forEach(seat -> json.field(
                                players.get(seat).name(), amounts.get(seat).decimal())));
    }

    /** Says by how much the books are off. The difference is all that came out, less all that went in. */
    public static Text imbalance(Money difference, MoneyFormat money) {
        return WORDS.say(difference.isPositive() ? "unbalanced.over" : "unbalanced.short", money.of(difference.abs()));
    }

    /** Says what {@code spread} would do. */
    public static Text spreadAdvice(Money difference) {
        return WORDS.say(difference.isPositive() ? "unbalanced.winners" : "unbalanced.losers");
    }

    public static Text spreadButton() {
        return WORDS.say("button.spread");
    }

    /** Refuses books that do not balance. */
    public static Refusal unbalanced(Money difference, MoneyFormat money) {
        return Refusal.of(ScoreError.UNBALANCED, 0, imbalance(difference, money))
                .withFields(json -> json.field("difference", difference.decimal()));
    }
}
