package dev.arbitro.game.poker.wording;

import static dev.arbitro.game.poker.wording.PokerWords.WORDS;

import dev.arbitro.core.text.Text;
import dev.arbitro.game.poker.rules.Hand;
import dev.arbitro.game.poker.rules.Wilds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says what is wild, and what the wilds of a hand stand for. */
public final class WildNames {

    private WildNames() {}

    /** "Wild: twos and 2 jokers. Fewer wilds win a tie." */
    public static Optional<Text> of(Wilds wilds) {
        if (wilds.isNone()) {
            return Optional.empty();
        }
        List<Text> names = new ArrayList<>();
        wilds.ranks().forEach(rank -> names.add(WORDS.say("wild.rank", RankForm.MANY.of(rank), CardNames.index(rank))));
        wilds.singleCards().forEach(card -> names.add(CardNames.of(card)));
        if (wilds.jokers() > 0) {
            names.add(WORDS.say(wilds.bug() ? "wild.bugs" : "wild.jokers", wilds.jokers()));
        }
        List<Text> sentences = new ArrayList<>(List.of(WORDS.say("wild.are", Text.and(names))));
        if (wilds.copies()) {
            sentences.add(WORDS.say("wild.copies"));
        }
        if (wilds.natural()) {
            sentences.add(WORDS.say("wild.natural"));
        }
        return Optional.of(Text.join(" ", sentences));
    }

    /** "7-5-4-2-A (Jk=A)" */
    public static Text low(Hand low) {
        return standIns(low)
                .map(wilds -> Text.concat(CardNames.ranks(low), Text.of(" ("), wilds, Text.of(")")))
                .orElse(CardNames.ranks(low));
    }

    /** "2♣=K♥ Jk=Q♥", or empty for a hand whose cards are all themselves. */
    public static Optional<Text> standIns(Hand hand) {
        List<Text> wilds = IntStream.range(0, hand.cards().size())
                .filter(place -> !hand.cards().get(place).equals(hand.played().get(place)))
                .mapToObj(place -> CardNames.of(hand, place))
                .toList();
        return wilds.isEmpty() ? Optional.empty() : Optional.of(Text.join(" ", wilds));
    }
}
