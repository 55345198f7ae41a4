package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Deals a text's cards from one deck. It sees them all first, because a suit letter anywhere settles what {@code c} means. */
public final class Dealer {

    private final DealParts parts;
    private final Faults faults;
    private final List<TypedCard> typed = new ArrayList<>();
    private final List<TypedCard> wilds = new ArrayList<>();
    private final Optional<TypedCard> decisive;
    private final Notation notation;
    private final List<Word> jokers = new ArrayList<>();
    private final Map<Card, Pile> holders = new HashMap<>();
    private final int[] copies = new int[Rank.ALL.size()];
    private final int[] suitless = new int[Rank.ALL.size()];

    public Dealer(DealParts parts, Faults faults) {
        this.parts = parts;
        this.faults = faults;
        for (Cards piece : parts.pieces()) {
            typed.addAll(piece.cards());
            piece.listed().forEach(hand -> typed.addAll(hand.cards()));
        }
        parts.options().wilds().all(WildRule.Named.class).forEach(named -> wilds.addAll(named.cards()));
        wilds.stream().filter(TypedCard::hasSuit).forEach(typed::add);
        decisive = typed.stream().filter(card -> card.notation().isPresent()).findFirst();
        notation = decisive.flatMap(TypedCard::notation)
                .orElse(Notation.of(parts.request().language()));
    }

    public Notation notation() {
        return notation;
    }

    /** The suit of a card that has none only tells it from the earlier copies of its rank. */
    public Card read(TypedCard card) {
        if (card.isJoker()) {
            jokers.add(card.word());
            return Card.JOKERS.get((jokers.size() - 1) % Card.JOKERS.size());
        }
        return card.hasSuit()
                ? new Card(card.rank(), notation.suit(card.suitMark()))
                : new Card(card.rank(), Suit.ALL.get(suitless[card.rank().ordinal()]++ % Suit.ALL.size()), false);
    }

    /** The pile's cards after so many, each of which must still be in the deck. */
    public List<Card> deal(Pile pile, int skipped, Deck deck) {
        checkSpelling(pile);
        List<Card> dealt = new ArrayList<>();
        for (TypedCard asTyped : pile.cards().subList(skipped, pile.size())) {
            Card card = read(asTyped);
            dealt.add(card);
            int position = asTyped.word().position();
            if (!deck.has(card)) {
                refuseCut(position, locate(CardNames.of(card), pile), deck);
            } else if (holders.containsKey(card)) {
                faults.add(position, () -> repeated(asTyped, holders.get(card), pile));
            } else if (!card.isJoker() && ++copies[card.rank().ordinal()] > Suit.ALL.size()) {
                faults.add(CardError.DUPLICATE_CARD, position, "card.fifth", CardNames.index(card.rank()));
            } else if (card.hasSuit() && !card.isJoker()) {
                holders.put(card, pile);
            }
        }
        return dealt;
    }

    /** The jokers that were dealt. */
    List<Word> jokers() {
        return jokers;
    }

    /** The cards that the text calls wild, which must be in the deck. */
    Set<Card> wilds(Deck deck) {
        Set<Card> cards = new HashSet<>();
        for (TypedCard wild : wilds) {
            checkNotation(wild, wild.word()::quoted);
            cards.addAll(wild.everyCard(notation));
            if (wild.rank().compareTo(deck.lowest()) < 0) {
                refuseCut(wild.word().position(), wild.word().quoted(), deck);
            }
        }
        return cards;
    }

    /** The hands that a range lists are spelled like the rest, but are not surely dealt. */
    Range range(Pile pile) {
        List<TypedCard> ranks = pile.cards();
        Cards piece = pile.pieces().get(0);
        Range range = piece.range()
                .orElseGet(() -> Range.of(piece.rank(0), ranks.get(1).rank(), Range.Suits.ANY));
        for (Cards hand : piece.listed()) {
            checkNotation(hand, pile);
            List<Card> cards = hand.cards().stream().map(this::read).toList();
            if (cards.get(0).equals(cards.get(1))) {
                faults.add(repeated(hand.cards().get(1), pile, pile));
            }
            range = Range.union(Stream.of(range, Range.of(cards)));
        }
        return range;
    }

    /** Finds a suit that one card of the pile lacks, and suit letters of both notations. */
    public void checkSpelling(Pile pile) {
        boolean hasSomeSuits = pile.pieces().stream().anyMatch(Cards::hasSuits);
        for (Cards piece : pile.pieces()) {
            if (hasSomeSuits && !piece.hasSuits()) {
                Text reason = WORDS.say("card.suitless", locate(piece.word().quoted(), pile));
                // It stands last, since a mistyped suit after it is the likelier cause.
                faults.add(Refusal.of(CardError.BAD_CARD, parts.input().end() - 1, reason)
                        .withAdvice(WORDS.say("card.how")));
            }
            checkNotation(piece, pile);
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

    private void refuseCut(int position, Text card, Deck deck) {
        int lowest = deck.lowest().value();
        faults.add(CardError.BAD_CARD, position, "card.cut", card, deck.size(), lowest);
    }

    private void checkNotation(Cards piece, Pile pile) {
        for (TypedCard card : piece.cards()) {
            checkNotation(card, () -> locate(card.word().quoted(), pile));
        }
    }

    private void checkNotation(TypedCard card, Supplier<Text> name) {
        if (card.notation().orElse(notation) != notation) {
            Word other = decisive.orElseThrow().word();
            Text reason = WORDS.say("card.mixed." + Ids.of(notation), name.get(), other.quoted());
            faults.add(Refusal.of(CardError.MIXED_NOTATION, card.word().position(), reason)
                    .withAdvice(WORDS.say("card.mixed.advice"))
                    .withRepairs(this::inOneNotation));
        }
    }

    /** Writes the suits of the notation that has fewer cards as symbols. Only the unlabelled one can follow another repair. */
    private List<Fix> inOneNotation() {
        List<Notation> used =
                typed.stream().flatMap(card -> card.notation().stream()).toList();
        Notation fewer =
                2 * Collections.frequency(used, Notation.ENGLISH) > used.size() ? Notation.ITALIAN : Notation.ENGLISH;
        Map<Word, String> symbols = new HashMap<>();
        for (TypedCard card : typed) {
            if (card.notation().equals(Optional.of(fewer))) {
                String rank = card.word().text().replaceFirst(" ?.$", "");
                symbols.put(card.word(), rank + read(card).suit().symbol());
            }
        }
        String line = parts.input().replacing(symbols);
        return List.of(Fix.choice(WORDS.say("card.mixed.button"), line), Fix.of(line));
    }

    private Refusal repeated(TypedCard again, Pile earlier, Pile later) {
        Card card = read(again);
        Text reason = earlier.equals(later)
                ? WORDS.say("card.twice", locate(CardNames.of(card), later))
                : WORDS.say("card.two-places", CardNames.of(card), placeOf(earlier), placeOf(later));
        Refusal refusal = Refusal.of(CardError.DUPLICATE_CARD, again.word().position(), reason);
        boolean hingesOnC = earlier.cards().stream()
                .filter(other ->
                        other.hasSuit() && !other.isJoker() && read(other).equals(card))
                .anyMatch(other -> other.hasAmbiguousSuit() != again.hasAmbiguousSuit());
        return hingesOnC ? refusal.withAdvice(WORDS.say("card.c." + Ids.of(notation))) : refusal;
    }

    /** "K♠ on the board". The cards of a lone hand need no place. */
    private Text locate(Text card, Pile pile) {
        return parts.command() == CardCommand.POKER ? card : Text.join(" ", List.of(card, placeOf(pile)));
    }

    private Text placeOf(Pile pile) {
        return switch (pile.role()) {
            case LOOSE, SEAT ->
                WORDS.say(pile.properName().isPresent() ? "place.hand" : "place.cards", parts.who(pile));
            case BOARD, TURN, RIVER -> WORDS.say("place.board");
            case BOARD2, BOARD3, DEAD -> WORDS.say("place." + Ids.of(pile.role()));
        };
    }
}
