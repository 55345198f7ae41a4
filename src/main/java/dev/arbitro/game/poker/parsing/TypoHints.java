package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Spelling;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.ScannedWord;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells a table's other mistakes from mistyped cards, so that a refusal can say what was probably meant. */
final class TypoHints {
    private static final List<String> PREFIXES = Option.prefixes(List.of(Option.values()));
    private static final Set<String> BOARD_WORDS = Set.of("tavolo", "table", "flop", "turn", "river");
    private static final List<String> FOLDS = List.of("fold", "passo");

    private TypoHints() {}

    /** The option that a word or a name may be a slip for. */
    static Optional<String> optionLike(String typed) {
        return BOARD_WORDS.contains(typed)
                ? Optional.of(Option.BOARD.prefix())
                : Spelling.nearest(typed, Ids.all(Option.class)).map(option -> option + ":");
    }

    /** {@code gmae:omaha} or {@code pto:30}, which would otherwise be a player with strange cards. */
    static Optional<Refusal> misspeltOption(Word word) {
        boolean misspelt = namesGame(word.value())
                || (Chips.resembles(word.value()) && optionLike(word.key()).isPresent());
        return misspelt ? Optional.of(Options.unknown(word, PREFIXES)) : Optional.empty();
    }

    /** A name, an option or an amount that stands where cards should, most often for want of a colon. */
    static Optional<Refusal> prose(Word word, Seat seat, TableCommand command) {
        boolean letters = word.length() > 2 && word.lower().chars().allMatch(Character::isLetter);
        boolean mention = word.lower().startsWith("@") || word.lower().startsWith("<@");
        boolean wordlike = letters || mention || namesGame(word) || Chips.resembles(word);
        if (!wordlike || !ScannedWord.of(word).unreadable().equals(Optional.of(word))) {
            return Optional.empty();
        }
        // Nobody would recognise the "p2" that a stray word was seated as.
        boolean named = seat.isNamed();
        Optional<String> meant = named ? Spelling.nearest(word.lower(), FOLDS) : optionMeant(word.lower());
        Text advice = meant.map(spelling -> Bundle.CORE.say("refusal.meant", spelling))
                .orElse(WORDS.say("player.how." + Ids.of(command)));
        Text reason = WORDS.say(named ? "player.stray" : "player.unreadable", word.quoted(), seat.shownName());
        return Optional.of(
                Refusal.of(CardError.BAD_CARD, word.position(), reason).withAdvice(advice));
    }

    private static Optional<String> optionMeant(String typed) {
        return Spelling.nearest(typed, Ids.all(Variant.class))
                .map(variant -> Option.GAME.prefix() + variant)
                .or(() -> optionLike(typed));
    }

    private static boolean namesGame(Word word) {
        return Ids.find(Variant.class, word.lower()).isPresent();
    }
}
