package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.wording.Pronouns;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One player as typed.
 *
 * @param typedName empty for a player who is named by position
 * @param shownName what a refusal calls them: their name, or else their cards as typed
 * @param hand empty for a player who folded, or who has not shown yet
 */
record Seat(
        int position,
        Optional<Word> typedName,
        String name,
        Text shownName,
        CardGroup hand,
        Optional<Word> chips,
        boolean folded) {
    static Seat of(
            Optional<Word> typedName,
            int index,
            int position,
            List<CardRun> hand,
            Optional<Word> chips,
            Request request) {
        String name = typedName.isPresent() ? typedName.get().text() : Player.nameAt(index);
        if (typedName.isPresent() && !Pronouns.isPronoun(name)) {
            Text shown = PlayerText.name(request.displayName(name));
            return new Seat(
                    position,
                    typedName,
                    name,
                    shown,
                    CardGroup.at(WORDS.say("place.hand", shown), hand),
                    chips,
                    hand.isEmpty());
        }
        Text shown = hand.isEmpty()
                ? WORDS.say("player.seat", index + 1)
                : CardGroup.of(hand).word().quoted();
        return new Seat(
                position,
                typedName,
                name,
                shown,
                CardGroup.at(WORDS.say("place.cards", shown), hand),
                chips,
                hand.isEmpty());
    }

    static Seat beforeShowing(Optional<Word> typedName, int index, int position, Request request) {
        Seat seat = of(typedName, index, position, List.of(), Optional.empty(), request);
        return new Seat(position, typedName, seat.name, seat.shownName, seat.hand, seat.chips, false);
    }

    /** Those who have not folded. */
    static List<Seat> showing(List<Seat> seats) {
        List<Seat> showing = new ArrayList<>(seats.size());
        for (Seat seat : seats) {
            if (!seat.folded) {
                showing.add(seat);
            }
        }
        return showing;
    }

    /** Equal for two spellings that a reader would take for one name. */
    static String identity(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace("<@!", "<@");
    }

    Seat withChips(Optional<Word> amount) {
        return new Seat(position, typedName, name, shownName, hand, amount, folded);
    }

    Seat afterFolding() {
        return new Seat(position, typedName, name, shownName, hand, chips, true);
    }

    Money stake() {
        return chips.map(amount -> Chips.read(amount, shownName)).orElse(Money.ZERO);
    }
}
