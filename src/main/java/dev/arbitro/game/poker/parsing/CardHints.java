package dev.arbitro.game.poker.parsing;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.Hints;
import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Ids;
import dev.arbitro.core.text.Language;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.notation.CardRun;
import dev.arbitro.game.poker.notation.Notation;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Deck;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Autocomplete for texts of cards: the suit of a card begun, the next card, or the next option. */
public final class CardHints {
    /** Likeliest first. */
    private static final List<String> LOWEST_RANKS = List.of("7", "6", "5", "4", "3", "2", "8");

    private static final Pattern LAST_RANK =
            Pattern.compile("(?i)(?:^|[ :,\\[]|[\\dtjqka][hdscqpf♠-♧])(10|[\\dtjqka])$");

    private final Input input;
    private final CardReader reader;
    private final List<Card> unseen;

    public CardHints(Input input, List<Term> terms, Deck deck, Language language) {
        this.input = input;
        List<CardRun> runs = terms.stream()
                .flatMap(term -> term instanceof Term.Cards cards && cards.run().hasSuits()
                        ? Stream.of(cards.run())
                        : Stream.empty())
                .toList();
        reader = new CardReader(List.of(CardGroup.of(runs)), language);
        unseen = deck.without(reader.allCards());
    }

    public static Hints forTable(TableCommand command, Input input, Request request) {
        FirstRefusal ignored = new FirstRefusal();
        List<Term> terms = TermGrammar.ofTable(input, TermGrammar.Mode.CARDS_FIRST);
        TableWords words = new TableWords(command, input, terms, ignored);
        // More players may be typed, so a deck that is cut by their number is taken whole.
        PokerRules rules = words.game.rules(
                words.game.named().orElse(command.usualGame(request)),
                PokerRules.MAX_PLAYERS,
                request.settings(),
                ignored);
        CardHints hints = new CardHints(input, terms, rules.deck(), request.language());
        if (!terms.isEmpty()
                && terms.get(terms.size() - 1) instanceof Term.Cards last
                && last.word().end() == input.end()) {
            Segment segment = words.segments.get(words.segments.size() - 1);
            List<List<CardRun>> groups = segment.groupsAsTyped();
            boolean isBoard = segment.owner == Segment.Owner.BOARD && groups.size() == 1;
            boolean isShort = last.run().isReadable()
                    && last.run().hasSuits()
                    && CardGroup.of(groups.get(groups.size() - 1)).size()
                            < (isBoard
                                    ? rules.variant().boardCards()
                                    : rules.variant().minCards());
            Optional<Hints> card = hints.suitOfLastCard()
                    .or(() -> Optional.of(Hints.texts(hints.unseenCards().stream()
                                    .map(next -> input.text() + next)
                                    .toList()))
                            .filter(unused -> isShort));
            if (card.isPresent()) {
                return card.get();
            }
        }
        List<String> options = new ArrayList<>(rules.variant().hasBoard() ? List.of("board:") : List.of());
        if (command == TableCommand.SHOWDOWN
                && words.hasBoardLabel()
                && rules.variant().hasBoard()) {
            options.add("board2:");
        }
        command.games().forEach(game -> options.add("game:" + Ids.of(game)));
        options.addAll(command == TableCommand.ODDS ? List.of("dead:") : List.of("pot:", "chip:"));
        if (rules.variant().tableCutsDeck()) {
            LOWEST_RANKS.forEach(rank -> options.add("lowest:" + rank));
        }
        return Hints.words(Optional.empty(), hints.notYetTyped(options));
    }

    public List<Card> cardsSoFar() {
        return reader.allCards();
    }

    public List<String> unseenCards() {
        return unseen.stream().map(reader.notation()::spell).toList();
    }

    /** For a text that ends in a rank: that card in each suit that is left. */
    public Optional<Hints> suitOfLastCard() {
        Matcher last = LAST_RANK.matcher(input.text());
        boolean endsInCard =
                input.text().matches("(?is).*[\\dtjqka]q") && !input.text().matches("(?is).*[\\dtjqka][hdscpf]q");
        if (!last.find() || endsInCard) {
            return Optional.empty();
        }
        Rank rank = Notation.rank(Character.toLowerCase(input.text().charAt(input.end() - 1)))
                .orElseThrow();
        List<String> texts = unseen.stream()
                .filter(card -> card.rank() == rank)
                .map(card -> input.text() + reader.notation().spell(card.suit()))
                .toList();
        return Optional.of(
                new Hints(Optional.of(WORDS.say("hint.suit." + Ids.of(reader.notation()))), List.of(), texts));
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
