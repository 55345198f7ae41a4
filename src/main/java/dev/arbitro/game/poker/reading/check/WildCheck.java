package dev.arbitro.game.poker.reading.check;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Setting;
import dev.arbitro.core.Settings;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.reading.group.DealParts;
import dev.arbitro.game.poker.reading.group.Pile;
import dev.arbitro.game.poker.reading.group.WildOptions;
import dev.arbitro.game.poker.reading.query.WildSettings;
import dev.arbitro.game.poker.reading.scan.CardError;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.WildRule;
import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.Wilds;
import dev.arbitro.game.poker.wording.PokerWords;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Settles what is wild: what the text says, or else what the chat has saved, and any joker that was dealt. */
public record WildCheck(DealParts parts, Dealer dealer, Faults faults) {

    /** The rules with their wilds, once the dealer has dealt every card. */
    public PokerRules applyTo(PokerRules rules) {
        WildOptions typed = parts.options().wilds();
        Settings settings = parts.request().settings();
        List<Word> dealt = dealer.jokers();
        boolean isSaved = typed.declaration().isEmpty() && rules.variant().takesWilds();
        Settings saved = isSaved ? settings : Settings.NONE;
        Set<Card> cards = dealer.wilds(rules.deck());
        saved.find(WildSettings.WILD)
                .ifPresent(named -> named.stream().filter(rules.deck()::has).forEach(cards::add));
        boolean bug = isOn(CardWord.BUG, WildSettings.BUG, saved);
        Optional<Integer> counted =
                typed.all(WildRule.Jokers.class).map(WildRule.Jokers::count).findFirst();
        int fewest = Math.max(bug ? 1 : 0, saved.find(WildSettings.JOKERS).orElse(0));
        int jokers = counted.orElse(Math.max(fewest, Math.min(dealt.size(), Card.JOKERS.size())));
        if (!rules.variant().takesWilds()) {
            Text game = PokerWords.game(rules.variant());
            typed.declaration()
                    .filter(word -> !cards.isEmpty() || bug || counted.orElse(0) > 0)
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
        if (!parts.piles().stream().allMatch(Pile::hasSuits)) {
            faults.add(needsExactCards(typed.declaration().isPresent() || !dealt.isEmpty()));
        }
        boolean copies = isOn(CardWord.COPIES, WildSettings.COPIES, settings);
        boolean natural = isOn(CardWord.NATURAL, WildSettings.NATURAL, settings);
        return rules.with(new Wilds(Set.copyOf(cards), jokers, bug && jokers > 0, copies, natural));
    }

    private boolean isOn(CardWord rule, Setting<Boolean> setting, Settings saved) {
        return parts.options()
                .wilds()
                .all(WildRule.Switch.class)
                .filter(typed -> typed.topic() == rule)
                .map(WildRule.Switch::isOn)
                .findFirst()
                .or(() -> saved.find(setting))
                .orElse(false);
    }

    /** It stands first, since a pile that mixes a joker with bare ranks has a lesser fault too. */
    private Refusal needsExactCards(boolean isTyped) {
        Fix without = Fix.choice(WORDS.say("wild.without"), parts.input().text() + " " + WildSettings.NONE);
        return isTyped
                ? Faults.of(CommonError.BAD_OPTION, 0, "wild.exact")
                : Faults.of(CommonError.BAD_OPTION, 0, "wild.exact.saved").withRepair(() -> without);
    }
}
