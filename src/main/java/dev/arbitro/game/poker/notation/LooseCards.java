package dev.arbitro.game.poker.notation;

import static dev.arbitro.game.poker.wording.Words.WORDS;

import dev.arbitro.core.Faults;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Refused;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.text.Language;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Card;
import java.util.List;
import java.util.regex.Pattern;

/** Cards that belong to no deal, so that any may repeat. */
public record LooseCards(List<Card> cards, List<Text> assumptions) {
    private static final Pattern LETTER_RANK = Pattern.compile("[akqjt](?:.[so]?)?,?");

    public static LooseCards read(Input input, int most, Language language) {
        Faults faults = new Faults();
        Pile pile = Pile.of(input.words());
        CardReader reader = new CardReader(List.of(pile), language);
        reader.checkSpelling(faults);
        if (pile.size() == 0 || pile.size() > most) {
            int position = pile.size() == 0 && faults.isEmpty() ? 0 : input.end();
            faults.add(Refusal.of(CardError.CARD_COUNT, position, WORDS.say("sketch.count", most, pile.size())));
        }
        try {
            reader.refuseIfAny(faults, () -> WORDS.say("example.hand").plain(language));
        } catch (Refused refused) {
            throw pastItsRank(refused.refusal(), input).raised();
        }
        return new LooseCards(reader.cards(pile), reader.assumptions());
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
