package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.group.WildOptions;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Settles what is wild: what the text says, or else what the chat has saved, and any joker that was dealt. */
public record WildCheck(DealParts parts, Dealer dealer, Input input, Settings settings, Faults faults) {

    /** The rules with their wilds, once the dealer has dealt every card. */
    public PokerRules applyTo(PokerRules rules) {
        WildOptions typed = parts.options().wilds();
        List<Word> dealt = dealer.jokers();
        boolean isSaved = typed.declaration().isEmpty() && rules.variant().takesWilds();
        Settings saved = isSaved ? settings : Settings.NONE;
        Set<Card> cards = new HashSet<>(dealer.wilds(rules.deck(), faults));
        saved.find(WildSettings.WILD)
                .ifPresent(named -> named.stream().filter(rules.deck()::has).forEach(cards::add));
        boolean bug = isOn(CardWord.BUG, WildSettings.BUG, saved);
        int jokers = typed.jokers()
                .orElse(Math.max(
                        Math.min(dealt.size(), Card.JOKERS.size()),
                        Math.max(bug ? 1 : 0, saved.find(WildSettings.JOKERS).orElse(0))));
        if (!rules.variant().takesWilds()) {
            Text game = PokerWords.game(rules.variant());
            typed.declaration()
                    .filter(word -> !cards.isEmpty() || bug || typed.jokers().orElse(0) > 0)
                    .ifPresent(word -> faults.add(CommonError.BAD_OPTION, word.position(), "wild.game", game));
            dealt.forEach(joker -> faults.add(CardError.BAD_CARD, joker.position(), "wild.game", game));
            return rules;
        }
        if (dealt.size() > jokers) {
            faults.add(CardError.DUPLICATE_CARD, dealt.get(jokers).position(), "wild.too-many", jokers);
        }
        if (cards.isEmpty() && jokers == 0) {
            return rules;
        }
        requireExactCards(typed.declaration().or(() -> dealt.stream().findFirst()));
        return rules.with(new Wilds(
                Set.copyOf(cards),
                jokers,
                bug && jokers > 0,
                isOn(CardWord.COPIES, WildSettings.COPIES, settings),
                isOn(CardWord.NATURAL, WildSettings.NATURAL, settings)));
    }

    private boolean isOn(CardWord rule, Setting<Boolean> setting, Settings saved) {
        return parts.options().wilds().isOn(rule).or(() -> saved.find(setting)).orElse(false);
    }

    /** It stands first, since a pile that mixes a joker with bare ranks has a lesser fault too. */
    private void requireExactCards(Optional<Word> typed) {
        if (parts.piles().stream().allMatch(Pile::hasSuits)) {
            return;
        }
        Refusal refusal =
                Refusal.of(CommonError.BAD_OPTION, 0, WORDS.say(typed.isPresent() ? "wild.exact" : "wild.exact.saved"));
        faults.add(
                typed.isPresent()
                        ? refusal
                        : refusal.withRepair(
                                () -> Fix.choice(WORDS.say("wild.without"), input.text() + " " + WildSettings.NONE)));
    }
}
