package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Characters;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Options;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.reading.scan.Vocabulary;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Copies;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Nickname;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Plural;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.RankName;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Rank;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what is wild, as an option or as it is said: {@code wild:3,9}, {@code deuces wild}, {@code due jolly}, {@code bug}. */
final class WildLexer {

    private static final List<CardWord> SWITCHES = List.of(CardWord.BUG, CardWord.COPIES, CardWord.NATURAL);
    private static final Set<String> VERBS = Set.of("is", "are", "as", "è", "sono", "come");
    private static final String VALUE_ENDS = " ;()";

    /** Bounds the look ahead for a "wild" that may never come. */
    private static final int MAX_SPOKEN = 4;

    /** Some wild ranks and cards, and where their words end. */
    private record Listed(List<TypedCard> cards, int end) {}

    private final Characters text;
    private final int start;

    private WildLexer(Characters text, int start) {
        this.text = text;
        this.start = start;
    }

    static Optional<Term> at(Characters text, int start) {
        WildLexer lexer = new WildLexer(text, start);
        Term first = lexer.wordAt(start);
        return lexer.afterKeyword(first).or(() -> lexer.countedJokers(first)).or(() -> lexer.beforeKeyword(first));
    }

    private Optional<Term> afterKeyword(Term first) {
        int value = text.skip(first.end(), ": ");
        if (first.is(CardWord.WILD_BY_DEAL) || first.is(CardWord.COLOURED_JOKER)) {
            return Optional.of(unsupported(first));
        }
        if (first.is(CardWord.NO_WILDS) || first.is(CardWord.JOKERS_WILD)) {
            return Optional.of(term(
                    first.end(),
                    first.is(CardWord.NO_WILDS)
                            ? new WildRule.Named(List.of())
                            : new WildRule.Jokers(Card.JOKERS.size())));
        }
        if (first.is(CardWord.WITH_DEUCES)) {
            TypedCard deuce = new TypedCard(first.word(), Rank.TWO, TypedCard.NO_SUIT);
            Term next = wordAt(afterVerb(first.end()));
            Meaning wild = new WildRule.Named(List.of(deuce));
            return Optional.of(
                    next.is(CardWord.WILD) && !next.isKey()
                            ? term(next.end(), wild)
                            : term(first.end(), wild)
                                    .with(List.of(Cards.of(first.word(), List.of(deuce, deuce), true))));
        }
        if (first.is(CardWord.JOKERS) && first.isKey()) {
            return jokersOption(first, value);
        }
        if (first.is(CardWord.WILD)) {
            Optional<Term> named = first.isKey()
                    ? Optional.of(wildOption(value))
                    : spokenAt(afterVerb(first.end())).map(this::named);
            if (named.isPresent()) {
                return named;
            }
        }
        if (first.is(CardWord.JOKER)) {
            return Optional.of(jokers(1, first));
        }
        return SWITCHES.stream().filter(first::is).findAny().flatMap(rule -> onOrOff(rule, first, value));
    }

    /** It is never a player, whatever follows. */
    private Term wildOption(int value) {
        Term word = wordAt(value);
        if (word.is(CardWord.OFF)) {
            return term(word.end(), new WildRule.Named(List.of()));
        }
        if (word.is(CardWord.WILD_BY_DEAL) || word.is(CardWord.COLOURED_JOKER)) {
            return unsupported(word);
        }
        List<TypedCard> cards = new ArrayList<>();
        for (int at = value; ; ) {
            Optional<Listed> item = itemAt(at);
            if (item.isEmpty()) {
                Word typed = text.word(value, text.until(at, VALUE_ENDS));
                return term(typed.end(), new Fault(Options.badValue("wild", typed, WORDS.say("wild.expected"))));
            }
            cards.addAll(item.get().cards());
            int end = item.get().end();
            at = text.skip(end + 1, " ");
            // After a space, a card with a suit begins a hand.
            boolean goesOn = text.charAt(end) == ','
                    && !text.isOneOf(text.until(at, ": ,"), ":")
                    && (at == end + 1
                            ? at < text.length()
                            : itemAt(at)
                                    .filter(next -> !next.cards().get(0).hasSuit())
                                    .isPresent());
            if (!goesOn) {
                return named(new Listed(cards, end));
            }
        }
    }

    /** One rank, one card, or a nickname. */
    private Optional<Listed> itemAt(int at) {
        return Stream.of(CardLexer.cardsAt(text, at), CardLexer.ranksAt(text, at))
                .filter(cards -> cards.size() == 1
                        && !cards.get(0).isJoker()
                        && !cards.get(0).word().text().contains(" "))
                .map(cards -> new Listed(cards, CardLexer.endOf(cards)))
                .filter(item -> CardLexer.endsWord(text, item.end()))
                .findFirst()
                .or(() -> inWords(wordAt(at)));
    }

    private static Optional<Listed> inWords(Term word) {
        return word.as(Nickname.class)
                .map(name -> name.cards().stream()
                        .map(card -> new TypedCard(
                                word.word(), card.rank(), card.suit().symbol()))
                        .toList())
                .or(() -> word.as(Plural.class)
                        .map(Plural::rank)
                        .or(() -> word.as(RankName.class).map(RankName::rank))
                        .map(rank -> List.of(new TypedCard(word.word(), rank, TypedCard.NO_SUIT))))
                .map(cards -> new Listed(cards, word.end()));
    }

    /** {@code threes and nines}, {@code 2s}, {@code i 2 e i 7}. */
    private Optional<Listed> spokenAt(int from) {
        List<TypedCard> cards = new ArrayList<>();
        int end = from;
        for (int at = from; cards.size() < MAX_SPOKEN; ) {
            Optional<Listed> item = spokenItemAt(at);
            if (item.isEmpty()) {
                break;
            }
            cards.addAll(item.get().cards());
            end = item.get().end();
            // A comma may end a hand, but no hand of exact cards ends in a word for a rank.
            boolean isListed = text.charAt(end) == ',' && wordAt(at).is(Plural.class);
            at = after(Common.AND, isListed ? end + 1 : end);
            if (at == text.skip(end, " ")) {
                break;
            }
            at = afterArticle(at);
        }
        return cards.isEmpty() ? Optional.empty() : Optional.of(new Listed(cards, end));
    }

    /** Said aloud, {@code 2s} is the twos, and any other card with a suit is somebody's. */
    private Optional<Listed> spokenItemAt(int at) {
        if (text.isDigit(at)) {
            List<TypedCard> rank = CardLexer.ranksAt(text, at);
            int plural = text.skip(CardLexer.endOf(rank), "'");
            if (rank.size() == 1 && text.charAt(plural) == 's' && CardLexer.endsWord(text, plural + 1)) {
                return Optional.of(new Listed(rank, plural + 1));
            }
        }
        return itemAt(at)
                .filter(item -> !item.cards().get(0).hasSuit() || wordAt(at).is(Nickname.class));
    }

    /** {@code sevens wild}, {@code i due sono matte}, {@code Kh is wild}. */
    private Optional<Term> beforeKeyword(Term first) {
        // After a colon stands a value of something else, and "a wild" is no ace.
        if (text.charAt(start - 1) == ':'
                || text.source().startsWith("a ", start)
                || !text.isLetterOrDigit(start)
                || (first.isUnknown() && Notation.rank(text.charAt(start)).isEmpty())) {
            return Optional.empty();
        }
        return spokenAt(start)
                .or(() -> itemAt(start).filter(card -> afterVerb(card.end()) > text.skip(card.end(), " ")))
                .flatMap(listed -> {
                    Term wild = wordAt(afterVerb(listed.end()));
                    boolean hasVerb = wild.position() > text.skip(listed.end(), " -");
                    boolean hasOwnValue = wild.isKey()
                            && !wildOption(text.skip(wild.end(), ": ")).is(Fault.class);
                    return (wild.is(CardWord.WILD) || (hasVerb && wild.is(CardWord.JOKERS))) && !hasOwnValue
                            ? Optional.of(named(new Listed(listed.cards(), wild.end())))
                            : Optional.empty();
                });
    }

    /** {@code two jokers}, {@code 2 jolly}. */
    private Optional<Term> countedJokers(Term first) {
        boolean isDigit = text.isDigit(start) && text.charAt(start + 1) == ' ' && text.charAt(start - 1) != ':';
        Optional<Integer> count = isDigit
                ? Optional.of(text.charAt(start) - '0')
                : first.as(RankName.class)
                        .flatMap(unused -> first.as(Copies.class))
                        .map(Copies::count);
        return count.flatMap(jokers -> Optional.of(wordAt(text.skip(isDigit ? start + 1 : first.end(), " ")))
                .filter(word -> word.is(CardWord.JOKERS) && !word.isKey())
                .map(word -> jokers(jokers, word)));
    }

    private Optional<Term> jokersOption(Term key, int value) {
        Word typed = text.word(value, text.until(value, VALUE_ENDS + ","));
        if (key.is(CardWord.JOKER) && !typed.text().matches("\\d")) {
            // A player may be called Jolly.
            return Optional.empty();
        }
        return Optional.of(term(
                typed.end(),
                typed.text().matches("[012]")
                        ? new WildRule.Jokers(Integer.parseInt(typed.text()))
                        : new Fault(Options.badValue("jokers", typed, WORDS.say("jokers.expected")))));
    }

    /** They may be in the deck, or be cards of a hand. */
    private Term jokers(int count, Term last) {
        Word word = text.word(start, last.end());
        if (count > Card.JOKERS.size()) {
            return term(last.end(), new Fault(Options.badValue("jokers", word, WORDS.say("jokers.expected"))));
        }
        Term inDeck = Term.of(word, new WildRule.Jokers(count));
        List<TypedCard> cards = Collections.nCopies(count, TypedCard.joker(word));
        return count == 0 ? inDeck : inDeck.with(List.of(Cards.of(word, cards, true)));
    }

    /** Before any other value it is a player: {@code bug:KhKc}. */
    private Optional<Term> onOrOff(CardWord rule, Term key, int value) {
        Term word = wordAt(value);
        if ((word.is(CardWord.ON) || word.is(CardWord.OFF)) && (key.isKey() || rule != CardWord.BUG)) {
            return Optional.of(term(word.end(), new WildRule.Switch(rule, word.is(CardWord.ON))));
        }
        return key.isKey() ? Optional.empty() : Optional.of(term(key.end(), new WildRule.Switch(rule, true)));
    }

    private Term unsupported(Term word) {
        String key = word.is(CardWord.WILD_BY_DEAL) ? "wild.by-deal" : "wild.coloured";
        Refusal refusal = Refusal.of(
                CommonError.BAD_OPTION, start, WORDS.say(key, word.word().quoted()));
        return term(word.end(), new Fault(refusal.withAdvice(WORDS.say(key + ".how"))));
    }

    private int afterVerb(int end) {
        int next = text.skip(end, " -");
        int verbEnd = text.endOfLetters(next);
        boolean isVerb = VERBS.contains(text.word(next, verbEnd).text());
        return isVerb ? afterArticle(verbEnd) : next;
    }

    /** To the vocabulary the Italian "i" is the English "I". */
    private int afterArticle(int end) {
        return after(Common.ME, after(Common.FILLER, end));
    }

    /** Where the next word starts, once a word with this meaning is passed, if one stands here. */
    private int after(Common meaning, int end) {
        int next = text.skip(end, " ");
        return Vocabulary.COMMON
                .at(text, next)
                .filter(word -> word.is(meaning))
                .map(word -> text.skip(word.end(), " "))
                .orElse(next);
    }

    private Term named(Listed listed) {
        return term(listed.end(), new WildRule.Named(listed.cards()));
    }

    private Term term(int end, Meaning meaning) {
        return Term.of(text.word(start, end), meaning);
    }

    private Term wordAt(int at) {
        return CardVocabulary.ALL.at(text, at).orElseGet(() -> new Term(text.word(at, at), List.of()));
    }
}
