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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Helps with a hand that is being typed: counts its tiles, and offers suits, melds and then the words of a win. */
enum TileHints {
    RIICHI(Hand.FULL),
    WAITS(Hand.WAITING);

    private static final List<String> MELDS = List.of("chi:", "pon:", "kan:", "ankan:");
    private static final List<String> WIN_WORDS = Stream.of(
                    List.of(
                            "tsumo", "ron", "riichi", "ippatsu", "dora:", "ura:", "dealer", "seat:S", "seat:W",
                            "seat:N"),
                    List.of("round:S", "honba:1", "sticks:1"),
                    NextWords.RULE_SETS,
                    List.of("double-riichi", "haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou", "renhou"),
                    List.of(
                            "seat:E",
                            "round:E",
                            "round:W",
                            "round:N",
                            "kuitan:off",
                            "kuitan:on",
                            "kiriage:on",
                            "kiriage:off"))
            .flatMap(List::stream)
            .toList();

    private final int enough;

    TileHints(int enough) {
        this.enough = enough;
    }

    static Text progress(int tiles) {
        return WORDS.say("hint.progress", tiles, Hand.FULL);
    }

    Hints on(Input input) {
        if (input.isEmpty()) {
            return Hints.NONE;
        }
        Word last = input.words().get(input.words().size() - 1);
        Optional<Hand> typed = tilesOf(input.text());
        if (typed.isEmpty()) {
            List<String> suits = Stream.of(Suit.values())
                    .map(suit -> String.valueOf(suit.letter()))
                    .filter(letter -> Character.isDigit(last.lower().charAt(last.length() - 1))
                            && tilesOf(input.text() + letter).isPresent())
                    .toList();
            if (!suits.isEmpty()) {
                int size = tilesOf(input.text() + suits.get(0)).orElseThrow().size();
                return Hints.words(
                        Optional.of(WORDS.say("hint.suit", size, enough)),
                        suits.stream().map(letter -> last.text() + letter).toList());
            }
        }
        // A last word that cannot be read may only be unfinished.
        int size = typed.or(() -> tilesOf(input.text().substring(0, last.position())))
                .map(Hand::size)
                .orElse(Integer.MAX_VALUE);
        if (size >= enough) {
            return this == RIICHI
                    ? Hints.words(Optional.empty(), NextWords.among(WIN_WORDS, input, RiichiReader::read))
                    : Hints.NONE;
        }
        List<String> melds = MELDS.stream()
                .filter(meld -> size + 3 <= Hand.FULL && (typed.isPresent() || meld.startsWith(last.lower())))
                .toList();
        boolean onTrack = typed.isPresent() || !melds.isEmpty() || last.lower().equals("+");
        return Hints.words(Optional.of(WORDS.say("hint.progress", size, enough)).filter(progress -> onTrack), melds);
    }

    private Optional<Hand> tilesOf(String text) {
        try {
            return Optional.of(
                    this == RIICHI ? RiichiReader.tilesOf(Input.of(text)) : HandReader.tilesOf(Input.of(text)));
        } catch (Refused refused) {
            return Optional.empty();
        }
    }
}
