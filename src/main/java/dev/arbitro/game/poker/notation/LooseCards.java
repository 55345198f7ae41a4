package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Faults;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import java.util.List;

/** Cards that belong to no deal, so that any may repeat. */
public record LooseCards(List<Card> cards, List<Text> assumptions) {
    public static LooseCards read(Input input, int most, Language language) {
        Faults faults = new Faults();
        Pile pile = Pile.of(input.words());
        CardReader reader = new CardReader(List.of(pile), language);
        reader.checkSpelling(faults);
        if (pile.size() == 0 || pile.size() > most) {
            int position = pile.size() == 0 && faults.isEmpty() ? 0 : input.end();
            faults.add(Refusal.of(CardError.CARD_COUNT, position, WORDS.say("sketch.count", most, pile.size())));
        }
        reader.refuseIfAny(faults, () -> WORDS.say("example.hand").plain(language));
        return new LooseCards(reader.cards(pile), reader.assumptions());
    }
}
