package dev.arbitro.game.poker.reading.group;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.group.Once;
import dev.arbitro.core.reading.group.Terms;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.query.CardCommand;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.WildRule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a text says is wild, and its house rules: a term for each option. */
public record WildOptions(List<Term> terms) {

    static WildOptions take(CardCommand command, Terms terms) {
        List<Term> taken = new ArrayList<>();
        Map<CardWord, Once<Object>> values = new EnumMap<>(CardWord.class);
        terms.each(() -> {
            Term term = terms.peek();
            WildRule rule = term.as(WildRule.class).orElse(null);
            if (rule != null && (!term.is(Cards.class) || isOption(command, terms, rule))) {
                taken.add(terms.take());
                terms.says(rule.topic(), term.word());
                // Wild cards add up, and contradict only "no wilds".
                Object value =
                        rule instanceof WildRule.Named named ? named.cards().isEmpty() : rule;
                values.computeIfAbsent(rule.topic(), unused -> new Once<>()).set(value, term.word());
            } else if (rule == null && (term.is(CardWord.WILD) || term.is(CardWord.JOKERS)) && !term.isKey()) {
                Text reason = WORDS.say("wild.which", terms.take().word().quoted());
                terms.fault(Refusal.of(CommonError.BAD_OPTION, term.position(), reason)
                        .withAdvice(WORDS.say("wild.how")));
            }
        });
        return new WildOptions(taken);
    }

    /** The first word that says which cards or jokers are wild, or that none is. */
    public Optional<Word> declaration() {
        return terms.stream()
                .filter(term -> term.as(WildRule.Switch.class).stream().allMatch(rule -> rule.topic() == CardWord.BUG))
                .map(Term::word)
                .findFirst();
    }

    public <R extends WildRule> Stream<R> all(Class<R> kind) {
        return terms.stream().flatMap(term -> term.as(kind).stream());
    }

    /** "With deuces" may be a pair, and "two jokers" two cards. A bare "joker" is likelier a card than the deck's. */
    private static boolean isOption(CardCommand command, Terms terms, WildRule rule) {
        Term term = terms.peek();
        if (rule instanceof WildRule.Named) {
            return (command != CardCommand.POKER && terms.previous().is(Cards.class)) || terms.usually();
        }
        if (term.is(CardWord.JOKER) && term.word().text().indexOf(' ') < 0) {
            return command != CardCommand.POKER && !term.isKey() && !terms.usually();
        }
        return command == CardCommand.POKER ? !terms.either() : terms.usually();
    }
}
