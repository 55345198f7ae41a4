package dev.arbitro.game.poker.rules.odds;

import static dev.arbitro.game.poker.rules.Cards.cards;
import static dev.arbitro.game.poker.rules.Cards.players;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.arbitro.game.poker.rules.Card;
import dev.arbitro.game.poker.rules.Cards;
import dev.arbitro.game.poker.rules.Money;
import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import dev.arbitro.game.poker.rules.showdown.Player;
import dev.arbitro.game.poker.rules.showdown.Pots;
import dev.arbitro.game.poker.rules.showdown.Settlement;
import dev.arbitro.game.poker.rules.showdown.Showdown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    @Test
    void holeAndDeadCardsLeaveTheDeck() {
        assertThat(Odds.of(deal(Variant.HOLDEM, "AsKs QhQd", "", "")).boards()).isEqualTo(1_712_304);
        assertThat(Odds.of(deal(Variant.HOLDEM, "AsKs QhQd", "2c7d9h", "3c")).boards())
                .isEqualTo(946);
    }

    @Test
    void aThreeWayTieIsAThird() {
        Odds odds = Odds.of(deal(Variant.HOLDEM, "2c3c 2d3d 2h3h", "AsKsQsJsTs", ""));

        assertThat(odds.chances()).containsOnly(new Chance(0, 1, Chance.POT / 3));
    }

    @Test
    void halfOfAHighLowPotIsATie() {
        Odds odds = Odds.of(deal(Variant.OMAHA8, "Ah2h9c9d KhKdTcTd", "3c4d8hKsQd", ""));

        assertThat(odds.chances()).containsOnly(new Chance(0, 1, Chance.POT / 2));
    }

    @Test
    void outsLeaveOutCardsThatHelpTheLeaderMore() {
        assertThat(CurrentLead.of(deal(Variant.HOLDEM, "AhKh 9s9c", "9h5h2cJd", "3h"))
                        .trailing())
                .singleElement()
                .satisfies(outs -> {
                    assertThat(outs.ahead()).isEqualTo(cards("Qh Th 8h 7h 6h 4h"));
                    assertThat(outs.level()).isEmpty();
                });
    }

    @Test
    void cardsThatOnlyTieAreListedApart() {
        assertThat(CurrentLead.of(deal(Variant.HOLDEM, "AhKd Ac3d", "As9h9c2d", ""))
                        .trailing())
                .singleElement()
                .satisfies(outs -> {
                    assertThat(outs.ahead()).isEmpty();
                    assertThat(outs.level()).isEqualTo(cards("Ad 9d 9s"));
                });
    }

    @Provide
    Arbitrary<Variant> boardGames() {
        return Arbitraries.of(Variant.class).filter(Variant::hasBoard);
    }

    /** Most of the deck is dead, so that the reference can visit every board. */
    @Property(tries = 200, seed = "3")
    void agreesWithAShowdownOnEveryBoard(@ForAll("boardGames") Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        RandomTable table = RandomTable.deal(variant, random);
        List<Card> board = table.board().subList(0, List.of(0, 0, 3, 4, 5).get(random.nextInt(5)));
        List<Card> dead = table.undealt().stream().skip(board.isEmpty() ? 3 : 8).toList();
        Deal deal = new Deal(table.rules(), table.showing(), board, dead);

        assertThat(Odds.of(deal)).isEqualTo(boardByBoard(deal));
    }

    @ParameterizedTest
    @Tag("exhaustive")
    @CsvSource({
        "HOLDEM, AsKs 7s6s 2h2d, Ac Ad Kh Kd Qc Qd Jh Jc 8c 9d 3c",
        "SHORTDECK, AsKs 7h6h 9s9d, ''",
        "OMAHA8, As2sKhQh 3s4s5h5d, Ac Kd Qc Qd Jh Jc Jd Tc Td 8c 9d 9c 3c 2d 6c 7d"
    })
    void agreesWithAShowdownOnEveryBoardBeforeTheFlop(Variant variant, String hands, String dead) {
        Deal deal = deal(variant, hands, "", dead);

        assertThat(Odds.of(deal)).isEqualTo(boardByBoard(deal));
    }

    @Property(tries = 200, seed = "4")
    void equitiesSumToOneInAnyCardOrder(@ForAll("boardGames") Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        RandomTable table = RandomTable.deal(variant, random);
        List<Player> reordered = table.showing().stream()
                .map(player -> new Player(player.name(), RandomTable.shuffled(player.cards(), random), Money.ZERO))
                .toList();

        Odds odds = Odds.of(new Deal(table.rules(), table.showing(), List.of(), List.of()));

        assertThat(odds.chances().stream().mapToLong(Chance::shares).sum()).isEqualTo(odds.boards() * Chance.POT);
        assertThat(odds.chances().stream().mapToDouble(odds::equity).sum()).isCloseTo(1, within(1e-12));
        assertThat(Odds.of(new Deal(table.rules(), reordered, List.of(), List.of())))
                .isEqualTo(odds);
    }

    static Odds boardByBoard(Deal deal) {
        List<Chance> chances =
                new ArrayList<>(Collections.nCopies(deal.players().size(), new Chance(0, 0, 0)));
        AtomicLong boards = new AtomicLong();
        Cards.everyPick(deal.remainingCards(), deal.cardsToCome(), rest -> {
            List<Card> board =
                    Stream.concat(deal.board().stream(), rest.stream()).toList();
            List<Player> unstaked = deal.players().stream()
                    .map(player -> new Player(player.name(), player.cards(), Money.ZERO))
                    .toList();
            Settlement settlement = Settlement.of(
                    Pots.of(unstaked, new Money(Chance.POT)),
                    List.of(Showdown.of(deal.rules(), board, unstaked)),
                    Money.CENT);
            for (int seat = 0; seat < chances.size(); seat++) {
                chances.set(seat, chances.get(seat).plus(1, (int)
                        settlement.payout(unstaked.get(seat)).cents()));
            }
            boards.incrementAndGet();
        });
        return new Odds(boards.get(), chances);
    }

    private static Deal deal(Variant variant, String hands, String board, String dead) {
        return new Deal(variant.forTableOf(2), players(hands), cards(board), cards(dead));
    }
}
