package dev.arbitro.game.poker.book;

import static dev.arbitro.game.poker.book.BookWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.Topic;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardSettings;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.odds.Chance;
import dev.arbitro.game.poker.rules.odds.Deal;
import dev.arbitro.game.poker.rules.odds.Odds;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.CardNames;
import dev.arbitro.game.poker.wording.HandNames;
import dev.arbitro.game.poker.wording.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A deal that shows a topic. Its picture is judged by the game's own rules. */
record Example(PokerRules rules, List<Card> board, List<Player> players) {

    private static final List<String> NAMES = List.of("Anna", "Bruno", "Carla");
    private static final Map<String, Card> CARDS = Stream.concat(
                    Deck.FULL.cards().stream(), Card.JOKERS.stream().limit(1))
            .collect(Collectors.toMap(Card::toString, card -> card));

    /** Whose deck a question about poker all'italiana is assumed to mean. */
    static final int USUAL_TABLE = 4;

    /** The cards are in English notation, and a hand may be followed by a colon and its chips. */
    static Example of(Variant variant, String board, String... hands) {
        List<Player> players = new ArrayList<>();
        for (String hand : hands) {
            String[] parts = hand.split(":", -1);
            long chips = parts.length > 1 ? Long.parseLong(parts[1]) : 0;
            players.add(new Player(NAMES.get(players.size()), cards(parts[0]), Money.ONE.times(chips)));
        }
        return new Example(variant.forTableOf(USUAL_TABLE), cards(board), players);
    }

    static List<Card> cards(String text) {
        return IntStream.range(0, text.length() / 2)
                .mapToObj(index -> requireNonNull(CARDS.get(text.substring(2 * index, 2 * index + 2))))
                .toList();
    }

    /** Each player's hand with the winners marked, and the line that settles it. */
    Topic.Page showdown() {
        List<Hand> hands = players.stream().map(this::handOf).toList();
        List<Hand> best = rules.ranking().best(hands, hand -> hand);
        return page(
                "/showdown",
                players.stream()
                        .map(player -> row(player, describe(player), best.contains(handOf(player))))
                        .toList());
    }

    /** The players' rows and then some more, and the line that counts the boards to come. */
    Topic.Page odds(ExamplePicture.Row... more) {
        Odds odds = Odds.of(deal());
        List<ExamplePicture.Row> rows = new ArrayList<>();
        for (int seat = 0; seat < players.size(); seat++) {
            Chance chance = odds.chances().get(seat);
            Text equity = WORDS.say("picture.equity", Percent.of(chance.shares(), odds.allShares()));
            Player player = players.get(seat);
            rows.add(new ExamplePicture.Row(caption(player, equity), player.cards(), player.cards(), false));
        }
        rows.addAll(List.of(more));
        return page("/odds", rows);
    }

    /** The next cards that put the first player ahead of the second. */
    List<Card> outs() {
        return deal().remainingCards().stream()
                .filter(card -> {
                    Example next = new Example(
                            rules,
                            Stream.concat(board.stream(), Stream.of(card)).toList(),
                            players);
                    return rules.ranking().beats(next.handOf(players.get(0)), next.handOf(players.get(1)));
                })
                .toList();
    }

    /** The cards that make the hand come first. None is below an eight, so every deck has them. */
    static List<Card> ofCategory(Category category) {
        return cards(
                switch (category) {
                    case HIGH_CARD -> "AsQdJc9h8s";
                    case PAIR -> "JhJsAd9c8h";
                    case TWO_PAIR -> "KhKc9d9sQh";
                    case THREE_OF_A_KIND -> "QhQdQsAc8d";
                    case STRAIGHT -> "KdQsJhTc9d";
                    case FLUSH -> "AcQcJc9c8c";
                    case FULL_HOUSE -> "ThTdTs8c8h";
                    case FOUR_OF_A_KIND -> "9h9d9c9sKd";
                    case STRAIGHT_FLUSH -> "KsQsJsTs9s";
                    case ROYAL_FLUSH -> "AhKhQhJhTh";
                    case FIVE_OF_A_KIND -> "KhKdKcKsJk";
                });
    }

    private Deal deal() {
        return new Deal(rules, players, board, List.of());
    }

    private Hand handOf(Player player) {
        return rules.hand(player.cards(), board);
    }

    private Text describe(Player player) {
        Text high = HandNames.in(rules).name(handOf(player));
        return rules.lowHalf(player.cards(), board)
                .map(low -> WORDS.say("picture.low", CardNames.ranks(low)))
                .orElse(high);
    }

    private ExamplePicture.Row row(Player player, Text description, boolean hasBestHigh) {
        Optional<Hand> low = rules.lowHalf(player.cards(), board);
        List<Card> playing = low.map(Hand::cards).orElse(handOf(player).cards());
        return new ExamplePicture.Row(
                caption(player, description), player.cards(), playing, hasBestHigh || low.isPresent());
    }

    private static Text caption(Player player, Text description) {
        String chips = player.stake().isPositive() ? " (" + player.stake() + ")" : "";
        return Text.concat(Text.of(player.name() + chips + ": "), description);
    }

    private Topic.Page page(String command, List<ExamplePicture.Row> rows) {
        Text altText =
                Text.join(". ", rows.stream().map(ExamplePicture.Row::caption).toList());
        return Topic.Page.of(altText, new ExamplePicture(board, rows)).withExample(line(command));
    }

    private String line(String command) {
        StringJoiner line = new StringJoiner(" ").add(command).add(CardSettings.textOf(rules));
        if (!board.isEmpty()) {
            line.add("board:" + CardNames.typed(board));
        }
        for (Player player : players) {
            String chips = player.stake().isPositive() ? ":" + player.stake() : "";
            line.add(player.name() + ":" + CardNames.typed(player.cards()) + chips);
        }
        return line.toString();
    }
}
