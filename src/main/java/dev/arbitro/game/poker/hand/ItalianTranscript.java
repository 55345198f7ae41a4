package dev.arbitro.game.poker.hand;

import dev.arbitro.core.Json;
import dev.arbitro.core.Ruling;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Suit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A ruling that ends the Italian command line's dialogue, in a fixed format that programs read. */
record ItalianTranscript(HandRuling ruling) implements Ruling {
    private static final List<Suit> SUIT_NUMBERS = List.of(Suit.HEARTS, Suit.DIAMONDS, Suit.SPADES, Suit.CLUBS);
    private static final List<String> CATEGORY_NAMES = List.of(
            "cartaAlta",
            "Coppia",
            "DoppiaCoppia",
            "Tris",
            "Scala",
            "Colore",
            "Full",
            "Poker",
            "ScalaColore",
            "ScalaReale");

    @Override
    public Optional<List<Text>> transcript() {
        Stream<String> cards = ruling.typed().cards().stream()
                .map(card -> card.rank().lowValue() + " " + SUIT_NUMBERS.indexOf(card.suit()));
        String result =
                "RISULTATO:" + CATEGORY_NAMES.get(ruling.hand().category().number());
        return Optional.of(Stream.concat(cards, Stream.of(result)).map(Text::of).toList());
    }

    @Override
    public Reply reply() {
        return ruling.reply();
    }

    @Override
    public void writeFields(Json json) {
        ruling.writeFields(json);
    }
}
