package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deals a text's cards from one deck. It sees them all first, because a suit letter anywhere settles what {@code c} means. */
public final class Dealer {

    private final List<TypedCard> typed = new ArrayList<>();
    private final Optional<TypedCard> decisive;
    private final Notation notation;
    private final List<TypedCard> wilds;
    private final List<Word> jokers = new ArrayList<>();
    private final Function<Pile, Optional<Text>> places;
    private final @Nullable Pile[] holders = new Pile[Deck.FULL.size()];
    private final int[] copies = new int[Rank.ALL.size()];
    private final int[] suitless = new int[Rank.ALL.size()];

    private int jokersRead;

    /** For one hand, whose refusals name no place. */
    public Dealer(DealParts parts, Language language) {
        this(parts, language, pile -> Optional.empty());
    }

    Dealer(DealParts parts, Language language, Function<Pile, Optional<Text>> places) {
        this.places = places;
        for (Pile pile : parts.piles()) {
            for (Cards piece : pile.pieces()) {
                typed.addAll(piece.cards());
                piece.listed().forEach(hand -> typed.addAll(hand.cards()));
            }
        }
        wilds = parts.options().wilds().cards();
        wilds.stream().filter(TypedCard::hasSuit).forEach(typed::add);
        decisive = typed.stream().filter(card -> card.notation().isPresent()).findFirst();
        notation = decisive.flatMap(TypedCard::notation).orElse(Notation.of(language));
    }

    public Notation notation() {
        return notation;
    }

    /** The suit of a card that has none only tells it from the earlier copies of its rank. */
    public Card read(TypedCard card) {
        if (card.isJoker()) {
            return Card.JOKERS.get(jokersRead++ % Card.JOKERS.size());
        }
        return card.hasSuit()
                ? new Card(card.rank(), notation.suit(card.suitMark()))
                : new Card(card.rank(), Suit.ALL.get(suitless[card.rank().ordinal()]++ % Suit.ALL.size()), false);
    }

    /** These cards of the pile, each of which must still be in the deck. */
    public List<Card> deal(Pile pile, List<TypedCard> cards, Deck deck, Faults faults) {
        checkSpelling(pile, faults);
        List<Card> dealt = new ArrayList<>(cards.size());
        for (TypedCard asTyped : cards) {
            if (asTyped.isJoker()) {
                dealt.add(Card.JOKERS.get(jokers.size() % Card.JOKERS.size()));
                jokers.add(asTyped.word());
                continue;
            }
            Card card = read(asTyped);
            int position = asTyped.word().position();
            Pile earlier = card.hasSuit() ? holders[card.index()] : null;
            if (!deck.has(card)) {
                faults.add(
                        CardError.BAD_CARD,
                        position,
                        "card.cut",
                        locate(CardNames.of(card), pile),
                        deck.size(),
                        deck.lowest().value());
            } else if (earlier != null) {
                faults.add(repeated(asTyped, earlier, pile));
            } else if (++copies[card.rank().ordinal()] > Suit.ALL.size()) {
                faults.add(CardError.DUPLICATE_CARD, position, "card.fifth", CardNames.index(card.rank()));
            } else if (card.hasSuit()) {
                holders[card.index()] = pile;
            }
            dealt.add(card);
        }
        return dealt;
    }

    /** The jokers that were dealt. */
    List<Word> jokers() {
        return jokers;
    }

    /** The cards that the text calls wild, which must be in the deck. */
    List<Card> wilds(Deck deck, Faults faults) {
        List<Card> cards = new ArrayList<>();
        for (TypedCard wild : wilds) {
            checkNotation(wild, wild.word()::quoted, faults);
            cards.addAll(wild.everyCard(notation));
            if (wild.rank().compareTo(deck.lowest()) < 0) {
                faults.add(
                        CardError.BAD_CARD,
                        wild.word().position(),
                        "card.cut",
                        wild.word().quoted(),
                        deck.size(),
                        deck.lowest().value());
            }
        }
        return cards;
    }

    /** The hands that a range lists are spelled like the rest, but are not surely dealt. */
    Range range(Pile pile, Faults faults) {
        List<TypedCard> ranks = pile.cards();
        Cards piece = pile.pieces().get(0);
        List<Range> parts = new ArrayList<>();
        parts.add(piece.range()
                .orElseGet(() -> Range.of(ranks.get(0).rank(), ranks.get(1).rank(), Range.Suits.ANY)));
        for (Cards hand : piece.listed()) {
            checkNotation(hand, pile, faults);
            List<Card> cards = hand.cards().stream().map(this::read).toList();
            if (cards.get(0).equals(cards.get(1))) {
                faults.add(repeated(hand.cards().get(1), pile, pile));
            }
            parts.add(Range.of(cards));
        }
        return Range.union(parts.stream());
    }

    /** Finds a suit that one card of the pile lacks, and suit letters of both notations. */
    public void checkSpelling(Pile pile, Faults faults) {
        boolean lacksSomeSuits = !pile.hasSuits() && pile.pieces().stream().anyMatch(Cards::hasSuits);
        for (Cards piece : pile.pieces()) {
            if (lacksSomeSuits && !piece.hasSuits()) {
                Text reason = WORDS.say("card.suitless", locate(piece.word().quoted(), pile));
                // It stands last, since a mistyped suit after it is the likelier cause.
                faults.add(Refusal.of(CardError.BAD_CARD, piece.word().source().length() - 1, reason)
                        .withAdvice(WORDS.say("card.how")));
            }
            checkNotation(piece, pile, faults);
        }
    }

    /** Says what {@code c} was taken for where only the language decided, and that cards with no suit make no flush. */
    public List<Text> assumptions(boolean hasRanges) {
        List<Text> assumptions = new ArrayList<>();
        if (decisive.isEmpty() && typed.stream().anyMatch(TypedCard::hasAmbiguousSuit)) {
            assumptions.add(WORDS.say("assumed.c." + Ids.of(notation)));
        }
        if (!hasRanges
                && !typed.stream().allMatch(TypedCard::hasSuit)
                && typed.stream().map(TypedCard::rank).distinct().count() >= Hand.SIZE) {
            assumptions.add(
                    WORDS.say(typed.stream().anyMatch(TypedCard::hasSuit) ? "assumed.some-suits" : "assumed.no-suits"));
        }
        return assumptions;
    }

    private void checkNotation(Cards piece, Pile pile, Faults faults) {
        piece.cards()
                .forEach(card -> checkNotation(card, () -> locate(card.word().quoted(), pile), faults));
    }

    private void checkNotation(TypedCard card, Supplier<Text> name, Faults faults) {
        if (card.notation().orElse(notation) != notation) {
            Text reason = WORDS.say(
                    "card.mixed." + Ids.of(notation),
                    name.get(),
                    decisive.orElseThrow().word().quoted());
            faults.add(Refusal.of(CardError.MIXED_NOTATION, card.word().position(), reason)
                    .withAdvice(WORDS.say("card.mixed.advice"))
                    .withRepair(this::inOneNotation));
        }
    }

    /** Writes the suits of the notation that has fewer cards as symbols. */
    private Fix inOneNotation() {
        Map<Word, String> symbols = new HashMap<>();
        Stream.of(Notation.values())
                .map(one -> typed.stream()
                        .filter(card -> card.notation().equals(Optional.of(one)))
                        .toList())
                .min(Comparator.comparingInt(List::size))
                .orElseThrow()
                .forEach(card -> symbols.put(
                        card.word(),
                        card.word().text().replaceFirst(" ?.$", "")
                                + read(card).suit().symbol()));
        return Fix.of(new Input(typed.get(0).word().source()).replacing(symbols));
    }

    private Refusal repeated(TypedCard again, Pile earlier, Pile later) {
        Card card = read(again);
        Text reason = earlier.equals(later) || places.apply(later).isEmpty()
                ? WORDS.say("card.twice", locate(CardNames.of(card), later))
                : WORDS.say(
                        "card.two-places",
                        CardNames.of(card),
                        places.apply(earlier).orElseThrow(),
                        places.apply(later).orElseThrow());
        Refusal refusal = Refusal.of(CardError.DUPLICATE_CARD, again.word().position(), reason);
        boolean hingesOnC = earlier.cards().stream()
                .anyMatch(other -> other.hasSuit()
                        && other.hasAmbiguousSuit() != again.hasAmbiguousSuit()
                        && read(other).equals(card));
        return hingesOnC ? refusal.withAdvice(WORDS.say("card.c." + Ids.of(notation))) : refusal;
    }

    /** "K♠ on the board" */
    private Text locate(Text card, Pile pile) {
        return places.apply(pile)
                .map(where -> Text.join(" ", List.of(card, where)))
                .orElse(card);
    }
}
