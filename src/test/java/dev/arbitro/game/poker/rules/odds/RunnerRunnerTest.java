package dev.arbitro.game.poker.rules.odds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Category;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.PokerRules;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Contest;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import dev.arbitro.game.poker.rules.showdown.ShownHand;
import dev.arbitro.testing.Effort;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunnerRunnerTest {
    @ParameterizedTest
    @EnumSource(names = {"HOLDEM", "SHORTDECK", "OMAHA", "OMAHA8"})
    void findsTheHandsThatThePlainEvaluatorFinds(Variant variant) {
        Random random = new Random(14);
        PokerRules rules = variant.forTableOf(2);
        int held = variant.minCards();
        int found = 0;
        for (int round = 0; round < Effort.of(4, 12); round++) {
            List<Card> deck = RandomTable.shuffled(rules.deck().cards(), random);
            List<Player> players = List.of(
                    new Player("a", deck.subList(3, 3 + held), Money.ZERO),
                    new Player("b", deck.subList(7, 7 + held), Money.ZERO));
            Deal deal = new Deal(rules, players, deck.subList(0, 3), deck.subList(11, deck.size() - 14));
            for (Player player : players) {
                Set<Category> winning = winningHands(deal, player);
                Optional<RunnerRunner> running = RunnerRunner.of(deal, player).filter(two -> !two.onlySplits());
                if (running.isPresent() || !variant.hasLow()) {
                    assertThat(running.map(RunnerRunner::hands).orElse(List.of()))
                            .containsExactlyInAnyOrderElementsOf(winning);
                    found += winning.size();
                }
            }
        }
        assertThat(found).isPositive();
    }

    private static Set<Category> winningHands(Deal flop, Player player) {
        Set<Category> hands = EnumSet.noneOf(Category.class);
        for (Card turn : flop.remainingCards()) {
            for (Card river : flop.with(turn).remainingCards()) {
                Contest contest = Showdown.of(
                                flop.rules(), flop.with(turn).with(river).board(), flop.players())
                        .contest();
                if (ShownHand.players(contest.winners()).equals(List.of(player))) {
                    hands.add(contest.winningHand().category());
                }
            }
        }
        return hands;
    }
}
