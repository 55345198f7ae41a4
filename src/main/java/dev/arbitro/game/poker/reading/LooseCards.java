package dev.arbitro.game.poker.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.reading.check.Dealer;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.SlipLexer;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.wording.CardNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Cards that belong to no player, unchecked: those of a question, of an answer in a dialogue, or of a picture. */
public record LooseCards(DealParts parts, Dealer dealer, List<Card> cards) {

    public static LooseCards of(Input input, Request request) {
        return of(new DealReader(CardCommand.POKER, request).sketch(input), request.language());
    }

    public static LooseCards of(DealParts parts, Language language) {
        Dealer dealer = new Dealer(parts, language);
        return new LooseCards(
                parts,
                dealer,
                parts.pieces().stream()
                        .flatMap(piece -> piece.cards().stream())
                        .map(dealer::read)
                        .toList());
    }

    /** Reads a text of nothing but cards, which may repeat. */
    public static LooseCards read(Input input, Request request) {
        Function<DealParts, LooseCards> check = parts -> {
            LooseCards typed = of(parts, request.language());
            Faults faults = new Faults();
            typed.checkSpelling(faults);
            Stream.of(parts.options().gameWord(), parts.options().deck().word())
                    .flatMap(Optional::stream)
                    .forEach(word -> faults.add(Options.unknown(word)));
            parts.options().wilds().words().forEach(word -> faults.add(Options.unknown(word)));
            faults.throwFirst(UnaryOperator.identity());
            return typed;
        };
        return new DealReader(CardCommand.POKER, request)
                .stages()
                .read(input, check, typed -> CardNames.typed(typed.cards()));
    }

    /** They all have suits or none has, and none is a range. */
    public void checkSpelling(Faults faults) {
        parts.pieces().stream()
                .filter(piece -> piece.range().isPresent())
                .forEach(range -> faults.add(SlipLexer.notACard(range.word())));
        asOnePile().ifPresent(pile -> dealer.checkSpelling(pile, faults));
    }

    public Optional<Pile> asOnePile() {
        return parts.piles().stream()
                .findFirst()
                .map(first -> new Pile(
                        Pile.Role.SEAT, first.word(), Optional.empty(), parts.pieces(), Optional.empty(), false));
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
                && parts.options().wilds().words().isEmpty()
                && Set.copyOf(cards).size() == cards.size();
    }
}
