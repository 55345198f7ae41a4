package dev.arbitro.game.poker.notation;

import dev.arbitro.core.input.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One word, cut into cards.
 *
 * @param unreadable the first piece of it that is no card; the scan ends there
 */
public record ScannedWord(Word word, List<TypedCard> cards, Optional<Word> unreadable) {
    private static final String SEPARATORS = ",;-/|()[]'\"";

    public static ScannedWord of(Word word) {
        List<TypedCard> cards = new ArrayList<>();
        int at = 0;
        while (at < word.length()) {
            Optional<TypedCard> card = TypedCard.at(word, at);
            if (card.isPresent()) {
                cards.add(card.get());
                at += card.get().word().length();
            } else if (separates(word, at)) {
                at++;
            } else {
                return new ScannedWord(word, cards, Optional.of(word.slice(at, endOfFault(word, at))));
            }
        }
        return new ScannedWord(word, cards, Optional.empty());
    }

    public boolean isCards() {
        return unreadable.isEmpty() && !cards.isEmpty();
    }

    public boolean isOneCard() {
        return unreadable.isEmpty() && cards.size() == 1;
    }

    /** Nothing but punctuation. */
    public boolean isBlank() {
        return unreadable.isEmpty() && cards.isEmpty();
    }

    /** A fault takes in what was meant as a rank and a suit, and runs on until cards resume. */
    private static int endOfFault(Word word, int start) {
        int end = start + 1;
        while (end < word.length() && !separates(word, end)) {
            boolean pastTheSuit =
                    end > start + 1 && !Character.isDigit(word.lower().charAt(end - 1));
            if (pastTheSuit && hasOnlyCardsFrom(word, end)) {
                break;
            }
            end++;
        }
        return end;
    }

    private static boolean hasOnlyCardsFrom(Word word, int start) {
        return start == word.length()
                || separates(word, start)
                || TypedCard.at(word, start)
                        .filter(card ->
                                hasOnlyCardsFrom(word, start + card.word().length()))
                        .isPresent();
    }

    private static boolean separates(Word word, int at) {
        return SEPARATORS.indexOf(word.lower().charAt(at)) >= 0;
    }
}
