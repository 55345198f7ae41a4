package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.PlayerText;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardGroup;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/** One player as typed: {@code name:cards:chips}, {@code name:fold:chips}, or either without its name or chips. */
final class Seat {
    private final int position;
    private final String name;
    private final Text shownName;
    private final CardGroup hand;
    private Optional<Word> chips = Optional.empty();

    Seat(int position, String name, Request request) {
        this.position = position;
        this.name = name;
        shownName = PlayerText.name(request.displayName(name));
        hand = CardGroup.at(WORDS.say("place.hand", shownName));
    }

    int position() {
        return position;
    }

    String name() {
        return name;
    }

    /** Equal for two spellings that a reader would take for one name. */
    String identity() {
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replace("<@!", "<@");
    }

    Text shownName() {
        return shownName;
    }

    /** Whether a name was typed before the cards. The seat must not have folded. */
    boolean isNamed() {
        return hand.scans().get(0).word().position() != position;
    }

    CardGroup hand() {
        return hand;
    }

    boolean folded() {
        return hand.scans().isEmpty();
    }

    Optional<Word> chips() {
        return chips;
    }

    void putIn(Word amount) {
        chips = Optional.of(amount);
    }

    long stake() {
        return chips.map(amount -> Chips.read(amount, shownName)).orElse(0L);
    }
}
