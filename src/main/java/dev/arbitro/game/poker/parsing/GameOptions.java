package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Tokenizer;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Options;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardLexer;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The game and the deck that a text names: {@code plo}, {@code game:italian lowest:7}, {@code players:5}. */
public final class GameOptions {
    static final Variant DEFAULT_GAME = Variant.HOLDEM;
    private static final Rank HIGHEST_CUT = Rank.EIGHT;

    /** The decks that poker all'italiana may be played with, by their lowest rank. */
    public static final List<Deck> CUT_DECKS = Rank.ALL.subList(0, HIGHEST_CUT.ordinal() + 1).stream()
            .map(Deck::new)
            .toList();

    public static final Setting<Variant> GAME = Setting.of(
            "game",
            WORDS,
            Variant.class,
            Ids.of(DEFAULT_GAME),
            name -> Ids.find(Variant.class, name).or(() -> TermScanner.gameNamed(name)));

    public static final Setting<Deck> LOWEST = new Setting<>(
            "lowest",
            WORDS,
            CUT_DECKS.stream().map(GameOptions::idOf).toList(),
            Setting.AUTO,
            id -> CUT_DECKS.stream().filter(deck -> idOf(deck).equals(id)).findAny(),
            GameOptions::idOf);

    private final List<Variant> offered;
    private final Once<Variant> game = new Once<>();
    private final Once<Deck> deck = new Once<>();

    public GameOptions(List<Variant> offered) {
        this.offered = offered;
    }

    public static String idOf(Deck deck) {
        return Integer.toString(deck.lowest().value());
    }

    public static boolean isAboutGame(Term term) {
        return term instanceof Term.Game
                || (term instanceof Term.Option option
                        && (option.keyword() == Keyword.LOWEST || option.keyword() == Keyword.PLAYERS));
    }

    /** The term must be {@linkplain #isAboutGame about the game}. */
    public void take(Term term) {
        if (term instanceof Term.Game named) {
            game.read(
                    named.word(),
                    () -> named.variant()
                            .filter(offered::contains)
                            .orElseThrow(() -> unknownGame(named.value()).toException()));
        } else if (term instanceof Term.Option option) {
            deck.read(
                    option.word(),
                    () -> option.keyword() == Keyword.PLAYERS
                            ? Deck.cutFor(Options.number(
                                    "players", option.value(), PokerRules.MIN_PLAYERS, PokerRules.MAX_PLAYERS))
                            : deckFrom(option.value()));
        }
    }

    /** The game that was typed. A deck alone names poker all'italiana, which is the only game to choose one. */
    public Optional<Variant> named() {
        return game.word().isPresent()
                ? game.get()
                : deck.word().map(word -> Variant.ITALIAN).filter(offered::contains);
    }

    /** Whether a game was typed and refused, so that nothing can be said about decks or counts. */
    public boolean isUnknown() {
        return game.word().isPresent() && game.get().isEmpty();
    }

    public Optional<Word> gameWord() {
        return game.word();
    }

    /** The game on the deck that was typed, or else the chat's, or else the usual one for so many players. */
    public PokerRules rules(Variant variant, int players, Settings settings, FirstRefusal faults) {
        if (!variant.tableCutsDeck()) {
            deck.word()
                    .ifPresent(word -> faults.add(Refusal.of(
                                    CommonError.BAD_OPTION, word.position(), WORDS.say("option.lowest", word.quoted()))
                            .withRepair(() -> Fix.dropping(word))));
            return variant.forTableOf(players);
        }
        Optional<Deck> chosen =
                deck.word().isPresent() ? Optional.of(deck.get().orElse(Deck.FULL)) : settings.find(LOWEST);
        return chosen.map(cut -> new PokerRules(variant, cut)).orElse(variant.forTableOf(players));
    }

    /** Whether the deck was cut by custom, which the reply must then say. */
    public boolean guessesDeck(PokerRules rules, Settings settings) {
        return rules.variant().tableCutsDeck()
                && deck.word().isEmpty()
                && settings.find(LOWEST).isEmpty();
    }

    /** Adds to a refusal of a card below a deck that nobody typed, the repair that names a deck which holds it. */
    public Refusal withLargerDeck(Refusal refusal, PokerRules rules, List<Card> cards, Input input) {
        Optional<Card> lowest = cards.stream()
                .min(Comparator.naturalOrder())
                .filter(card -> !rules.deck().has(card));
        return rules.variant().tableCutsDeck() && deck.word().isEmpty() && lowest.isPresent()
                ? refusal.withRepair(() ->
                        Fix.of(input.text() + " lowest:" + lowest.get().rank().value()))
                : refusal;
    }

    /** The words that pin these rules in a command line. */
    public static String textOf(PokerRules rules) {
        return "game:" + Ids.of(rules.variant())
                + (rules.variant().tableCutsDeck() ? " lowest:" + idOf(rules.deck()) : "");
    }

    private Refusal unknownGame(Word name) {
        if (!TermScanner.meaningsOf(name).contains(Keyword.OTHER_GAME)) {
            return Options.notAmong("game", name, offered.stream().map(Ids::of).toList());
        }
        return Refusal.of(CommonError.BAD_OPTION, name.position(), WORDS.say("game.other", name.quoted()))
                .withAdvice(WORDS.say(
                        "game.known",
                        Text.and(Stream.of(Variant.values())
                                .map(PokerWords::game)
                                .toList())));
    }

    private static Deck deckFrom(Word value) {
        CardRun rank = new CardLexer(new Tokenizer(Input.of(value.text()))).ranksAt(0);
        if (rank != null
                && rank.cards().size() == 1
                && rank.cards().get(0).rank().compareTo(HIGHEST_CUT) <= 0) {
            return new Deck(rank.cards().get(0).rank());
        }
        return new Deck(Rank.of(Options.number("lowest", value, Rank.TWO.value(), HIGHEST_CUT.value())));
    }
}
