package dev.arbitro.game.mahjong.hints;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Helps with a hand that is being typed: counts its tiles, and offers suits, melds, waits and the words of a win.
 *
 * @param enough the tiles of a whole hand
 * @param reader reads the tiles of an unfinished text
 * @param nextWords what may follow a whole hand
 */
public record TileHints(int enough, Function<Input, Hand> reader, Function<Input, List<String>> nextWords) {

    private static final List<String> MELDS = List.of("chi:", "pon:", "kan:", "ankan:");

    public Hints on(Input input) {
        if (input.isEmpty()) {
            return Hints.NONE;
        }
        Word last = input.words().get(input.words().size() - 1);
        List<String> suited = withEachSuit(input.text());
        Optional<Hand> typed = tilesOf(input.text());
        if (typed.isEmpty() && !suited.isEmpty()) {
            int size = tilesOf(suited.get(0)).orElseThrow().size();
            return new Hints(Optional.of(WORDS.say("hint.suit", size, enough)), List.of(), suited);
        }
        // A last word that cannot be read may only be unfinished.
        Optional<Hand> hand = typed.or(() -> tilesOf(input.text().substring(0, last.position())));
        if (hand.isPresent() && hand.get().size() < enough) {
            return unfinished(hand.get(), typed.isPresent() ? "" : last.lower());
        }
        return new Hints(Optional.empty(), nextWords.apply(input), suited);
    }

    /** For a hand that lacks tiles, and a word that has been begun after it. */
    private Hints unfinished(Hand hand, String begun) {
        Optional<Text> progress = Optional.of(WORDS.say("hint.progress", hand.size(), enough));
        List<String> next = new ArrayList<>(hand.size() + 3 <= Hand.FULL ? MELDS : List.of());
        if (hand.size() == Hand.WAITING && Shanten.of(hand) == Shanten.READY) {
            TileAcceptance.of(hand).useful().forEach(draw -> next.add("+" + draw.tile()));
        }
        List<String> fitting =
                next.stream().filter(word -> word.startsWith(begun)).toList();
        boolean onTrack = !fitting.isEmpty() || begun.matches("\\+?|(chi|pon|kan|ankan):\\d{0,3}");
        return onTrack ? Hints.words(progress, fitting) : Hints.NONE;
    }

    /** A text that ends in digits, with each suit that they can take. */
    private List<String> withEachSuit(String text) {
        if (!Character.isDigit(text.charAt(text.length() - 1))) {
            return List.of();
        }
        return Stream.of(Suit.values())
                .map(suit -> text + suit.letter())
                .filter(longer -> tilesOf(longer).isPresent())
                .toList();
    }

    private Optional<Hand> tilesOf(String text) {
        try {
            return Optional.of(reader.apply(Input.of(text)));
        } catch (RefusalException refused) {
            return Optional.empty();
        }
    }
}
