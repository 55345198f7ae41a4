package dev.arbitro.game.poker.reading.scan;

import static dev.arbitro.game.poker.reading.scan.CardVocabulary.wordAt;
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

/** Reads what is wild, as an option or as it is said: {@code wild:3,9}, {@code deuces wild}, {@code due jolly}, {@code bug}. */
record WildLexer(Characters text, int start) {

    private static final List<CardWord> SWITCHES = List.of(CardWord.BUG, CardWord.COPIES, CardWord.NATURAL);
    private static final Set<String> VERBS = Set.of("is", "are", "as", "è", "sono", "come");
    private static final String VALUE_ENDS = " ;()";

    /** Bounds the look ahead for a "wild" that may never come. */
    private static final int MAX_SPOKEN = 4;

    static Optional<Term> at(Characters text, int start) {
        Term first = wordAt(text, start);
        if (first.isUnknown()
                && !text.isDigit(start)
                && Notation.rank(text.charAt(start)).isEmpty()) {
            return Optional.empty();
        }
        WildLexer lexer = new WildLexer(text, start);
        return lexer.unsupported(first)
                .or(() -> lexer.afterKeyword(first))
                .or(() -> lexer.jokers(first))
                .or(lexer::beforeKeyword);
    }

    private Optional<Term> unsupported(Term word) {
        if (!word.is(CardWord.WILD_BY_DEAL) && !word.is(CardWord.COLOURED_JOKER)) {
            return Optional.empty();
        }
        String key = word.is(CardWord.WILD_BY_DEAL) ? "wild.by-deal" : "wild.coloured";
        Refusal refusal = Refusal.of(
                CommonError.BAD_OPTION, start, WORDS.say(key, word.word().quoted()));
        return term(word.end(), new Fault(refusal.withAdvice(WORDS.say(key + ".how"))));
    }

    private Optional<Term> afterKeyword(Term first) {
        Term value = wordAt(text, text.skip(first.end(), ": "));
        if (first.is(CardWord.WITH_DEUCES)) {
            TypedCard deuce = new TypedCard(first.word(), Rank.TWO);
            Term next = wordAt(text, afterVerb(first.end()));
            Cards pair = Cards.spoken(first.word(), List.of(deuce, deuce));
            return next.is(CardWord.WILD) && !next.isKey()
                    ? named(List.of(deuce), next.end())
                    : named(List.of(deuce), first.end()).map(wild -> wild.with(List.of(pair)));
        }
        if (first.is(CardWord.WILD)) {
            return first.isKey()
                    ? unsupported(value).or(() -> wildOption(value))
                    : spokenAt(afterVerb(first.end())).flatMap(wilds -> named(wilds.cards(), wilds.end()));
        }
        return SWITCHES.stream().filter(first::is).findAny().flatMap(rule -> onOrOff(rule, first, value));
    }

    /** It is never a player, whatever follows. */
    private Optional<Term> wildOption(Term value) {
        if (value.is(CardWord.OFF)) {
            return named(List.of(), value.end());
        }
        List<TypedCard> cards = new ArrayList<>();
        int at = value.position();
        for (Optional<Cards> item = itemAt(at); item.isPresent(); ) {
            cards.addAll(item.get().cards());
            int end = item.get().end();
            at = text.skip(end + 1, " ");
            item = itemAt(at);
            // After a space, a card with a suit begins a hand.
            boolean goesOn = at == end + 1
                    ? at < text.length()
                    : item.filter(next -> !next.hasSuits()).isPresent();
            if (!goesOn || text.charAt(end) != ',' || text.charAt(text.until(at, ": ,")) == ':') {
                return named(cards, end);
            }
        }
        return badValue("wild", text.word(value.position(), text.until(at, VALUE_ENDS)));
    }

    /** One rank, one card, or a nickname. */
    private Optional<Cards> itemAt(int at) {
        for (List<TypedCard> cards : List.of(CardLexer.cardsAt(text, at), CardLexer.ranksAt(text, at))) {
            if (cards.size() == 1 && !cards.get(0).isJoker()) {
                Word word = cards.get(0).word();
                if (!word.text().contains(" ") && CardLexer.endsWord(text, word.end())) {
                    return Optional.of(Cards.typed(word, cards));
                }
            }
        }
        Term name = wordAt(text, at);
        List<TypedCard> cards = new ArrayList<>();
        for (Card card : name.as(Nickname.class).map(Nickname::cards).orElse(List.of())) {
            cards.add(new TypedCard(name.word(), card.rank(), card.suit().symbol()));
        }
        name.as(Plural.class).ifPresent(plural -> cards.add(new TypedCard(name.word(), plural.rank())));
        name.as(RankName.class).ifPresent(rank -> cards.add(new TypedCard(name.word(), rank.rank())));
        return cards.isEmpty() ? Optional.empty() : Optional.of(Cards.spoken(name.word(), cards));
    }

    /** {@code threes and nines}, {@code 2s}, {@code i 2 e i 7}. */
    private Optional<Cards> spokenAt(int from) {
        List<TypedCard> cards = new ArrayList<>();
        int end = from;
        for (Optional<Cards> item = spokenItemAt(from); item.isPresent() && cards.size() < MAX_SPOKEN; ) {
            cards.addAll(item.get().cards());
            end = item.get().end();
            // A comma may end a hand, but no hand of exact cards ends in a word for a rank.
            boolean isListed = text.charAt(end) == ','
                    && wordAt(text, item.get().word().position()).is(Plural.class);
            int next = after(Common.AND, isListed ? end + 1 : end);
            item = next == text.skip(end, " ") ? Optional.empty() : spokenItemAt(afterArticle(next));
        }
        return cards.isEmpty() ? Optional.empty() : Optional.of(Cards.spoken(text.word(from, end), cards));
    }

    /** Said aloud, {@code 2s} is the twos, and any other card with a suit is somebody's. */
    private Optional<Cards> spokenItemAt(int at) {
        if (text.isDigit(at)) {
            List<TypedCard> rank = CardLexer.ranksAt(text, at);
            int plural = text.skip(CardLexer.endOf(rank), "'");
            if (rank.size() == 1 && text.charAt(plural) == 's' && CardLexer.endsWord(text, plural + 1)) {
                return Optional.of(Cards.spoken(text.word(at, plural + 1), rank));
            }
        }
        return itemAt(at).filter(item -> item.isSpoken() || !item.hasSuits());
    }

    /** {@code sevens wild}, {@code i due sono matte}, {@code Kh is wild}. */
    private Optional<Term> beforeKeyword() {
        // After a colon stands a value of something else, and "a wild" is no ace.
        if (text.charAt(start - 1) == ':' || text.source().startsWith("a ", start)) {
            return Optional.empty();
        }
        return spokenAt(start)
                .or(() -> itemAt(start).filter(card -> afterVerb(card.end()) > text.skip(card.end(), " ")))
                .flatMap(wilds -> {
                    Term wild = wordAt(text, afterVerb(wilds.end()));
                    boolean hasVerb = wild.position() > text.skip(wilds.end(), " -");
                    boolean hasOwnValue = wild.isKey()
                            && wildOption(wordAt(text, wild.end() + 1))
                                    .orElseThrow()
                                    .is(WildRule.class);
                    return (wild.is(CardWord.WILD) || (hasVerb && wild.is(CardWord.JOKERS))) && !hasOwnValue
                            ? named(wilds.cards(), wild.end())
                            : Optional.empty();
                });
    }

    /** {@code jokers:2}, {@code a joker}, {@code two jokers}, {@code 2 jolly}. */
    private Optional<Term> jokers(Term first) {
        if (first.is(CardWord.JOKERS) && first.isKey()) {
            Word value = text.word(first.end() + 1, text.until(first.end() + 1, VALUE_ENDS + ","));
            if (value.text().matches("[012]")) {
                return term(value.end(), new WildRule.Jokers(Integer.parseInt(value.text())));
            }
            // A player may be called Jolly.
            return first.is(CardWord.JOKER) && !value.text().matches("\\d")
                    ? Optional.empty()
                    : badValue("jokers", value);
        }
        if (first.is(CardWord.JOKER)) {
            return jokers(1, first.word());
        }
        boolean isDigit = text.isDigit(start) && text.charAt(start + 1) == ' ' && text.charAt(start - 1) != ':';
        Optional<Integer> count = isDigit
                ? Optional.of(text.charAt(start) - '0')
                : first.as(Copies.class)
                        .filter(number -> first.is(RankName.class))
                        .map(Copies::count);
        Term word = wordAt(text, text.skip(isDigit ? start + 1 : first.end(), " "));
        return count.filter(unused -> word.is(CardWord.JOKERS) && !word.isKey())
                .flatMap(jokers -> jokers(jokers, text.word(start, word.end())));
    }

    /** They may be in the deck, or be cards of a hand. */
    private Optional<Term> jokers(int count, Word word) {
        if (count > Card.JOKERS.size()) {
            return badValue("jokers", word);
        }
        Term inDeck = Term.of(word, new WildRule.Jokers(count));
        List<TypedCard> cards = Collections.nCopies(count, TypedCard.joker(word));
        return Optional.of(count == 0 ? inDeck : inDeck.with(List.of(Cards.spoken(word, cards))));
    }

    /** Before any other value it is a player: {@code bug:KhKc}. */
    private Optional<Term> onOrOff(CardWord rule, Term key, Term value) {
        if ((value.is(CardWord.ON) || value.is(CardWord.OFF)) && (key.isKey() || rule != CardWord.BUG)) {
            return term(value.end(), new WildRule.Switch(rule, value.is(CardWord.ON)));
        }
        return key.isKey() ? Optional.empty() : term(key.end(), new WildRule.Switch(rule, true));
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

    private Optional<Term> badValue(String key, Word value) {
        return term(value.end(), new Fault(Options.badValue(key, value, WORDS.say(key + ".expected"))));
    }

    private Optional<Term> named(List<TypedCard> cards, int end) {
        return term(end, new WildRule.Named(cards));
    }

    private Optional<Term> term(int end, Meaning meaning) {
        return Optional.of(Term.of(text.word(start, end), meaning));
    }
}
