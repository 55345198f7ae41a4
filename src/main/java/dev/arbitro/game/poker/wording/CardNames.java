package dev.arbitro.game.poker.wording;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Rank;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cards in symbols, which read the same in every language. */
public final class CardNames {
    private CardNames() {}

    /** As printed in a card's corner. */
    public static String index(Rank rank) {
        return rank == Rank.TEN ? "10" : String.valueOf(rank.letter());
    }

    public static String symbols(Card card) {
        return card.isJoker()
                ? card.toString()
                : index(card.rank()) + (card.hasSuit() ? card.suit().symbol() : "");
    }

    /** One word for a command line: {@code A♥10♠}, or with no suits {@code AT}. */
    public static String typed(List<Card> cards) {
        return cards.stream()
                .map(card -> card.hasSuit() ? symbols(card) : card.toString())
                .collect(Collectors.joining());
    }

    public static Text of(Card card) {
        return Text.of(symbols(card));
    }

    public static Text of(List<Card> cards) {
        return Text.join(" ", cards.stream().map(CardNames::of).toList());
    }

    /** Its cards, each wild with what it stands for: {@code A♥ Jk=K♥ 9♥ 7♥ 4♥}. */
    public static Text of(Hand hand) {
        return Text.join(
                " ",
                IntStream.range(0, hand.cards().size())
                        .mapToObj(place -> of(hand, place))
                        .toList());
    }

    static Text of(Hand hand, int place) {
        Card dealt = hand.cards().get(place);
        Card played = hand.played().get(place);
        return Text.of(symbols(dealt) + (played.equals(dealt) ? "" : "=" + symbols(played)));
    }

    /** "7-5-4-2-A" */
    public static Text ranks(Hand low) {
        return Text.of(low.played().stream().map(card -> index(card.rank())).collect(Collectors.joining("-")));
    }
}
