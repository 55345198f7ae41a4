package dev.arbitro.game.poker.reading;

import dev.arbitro.core.Request;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.input.Word;
import dev.arbitro.core.reading.names.Name;
import dev.arbitro.core.reading.names.NameFinder;
import dev.arbitro.core.reading.scan.Common;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.poker.reading.scan.CardScanner;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.GameName;
import dev.arbitro.game.poker.reading.scan.CardVocabulary.Made;
import dev.arbitro.game.poker.reading.scan.CardWord;
import dev.arbitro.game.poker.reading.scan.Cards;
import dev.arbitro.game.poker.reading.scan.TypedCard;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Rank;
import dev.arbitro.game.poker.rules.Ranking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A player's hand as they call it, with no cards shown: "Meg has two pair, kings and queens".
 *
 * @param ranks those that were said, the one that counts first at the front
 */
public record CalledHand(Word player, Word hand, Category category, List<Rank> ranks) {

    /** None unless the text is two or more players, each with the name of a hand, and says nothing else. */
    public static List<CalledHand> allIn(Input input, Request request) {
        List<Term> terms = new NameFinder(request, List.of())
                .mark(CardScanner.WITH_STAKES.scan(input)).stream()
                        .filter(term -> term.is(CardWord.PRONOUN)
                                || term.is(Common.ME)
                                || !(term.isIdle()
                                        || term.is(GameName.class)
                                        || term.is(CardWord.GAME)
                                        || term.is(CardWord.VERSUS)))
                        .toList();
        List<CalledHand> claims = new ArrayList<>();
        for (int index = 0; index + 1 < terms.size(); index += 2) {
            Term player = terms.get(index);
            if (player.is(CardWord.PRONOUN)
                    || player.is(Common.ME)
                    || player.as(Name.class)
                            .filter(name -> name.fits(Name.Slot.DUE))
                            .isPresent()) {
                of(player.word(), terms.get(index + 1)).ifPresent(claims::add);
            }
        }
        // Pairs alone may be the players' own two cards.
        boolean isWhole = claims.size() >= 2 && claims.size() * 2 == terms.size();
        return isWhole && claims.stream().anyMatch(claim -> claim.category != Category.PAIR) ? claims : List.of();
    }

    private static Optional<CalledHand> of(Word player, Term hand) {
        Optional<Cards> said = hand.as(Cards.class)
                .filter(cards -> !cards.hasSuits() && (cards.isCounted() || hand.is(CardWord.HAND_NAME)));
        if (hand.word().lower().startsWith("pocket")) {
            // The board may have made more of them.
            return Optional.empty();
        }
        if (said.isEmpty()) {
            return hand.as(Made.class).map(made -> new CalledHand(player, hand.word(), made.category(), List.of()));
        }
        List<Rank> ranks = new ArrayList<>(
                said.get().cards().stream().map(TypedCard::rank).distinct().toList());
        Category category = switch (said.get().size()) {
            case 2 -> Category.PAIR;
            case 3 -> Category.THREE_OF_A_KIND;
            case 4 -> ranks.size() == 1 ? Category.FOUR_OF_A_KIND : Category.TWO_PAIR;
            default -> Category.FULL_HOUSE;
        };
        if (category == Category.TWO_PAIR) {
            ranks.sort(Comparator.comparingInt(Rank::value).reversed());
        }
        return Optional.of(new CalledHand(player, hand.word(), category, ranks));
    }

    /** Whether it wins whatever the cards that were not said. */
    public boolean beats(CalledHand other, Ranking ranking) {
        if (category != other.category) {
            return ranking.tier(category) > ranking.tier(other.category);
        }
        for (int place = 0; place < Math.min(ranks.size(), other.ranks.size()); place++) {
            if (ranks.get(place) != other.ranks.get(place)) {
                return ranks.get(place).value() > other.ranks.get(place).value();
            }
        }
        return false;
    }
}
