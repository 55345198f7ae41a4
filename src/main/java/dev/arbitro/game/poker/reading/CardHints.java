package dev.arbitro.game.poker.reading;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Ids;
import dev.arbitro.game.poker.reading.check.Faults;
import dev.arbitro.game.poker.reading.check.GameCheck;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.Notation;
import dev.arbitro.game.poker.reading.scan.Role;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Autocomplete for texts of cards: the suit of a card begun, the next card, or the next option. */
public final class CardHints {

    /** Likeliest first. */
    private static final List<String> LOWEST_RANKS = List.of("7", "6", "5", "4", "3", "2", "8");

    private static final Pattern LAST_RANK =
            Pattern.compile("(?i)(?:^|[ :,\\[]|[\\dtjqka][hdscqpf♠-♧])(10|[\\dtjqka])$");

    private final Input input;

    /** The text before a card that is only begun. */
    private final LooseCards typed;

    private final Optional<Rank> begun;
    private final List<Card> unseen;

    public CardHints(DealReader reader, Input input, Deck deck) {
        this.input = input;
        Matcher last = LAST_RANK.matcher(input.text());
        boolean endsInQuadri =
                input.text().matches("(?is).*[\\dtjqka]q") && !input.text().matches("(?is).*[\\dtjqka][hdscpf]q");
        begun = last.find() && !endsInQuadri
                ? Notation.rank(Character.toLowerCase(input.text().charAt(input.end() - 1)))
                : Optional.empty();
        Input whole = begun.isPresent() ? Input.of(input.text().substring(0, last.start(1))) : input;
        typed = LooseCards.of(reader.sketch(whole));
        unseen = deck.without(typed.cards());
    }

    public static Hints forDeal(DealReader reader, Input input) {
        DealParts parts = reader.sketch(input);
        // More players may be typed, so a deck that is cut by their number is taken whole.
        Variant game = parts.options().game().orElse(reader.command().usualGame(reader.request()));
        PokerRules rules = new GameCheck(parts.options(), reader.request().settings())
                .rules(game, PokerRules.MAX_PLAYERS, new Faults());
        CardHints hints = new CardHints(reader, input, rules.deck());
        Optional<Pile> last = parts.piles().stream()
                .filter(pile -> pile.word().end() == input.end())
                .findAny();
        boolean endsInNumber =
                last.flatMap(Pile::chips).isPresent() || (last.isEmpty() && parts.firstLeftOver() > input.end());
        Optional<Hints> suit = hints.suitOfLastCard().filter(unused -> !endsInNumber);
        if (suit.isPresent()) {
            return suit.get();
        }
        if (last.filter(pile ->
                        pile.size() > 0 && pile.hasSuits() && pile.chips().isEmpty())
                .filter(pile -> pile.size() < (pile.role() == Role.BOARD ? game.boardCards() : game.minCards()))
                .isPresent()) {
            return Hints.texts(hints.unseenCards().stream()
                    .map(next -> input.text() + next)
                    .toList());
        }
        List<String> options = new ArrayList<>(game.hasBoard() ? List.of("board:") : List.of());
        if (reader.command() == CardCommand.SHOWDOWN && parts.boardSize() > 0 && game.hasBoard()) {
            options.add("board2:");
        }
        reader.command().games().forEach(one -> options.add("game:" + Ids.of(one)));
        options.addAll(reader.command() == CardCommand.ODDS ? List.of("dead:") : List.of("pot:", "chip:"));
        if (game.tableCutsDeck()) {
            LOWEST_RANKS.forEach(rank -> options.add("lowest:" + rank));
        }
        return Hints.words(Optional.empty(), hints.notYetTyped(options));
    }

    public List<String> unseenCards() {
        return unseen.stream().map(typed.dealer().notation()::spell).toList();
    }

    /** For a text that ends in a rank, among cards that have suits: that card in each suit that is left. */
    public Optional<Hints> suitOfLastCard() {
        Notation notation = typed.dealer().notation();
        return begun.filter(rank ->
                        typed.cards().isEmpty() || typed.cards().stream().anyMatch(Card::hasSuit))
                .map(rank -> new Hints(
                        Optional.of(WORDS.say("hint.suit." + Ids.of(notation))),
                        List.of(),
                        unseen.stream()
                                .filter(card -> card.rank() == rank)
                                .map(card -> input.text() + notation.spell(card.suit()))
                                .toList()));
    }

    /** The options whose key the text lacks, or that its last word can still grow into. */
    public List<String> notYetTyped(List<String> options) {
        List<Word> words = input.words();
        return options.stream()
                .filter(option -> words.stream()
                        .filter(word -> word.lower().startsWith(option.substring(0, option.indexOf(':') + 1)))
                        .allMatch(word -> word.end() == input.end()
                                && option.length() > word.length()
                                && option.startsWith(word.lower())))
                .toList();
    }
}
