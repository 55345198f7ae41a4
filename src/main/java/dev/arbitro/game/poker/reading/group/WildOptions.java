package dev.arbitro.game.poker.reading.group;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Fault;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.reading.scan.WildRule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a text says is wild, and its house rules. */
public final class WildOptions {

    private final CardCommand command;
    private final Terms terms;
    private final List<Word> words = new ArrayList<>();
    private final List<TypedCard> cards = new ArrayList<>();
    private final Once<Boolean> namesAny = new Once<>();
    private final Once<Integer> jokers = new Once<>();
    private final Map<CardWord, Once<Boolean>> switches = new EnumMap<>(CardWord.class);
    private Optional<Word> declaration = Optional.empty();

    WildOptions(CardCommand command, Terms terms) {
        this.command = command;
        this.terms = terms;
    }

    /** The words of every option. */
    public List<Word> words() {
        return words;
    }

    /** The first word that says which cards or jokers are wild, or that none is. */
    public Optional<Word> declaration() {
        return declaration;
    }

    /** One with no suit is its whole rank. */
    public List<TypedCard> cards() {
        return cards;
    }

    public Optional<Integer> jokers() {
        return jokers.get();
    }

    public Optional<Boolean> isOn(CardWord rule) {
        return Optional.ofNullable(switches.get(rule)).flatMap(Once::get);
    }

    /** Takes the next term if it is one of these options. */
    void option() {
        Term term = terms.peek();
        WildRule rule = term.as(WildRule.class).orElse(null);
        if (rule == null || (term.is(Cards.class) && !isOption(term, rule))) {
            if (rule == null
                    && (term.is(CardWord.WILD) || term.is(CardWord.JOKERS))
                    && !term.isKey()
                    && !term.is(Fault.class)) {
                Word word = terms.take().word();
                terms.fault(Refusal.of(CommonError.BAD_OPTION, word.position(), WORDS.say("wild.which", word.quoted()))
                        .withAdvice(WORDS.say("wild.how")));
            }
            return;
        }
        Word word = terms.take().word();
        words.add(word);
        if (!(rule instanceof WildRule.Switch house) || house.rule() == CardWord.BUG) {
            declaration = declaration.or(() -> Optional.of(word));
        }
        if (rule instanceof WildRule.Named named) {
            terms.says(CardWord.WILD, word);
            namesAny.set(!named.cards().isEmpty(), word);
            cards.addAll(named.cards());
        } else if (rule instanceof WildRule.Jokers deck) {
            terms.says(CardWord.JOKERS, word);
            jokers.set(deck.count(), word);
        } else if (rule instanceof WildRule.Switch house) {
            terms.says(house.rule(), word);
            switches.computeIfAbsent(house.rule(), unused -> new Once<>()).set(house.isOn(), word);
        }
    }

    /** "With deuces" may be a pair, and "two jokers" two cards. A bare "joker" is likelier a card than the deck's. */
    private boolean isOption(Term term, WildRule rule) {
        if (rule instanceof WildRule.Named) {
            return (command != CardCommand.POKER && terms.previous().is(Cards.class)) || terms.usually();
        }
        if (term.is(CardWord.JOKER) && term.word().text().indexOf(' ') < 0) {
            return command != CardCommand.POKER && !term.isKey() && !terms.usually();
        }
        return command == CardCommand.POKER ? !terms.either() : terms.usually();
    }
}
