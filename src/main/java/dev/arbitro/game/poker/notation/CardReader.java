package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Range;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Suit;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads all the cards of a command together, because a suit letter anywhere settles what {@code c} means everywhere. */
public final class CardReader {
    private final List<CardGroup> groups;
    private final List<CardGroup> listedHands;
    private final List<CardGroup> spelled;
    private final List<TypedCard> typed = new ArrayList<>();
    private final Optional<TypedCard> decisive;
    private final Notation notation;
    private final IdentityHashMap<CardGroup, List<Card>> resolved;

    /** The groups are in the order typed. */
    public CardReader(List<CardGroup> groups, Language language) {
        this(groups, List.of(), language);
    }

    /** The hands that ranges list are spelled like the rest, but are not surely dealt. */
    public CardReader(List<CardGroup> groups, List<CardGroup> listedHands, Language language) {
        this.groups = groups;
        resolved = new IdentityHashMap<>(groups.size());
        this.listedHands = listedHands;
        spelled = listedHands.isEmpty()
                ? groups
                : Stream.concat(groups.stream(), listedHands.stream())
                        .sorted(Comparator.comparingInt(group -> group.word().position()))
                        .toList();
        for (CardGroup group : spelled) {
            typed.addAll(group.cards());
        }
        decisive = first(card -> card.notation().isPresent());
        notation = decisive.flatMap(TypedCard::notation).orElse(Notation.of(language));
        int[] suitlessCopies = new int[Rank.ALL.size()];
        for (CardGroup group : groups) {
            List<Card> cards = new ArrayList<>();
            for (CardRun run : group.runs()) {
                for (TypedCard card : run.cards()) {
                    cards.add(
                            card.hasSuit()
                                    ? suited(card)
                                    : suitless(
                                            card.rank(),
                                            suitlessCopies[card.rank().ordinal()]++));
                }
            }
            resolved.put(group, List.copyOf(cards));
        }
    }

    public List<CardGroup> groups() {
        return groups;
    }

    public Notation notation() {
        return notation;
    }

    public List<Card> cards(CardGroup group) {
        return resolved.getOrDefault(group, List.of());
    }

    /** The group must be one that {@linkplain CardGroup#mayBeRange may be a range}. */
    public Range range(CardGroup group) {
        Stream<Range> listed = group.listedHands().stream()
                .map(hand -> Range.of(hand.cards().stream().map(this::suited).toList()));
        return Range.union(Stream.concat(Stream.of(group.unlistedHands()), listed));
    }

    public List<Card> allCards() {
        return groups.stream().flatMap(group -> cards(group).stream()).toList();
    }

    /** Says what {@code c} was taken for where only the language decided, and that cards with no suit make no flush. */
    public List<Text> assumptions() {
        List<Text> assumptions = new ArrayList<>();
        if (decisive.isEmpty() && first(TypedCard::hasAmbiguousSuit).isPresent()) {
            assumptions.add(WORDS.say("assumed.c." + Ids.of(notation)));
        }
        if (first(card -> !card.hasSuit()).isPresent() && hasRanksForAFlush()) {
            assumptions.add(
                    WORDS.say(typed.stream().anyMatch(TypedCard::hasSuit) ? "assumed.some-suits" : "assumed.no-suits"));
        }
        return assumptions;
    }

    /** Finds what is no card, a suit that one card of a group lacks, and suit letters of both notations. */
    public void checkSpelling(FirstRefusal faults) {
        for (CardGroup group : spelled) {
            boolean lacksSomeSuits = !group.hasSuits() && group.cards().stream().anyMatch(TypedCard::hasSuit);
            for (CardRun run : group.runs()) {
                run.unreadable().ifPresent(piece -> faults.add(notACard(piece, group)));
                if (lacksSomeSuits && !run.hasSuits()) {
                    faults.add(Refusal.of(
                                    CardError.BAD_CARD,
                                    run.word().position(),
                                    WORDS.say(
                                            "card.suitless",
                                            group.locate(run.word().quoted())))
                            .withAdvice(WORDS.say("card.how")));
                }
                for (TypedCard card : run.cards()) {
                    if (card.notation().orElse(notation) != notation) {
                        faults.add(mixed(card, group));
                    }
                }
            }
        }
    }

    /** Finds cards that this one deck cannot have dealt. */
    public void checkDealtFrom(Deck deck, FirstRefusal faults) {
        @Nullable CardGroup[] holders = new CardGroup[Deck.FULL.size()];
        int[] copies = new int[Rank.ALL.size()];
        for (CardGroup hand : listedHands) {
            if (hand.cards().stream().map(this::suited).distinct().count() == 1) {
                faults.add(repeated(hand.cards().get(1), hand, hand));
            }
        }
        for (CardGroup group : groups) {
            List<TypedCard> asTyped = group.cards();
            List<Card> cards = cards(group);
            for (int index = 0; index < asTyped.size(); index++) {
                Card card = cards.get(index);
                int position = asTyped.get(index).word().position();
                CardGroup earlier = card.hasSuit() ? holders[card.index()] : null;
                if (card.hasSuit() && earlier == null) {
                    holders[card.index()] = group;
                }
                boolean isFifth = earlier == null && ++copies[card.rank().ordinal()] > Suit.ALL.size();
                if (!faults.wouldKeep(position)) {
                    continue;
                }
                if (!deck.has(card)) {
                    Text reason = WORDS.say(
                            "card.cut",
                            group.locate(CardNames.of(card)),
                            deck.size(),
                            deck.lowest().value());
                    faults.add(Refusal.of(CardError.BAD_CARD, position, reason));
                } else if (earlier != null) {
                    faults.add(repeated(asTyped.get(index), earlier, group));
                } else if (isFifth) {
                    faults.add(Refusal.of(
                            CardError.DUPLICATE_CARD, position, WORDS.say("card.fifth", CardNames.index(card.rank()))));
                }
            }
        }
    }

    private Optional<TypedCard> first(Predicate<TypedCard> test) {
        for (TypedCard card : typed) {
            if (test.test(card)) {
                return Optional.of(card);
            }
        }
        return Optional.empty();
    }

    private boolean hasRanksForAFlush() {
        return typed.stream().map(TypedCard::rank).distinct().count() >= Hand.SIZE;
    }

    private Card suited(TypedCard card) {
        return new Card(card.rank(), notation.suit(card.suitMark()));
    }

    /** Its suit only tells it from the earlier copies of its rank. */
    private static Card suitless(Rank rank, int earlierCopies) {
        return new Card(rank, Suit.ALL.get(earlierCopies % Suit.ALL.size()), false);
    }

    private static Refusal notACard(Word piece, CardGroup group) {
        return Refusal.of(
                        CardError.BAD_CARD,
                        piece.position(),
                        WORDS.say("card.unreadable", group.locate(piece.quoted())))
                .withAdvice(WORDS.say("card.how"))
                .withRepairs(() -> respellings(piece)
                        .map(meant -> Fix.replacing(piece, meant))
                        .toList());
    }

    /** A suit before its rank, a court card by number, a letter O for a zero, or a typo in a card's name. */
    private static Stream<String> respellings(Word piece) {
        String typo = piece.lower();
        return Stream.of(
                        typo.replaceFirst("^([hdscpf])(10|[2-9tjqka])$", "$2$1"),
                        typo.replaceFirst("^11", "J")
                                .replaceFirst("^12", "Q")
                                .replaceFirst("^13", "K")
                                .replaceFirst("^14", "A"),
                        typo.replaceFirst("^1o", "10"),
                        CardLexer.nearest(typo).orElse(typo))
                .filter(meant -> !meant.equals(typo));
    }

    /** The repair writes the suits of the notation that has fewer cards as symbols. */
    private Refusal mixed(TypedCard card, CardGroup group) {
        Text reason = WORDS.say(
                "card.mixed." + Ids.of(notation),
                group.locate(card.word().quoted()),
                decisive.orElseThrow().word().quoted());
        return Refusal.of(CardError.MIXED_NOTATION, card.word().position(), reason)
                .withAdvice(WORDS.say("card.mixed.advice"))
                .withRepair(() -> {
                    Map<Word, String> symbols = Stream.of(Notation.values())
                            .map(one -> typed.stream()
                                    .filter(other -> other.notation().equals(Optional.of(one)))
                                    .toList())
                            .min(Comparator.comparingInt(List::size))
                            .orElseThrow()
                            .stream()
                            .collect(Collectors.toMap(
                                    TypedCard::word, other -> CardNames.symbols(suited(other)), (one, same) -> one));
                    return Fix.of(Input.of(card.word().source()).replacing(symbols));
                });
    }

    private Refusal repeated(TypedCard again, CardGroup earlier, CardGroup later) {
        Card card = suited(again);
        Text reason = earlier.equals(later)
                ? WORDS.say("card.twice", later.locate(CardNames.of(card)))
                : WORDS.say(
                        "card.two-places",
                        CardNames.of(card),
                        earlier.place().orElseThrow(),
                        later.place().orElseThrow());
        Refusal refusal = Refusal.of(CardError.DUPLICATE_CARD, again.word().position(), reason);
        boolean hingesOnC = typed.stream()
                .anyMatch(other -> other.hasSuit()
                        && suited(other).equals(card)
                        && other.hasAmbiguousSuit() != again.hasAmbiguousSuit());
        return hingesOnC ? refusal.withAdvice(WORDS.say("card.c." + Ids.of(notation))) : refusal;
    }
}
