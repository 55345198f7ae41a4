package dev.arbitro.game.poker.rules;

import static java.util.Objects.requireNonNull;

import dev.arbitro.game.poker.rules.showdown.Player;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cards and players for tests, in English notation. */
public final class Cards {
    private static final Map<String, Card> BY_NAME =
            Deck.FULL.cards().stream().collect(Collectors.toMap(Card::toString, card -> card));

    private Cards() {}

    public static List<Card> cards(String text) {
        return Pattern.compile("\\S\\S")
                .matcher(text)
                .results()
                .map(card -> requireNonNull(BY_NAME.get(card.group())))
                .toList();
    }

    public static String text(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    public static String ranks(List<Card> cards) {
        return cards.stream().map(card -> String.valueOf(card.rank().letter())).collect(Collectors.joining());
    }

    /** Players named A, B, C and so on, each written {@code AsKs}, {@code AsKs:100} or {@code fold:100}. */
    public static List<Player> players(String text) {
        List<Player> players = new ArrayList<>();
        for (String player : text.split(" ", -1)) {
            String[] parts = player.split(":", -1);
            players.add(new Player(
                    Character.toString('A' + players.size()),
                    parts[0].equals("fold") ? List.of() : cards(parts[0]),
                    money(parts.length > 1 ? parts[1] : "0")));
        }
        return players;
    }

    public static Money money(String amount) {
        return new Money(new BigDecimal(amount).movePointRight(2).longValueExact());
    }

    public static void everyPick(List<Card> cards, int size, Consumer<List<Card>> action) {
        pick(cards, size, new ArrayList<>(), action);
    }

    private static void pick(List<Card> cards, int size, List<Card> picked, Consumer<List<Card>> action) {
        if (picked.size() == size) {
            action.accept(picked);
            return;
        }
        for (int i = 0; i < cards.size(); i++) {
            picked.add(cards.get(i));
            pick(cards.subList(i + 1, cards.size()), size, picked, action);
            picked.remove(picked.size() - 1);
        }
    }
}
