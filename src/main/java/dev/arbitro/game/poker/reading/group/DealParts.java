package dev.arbitro.game.poker.reading.group;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;

/**
 * What a text of cards says, whole or not.
 *
 * @param game the one that was named, or else the likeliest for these piles
 * @param piles the seats, boards and dead cards, in the order typed
 * @param fits whether the hands and the board have the game's sizes
 * @param isStakesAlone whether nobody has shown, so that every number is an amount
 * @param firstLeftOver where the first word stands that found no place; beyond the text if none does
 */
public record DealParts(
        CardCommand command,
        Input input,
        Request request,
        DealOptions options,
        Variant game,
        List<Pile> piles,
        boolean fits,
        boolean isStakesAlone,
        int firstLeftOver) {

    /** Whether a word that was not read stands in this pile, or before or just after it, and may be what it lacks. */
    public boolean mayLack(Pile pile) {
        return firstLeftOver <= pile.word().end() + ", ".length();
    }

    public List<Pile> seats() {
        return piles.stream().filter(pile -> pile.role() == Role.SEAT).toList();
    }

    public List<Pile> showing() {
        return piles.stream().filter(Pile::isShowing).toList();
    }

    public int boardSize() {
        return Pile.boardSize(piles);
    }

    public List<Cards> pieces() {
        return piles.stream().flatMap(pile -> pile.pieces().stream()).toList();
    }

    public List<TypedCard> cards() {
        return piles.stream().flatMap(pile -> pile.cards().stream()).toList();
    }

    /** What a refusal calls a seat: the player's name, or else their cards as typed. */
    public Text who(Pile seat) {
        return seat.properName()
                .map(request::displayName)
                .<Text>map(PlayerText::name)
                .orElseGet(seat.cardsWord()::quoted);
    }
}
