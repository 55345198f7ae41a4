package dev.arbitro.game.poker.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.check.Dealer;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.group.DealOptions;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.SlipLexer;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Cards that belong to no player, unchecked: those of a question, of an answer in a dialogue, or of a picture. */
public record LooseCards(DealParts parts, Dealer dealer, Faults faults, List<Card> cards) {

    public static LooseCards of(Input input, Request request) {
        return of(new DealReader(CardCommand.POKER, request).sketch(input));
    }

    public static LooseCards of(DealParts parts) {
        Faults faults = new Faults();
        // Reading counts the jokers, so the dealer that is kept for dealing is another.
        List<Card> cards =
                parts.cards().stream().map(new Dealer(parts, faults)::read).toList();
        return new LooseCards(parts, new Dealer(parts, faults), faults, cards);
    }

    /** Reads a text of nothing but cards, which may repeat. */
    public static LooseCards read(Input input, Request request) {
        return new DealReader(CardCommand.POKER, request)
                .stages()
                .read(input, LooseCards::withoutOptions, typed -> CardNames.typed(typed.cards));
    }

    private static LooseCards withoutOptions(DealParts parts) {
        LooseCards typed = of(parts);
        typed.checkSpelling();
        DealOptions options = parts.options();
        Consumer<Word> refuse = word -> typed.faults.add(Options.unknown(word));
        options.gameWord().ifPresent(refuse);
        options.deck().word().ifPresent(refuse);
        options.wilds().terms().stream().map(Term::word).forEach(refuse);
        typed.faults.throwFirst(UnaryOperator.identity());
        return typed;
    }

    /** They all have suits or none has, and none is a range. */
    public void checkSpelling() {
        parts.pieces().stream()
                .filter(piece -> piece.range().isPresent())
                .forEach(range -> faults.add(SlipLexer.notACard(range.word())));
        dealer.checkSpelling(asOnePile());
    }

    public Pile asOnePile() {
        Word all = new Word(parts.input().text(), 0, parts.input().end());
        return new Pile(Role.SEAT, all, Optional.empty(), parts.pieces(), Optional.empty(), false);
    }

    /** The text with each card of suit {@code c} written as the symbol that it now stands for, so that it cannot change. */
    public String withSuitsPinned() {
        Map<Word, String> pinned = new HashMap<>();
        int index = 0;
        for (Cards piece : parts.pieces()) {
            if (piece.cards().stream().anyMatch(TypedCard::hasAmbiguousSuit)) {
                pinned.put(piece.word(), CardNames.typed(cards.subList(index, index + piece.size())));
            }
            index += piece.size();
        }
        return parts.input().replacing(pinned);
    }

    public boolean hasSuits() {
        return cards.stream().allMatch(Card::hasSuit);
    }

    /** Whether they could be a flop or a longer board. */
    public boolean isBoard() {
        return cards.size() >= 3
                && cards.size() <= Hand.SIZE
                && hasSuits()
                && cards.stream().noneMatch(Card::isJoker)
                && parts.options().wilds().terms().isEmpty()
                && Set.copyOf(cards).size() == cards.size();
    }
}
