package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardRun;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One player as typed.
 *
 * @param typedName empty for a player who is named by position
 * @param hand empty for a player who folded
 */
record Seat(int position, Optional<Word> typedName, String name, Text shownName, CardGroup hand, Optional<Word> chips) {
    static Seat of(
            Optional<Word> typedName,
            int index,
            int position,
            List<CardRun> hand,
            Optional<Word> chips,
            Request request) {
        String name = typedName.map(Word::text).orElse(nameAt(index));
        Text shown = PlayerText.name(request.displayName(name));
        return new Seat(position, typedName, name, shown, CardGroup.at(WORDS.say("place.hand", shown), hand), chips);
    }

    /** The name of a player who was given none. */
    static String nameAt(int index) {
        return "p" + (index + 1);
    }

    /** Equal for two spellings that a reader would take for one name. */
    static String identity(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace("<@!", "<@");
    }

    Seat withChips(Optional<Word> amount) {
        return new Seat(position, typedName, name, shownName, hand, amount);
    }

    boolean folded() {
        return hand.isEmpty();
    }

    long stake() {
        return chips.map(amount -> Chips.read(amount, shownName)).orElse(0L);
    }
}
