package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Faults;
import dev.arbitro.core.Ids;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Refused;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads all the cards of a command together, because a suit letter anywhere settles what {@code c} means everywhere. */
final class CardReader {
    private final List<Pile> piles;
    private final List<TypedCard> typed = new ArrayList<>();
    private final Optional<TypedCard> decisive;
    private final Notation notation;

    /** The piles are in the order typed. */
    CardReader(List<Pile> piles, Language language) {
        this.piles = piles;
        piles.forEach(pile -> typed.addAll(pile.cards()));
        decisive = typed.stream().filter(card -> card.notation().isPresent()).findFirst();
        notation = decisive.flatMap(TypedCard::notation).orElse(Notation.of(language));
    }

    Notation notation() {
        return notation;
    }

    List<Card> cards(Pile pile) {
        return resolve(pile.cards());
    }

    List<Card> allCards() {
        return resolve(typed);
    }

    /** Says what {@code c} was taken for, where nothing but the language decided. */
    List<Text> assumptions() {
        return decisive.isEmpty() && typed.stream().anyMatch(TypedCard::hasAmbiguousSuit)
                ? List.of(WORDS.say("assumed.c." + Ids.of(notation)))
                : List.of();
    }

    /** Finds what is no card, and suit letters of both notations. */
    void checkSpelling(Faults faults) {
        for (Pile pile : piles) {
            pile.scans().forEach(scan -> scan.unreadable().ifPresent(piece -> faults.add(notACard(piece, pile))));
            for (TypedCard card : pile.cards()) {
                if (card.notation().orElse(notation) != notation) {
                    faults.add(mixed(card, pile));
                }
            }
        }
    }

    /** Finds cards that this one deck cannot have dealt. */
    void checkDealtFrom(Deck deck, Faults faults) {
        Map<Card, Pile> dealt = new HashMap<>();
        for (Pile pile : piles) {
            for (TypedCard typedCard : pile.cards()) {
                Card card = typedCard.in(notation);
                Pile earlier = dealt.putIfAbsent(card, pile);
                if (!deck.has(card)) {
                    Text reason = WORDS.say(
                            "card.cut",
                            pile.locate(CardNames.of(card)),
                            deck.size(),
                            deck.lowest().value());
                    faults.add(Refusal.of(CardError.BAD_CARD, typedCard.word().position(), reason));
                } else if (earlier != null) {
                    faults.add(repeated(typedCard, earlier, pile));
                }
            }
        }
    }

    /** Throws the first fault of a whole command, if there is one, with a line that would work. */
    void refuseIfAny(Faults faults, Supplier<String> example) {
        try {
            faults.throwFirst();
        } catch (Refused refused) {
            throw StartingHand.explain(refused.refusal(), piles)
                    .withExample(example.get())
                    .raised();
        }
    }

    private List<Card> resolve(List<TypedCard> cards) {
        return cards.stream().map(card -> card.in(notation)).toList();
    }

    private static Refusal notACard(Word piece, Pile pile) {
        Text reason = WORDS.say("card.unreadable", pile.locate(piece.quoted()));
        boolean runTogether = pile.hasPlace() && piece.hasColon();
        return Refusal.of(CardError.BAD_CARD, piece.position(), reason)
                .withAdvice(WORDS.say(runTogether ? "player.spaces" : "card.how"));
    }

    private Refusal mixed(TypedCard card, Pile pile) {
        Text reason = WORDS.say(
                "card.mixed." + Ids.of(notation),
                pile.locate(card.word().quoted()),
                decisive.orElseThrow().word().quoted());
        return Refusal.of(CardError.MIXED_NOTATION, card.word().position(), reason)
                .withAdvice(WORDS.say("card.mixed.advice"));
    }

    private Refusal repeated(TypedCard again, Pile earlier, Pile later) {
        Card card = again.in(notation);
        Text reason = earlier.equals(later)
                ? WORDS.say("card.twice", later.locate(CardNames.of(card)))
                : WORDS.say("card.two-places", CardNames.of(card), earlier.place(), later.place());
        Refusal refusal = Refusal.of(CardError.DUPLICATE_CARD, again.word().position(), reason);
        boolean hingesOnC = typed.stream()
                .anyMatch(other ->
                        other.in(notation).equals(card) && other.hasAmbiguousSuit() != again.hasAmbiguousSuit());
        return hingesOnC ? refusal.withAdvice(WORDS.say("card.c." + Ids.of(notation))) : refusal;
    }
}
