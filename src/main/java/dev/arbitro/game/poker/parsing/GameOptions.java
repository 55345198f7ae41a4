package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.parsing.Once;
import dev.arbitro.core.parsing.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.Optional;

/** {@code game:} and {@code lowest:}, which between them choose the {@link PokerRules}. */
final class GameOptions {
    static final List<Option> BOTH = List.of(Option.GAME, Option.LOWEST);

    private final List<Variant> offered;
    private final Once<Variant> game = new Once<>();
    private final Once<Deck> lowest = new Once<>();

    GameOptions(List<Variant> offered) {
        this.offered = offered;
    }

    static boolean isOne(Word word) {
        return Option.of(word).filter(BOTH::contains).isPresent();
    }

    void take(Word word) {
        if (Option.of(word).orElseThrow() == Option.GAME) {
            game.read(word, () -> variant(word.value()));
        } else {
            lowest.read(word, () -> deck(word.value()));
        }
    }

    boolean namesGame() {
        return game.word().isPresent();
    }

    /** Empty if the game typed is unknown, as then nothing can be said about decks or counts. */
    Optional<PokerRules> rules(Variant fallback, int players, FirstRefusal faults) {
        if (namesGame() && game.get().isEmpty()) {
            return Optional.empty();
        }
        Variant variant = game.get().orElse(fallback);
        Optional<Word> cut = lowest.word();
        if (cut.isPresent() && variant.tableCutsDeck()) {
            return Optional.of(new PokerRules(variant, lowest.get().orElse(Deck.FULL)));
        }
        cut.ifPresent(
                word -> faults.add(Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("option.lowest"))));
        return Optional.of(variant.forTableOf(players));
    }

    /** Whether the deck was cut by custom, which the reply must then say. */
    boolean assumesDeck(PokerRules rules) {
        return rules.variant().tableCutsDeck() && lowest.word().isEmpty();
    }

    private static Deck deck(Word lowest) {
        return new Deck(
                Rank.of((int) Options.number(Ids.of(Option.LOWEST), lowest, Rank.TWO.value(), Rank.EIGHT.value())));
    }

    private Variant variant(Word value) {
        return Ids.find(Variant.class, value.lower().replace("'", "").replace("-", ""))
                .filter(offered::contains)
                .orElseThrow(() -> Options.notAmong(
                                Ids.of(Option.GAME),
                                value,
                                offered.stream().map(Ids::of).toList())
                        .toException());
    }
}
