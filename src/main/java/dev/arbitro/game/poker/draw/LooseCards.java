package dev.arbitro.game.poker.draw;

import static dev.arbitro.game.poker.draw.DrawWords.WORDS;

import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.FirstRefusal;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.notation.CardError;
import dev.arbitro.game.poker.notation.CardGroup;
import dev.arbitro.game.poker.notation.CardReader;
import dev.arbitro.game.poker.rules.Card;
import java.util.List;
import java.util.regex.Pattern;

/** Cards that belong to no deal, so that any may repeat. */
record LooseCards(List<Card> cards, List<Text> assumptions) {
    private static final Pattern LETTER_RANK = Pattern.compile("[akqjt](?:.[so]?)?,?");

    static LooseCards read(Input input, int max, Language language) {
        FirstRefusal faults = new FirstRefusal();
        CardGroup group = CardGroup.of(input.words());
        CardReader reader = new CardReader(List.of(group), language);
        reader.checkSpelling(faults);
        if (group.size() == 0 || group.size() > max) {
            int position = group.size() == 0 && faults.isEmpty() ? 0 : input.end();
            faults.add(Refusal.of(CardError.CARD_COUNT, position, WORDS.say("sketch.count", max, group.size())));
        }
        try {
            reader.refuseIfAny(faults, () -> WORDS.say("example.hand").plain(language));
        } catch (RefusalException refused) {
            throw pastItsRank(refused.refusal(), input).toException();
        }
        return new LooseCards(reader.cards(group), reader.assumptions());
    }

    /** Of the games' refusals the one that read furthest is shown, and {@code AK} or {@code Kx} began as a card. */
    private static Refusal pastItsRank(Refusal refusal, Input input) {
        boolean beganAsCard = refusal.position() == 0
                && !input.isEmpty()
                && LETTER_RANK.matcher(input.words().get(0).lower()).matches();
        return beganAsCard
                ? new Refusal(
                        refusal.code(), 1, refusal.reason(), refusal.advice(), refusal.example(), refusal.extras())
                : refusal;
    }
}
