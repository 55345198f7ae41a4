package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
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
public final class CardReader {
    private final List<CardGroup> groups;
    private final List<TypedCard> typed = new ArrayList<>();
    private final Optional<TypedCard> decisive;
    private final Notation notation;

    /** The groups are in the order typed. */
    public CardReader(List<CardGroup> groups, Language language) {
        this.groups = groups;
        groups.forEach(group -> typed.addAll(group.cards()));
        decisive = typed.stream().filter(card -> card.notation().isPresent()).findFirst();
        notation = decisive.flatMap(TypedCard::notation).orElse(Notation.of(language));
    }

    public Notation notation() {
        return notation;
    }

    public List<Card> cards(CardGroup group) {
        return resolve(group.cards());
    }

    public List<Card> allCards() {
        return resolve(typed);
    }

    /** Says what {@code c} was taken for, where nothing but the language decided. */
    public List<Text> assumptions() {
        return decisive.isEmpty() && typed.stream().anyMatch(TypedCard::hasAmbiguousSuit)
                ? List.of(WORDS.say("assumed.c." + Ids.of(notation)))
                : List.of();
    }

    /** Finds what is no card, and suit letters of both notations. */
    public void checkSpelling(FirstRefusal faults) {
        for (CardGroup group : groups) {
            group.scans().forEach(scan -> scan.unreadable().ifPresent(piece -> faults.add(notACard(piece, group))));
            for (TypedCard card : group.cards()) {
                if (card.notation().orElse(notation) != notation) {
                    faults.add(mixed(card, group));
                }
            }
        }
    }

    /** Finds cards that this one deck cannot have dealt. */
    public void checkDealtFrom(Deck deck, FirstRefusal faults) {
        Map<Card, CardGroup> dealt = new HashMap<>();
        for (CardGroup group : groups) {
            for (TypedCard typedCard : group.cards()) {
                Card card = typedCard.in(notation);
                CardGroup earlier = dealt.putIfAbsent(card, group);
                if (!deck.has(card)) {
                    Text reason = WORDS.say(
                            "card.cut",
                            group.locate(CardNames.of(card)),
                            deck.size(),
                            deck.lowest().value());
                    faults.add(Refusal.of(CardError.BAD_CARD, typedCard.word().position(), reason));
                } else if (earlier != null) {
                    faults.add(repeated(typedCard, earlier, group));
                }
            }
        }
    }

    /** Throws the first fault of a whole command, if there is one, with a line that would work. */
    public void refuseIfAny(FirstRefusal faults, Supplier<String> example) {
        try {
            faults.throwFirst();
        } catch (RefusalException refused) {
            throw StartingHand.explain(refused.refusal(), groups)
                    .withExample(example.get())
                    .toException();
        }
    }

    private List<Card> resolve(List<TypedCard> cards) {
        return cards.stream().map(card -> card.in(notation)).toList();
    }

    private static Refusal notACard(Word piece, CardGroup group) {
        Text reason = WORDS.say("card.unreadable", group.locate(piece.quoted()));
        boolean runTogether = group.hasPlace() && piece.hasColon();
        return Refusal.of(CardError.BAD_CARD, piece.position(), reason)
                .withAdvice(WORDS.say(runTogether ? "player.spaces" : "card.how"));
    }

    private Refusal mixed(TypedCard card, CardGroup group) {
        Text reason = WORDS.say(
                "card.mixed." + Ids.of(notation),
                group.locate(card.word().quoted()),
                decisive.orElseThrow().word().quoted());
        return Refusal.of(CardError.MIXED_NOTATION, card.word().position(), reason)
                .withAdvice(WORDS.say("card.mixed.advice"));
    }

    private Refusal repeated(TypedCard again, CardGroup earlier, CardGroup later) {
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
