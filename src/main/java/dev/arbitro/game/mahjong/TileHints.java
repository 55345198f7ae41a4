package dev.arbitro.game.mahjong;

import static dev.arbitro.game.mahjong.MahjongGame.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Refused;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.HandReader;
import dev.arbitro.game.mahjong.notation.RiichiReader;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.shanten.Outlook;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Helps with a hand that is being typed: counts its tiles, and offers suits, melds, waits and the words of a win. */
enum TileHints {
    RIICHI(Hand.FULL),
    WAITS(Hand.WAITING);

    private static final List<String> MELDS = List.of("chi:", "pon:", "kan:", "ankan:");

    /** Likeliest first, because a list of suggestions is short. */
    private static final List<String> WIN_WORDS = Stream.of(
                    List.of("tsumo", "ron", "riichi", "ippatsu", "dora:", "ura:", "dealer"),
                    List.of("seat:S", "seat:W", "seat:N", "round:S", "honba:1", "sticks:1"),
                    NextWords.RULE_SETS,
                    List.of("double-riichi", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou", "renhou"),
                    List.of("seat:E", "round:E", "round:W", "round:N"),
                    List.of("kuitan:off", "kuitan:on", "kiriage:on", "kiriage:off"))
            .flatMap(List::stream)
            .toList();

    private final int enough;

    TileHints(int enough) {
        this.enough = enough;
    }

    Hints on(Input input) {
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
        return this == RIICHI
                ? new Hints(Optional.empty(), NextWords.among(WIN_WORDS, input, RiichiReader::read), suited)
                : Hints.NONE;
    }

    /** For a hand that lacks tiles, and a word that has been begun after it. */
    private Hints unfinished(Hand hand, String begun) {
        Optional<Text> progress = Optional.of(WORDS.say("hint.progress", hand.size(), enough));
        List<String> next = new ArrayList<>(hand.size() + 3 <= Hand.FULL ? MELDS : List.of());
        if (hand.size() == Hand.WAITING && Shanten.of(hand) == Shanten.READY) {
            Outlook.of(hand).useful().forEach(draw -> next.add("+" + draw.tile()));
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
            Input input = Input.of(text);
            return Optional.of(this == RIICHI ? RiichiReader.tilesOf(input) : HandReader.tilesOf(input));
        } catch (Refused refused) {
            return Optional.empty();
        }
    }
}
