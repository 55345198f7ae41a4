package dev.arbitro.game.poker.rules.showdown;

import static dev.arbitro.game.poker.rules.Cards.cards;
import static dev.arbitro.game.poker.rules.Cards.players;
import static dev.arbitro.game.poker.rules.Cards.ranks;
import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.poker.rules.RandomTable;
import dev.arbitro.game.poker.rules.Variant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowdownTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the kicker plays                    | HOLDEM    | KdKs8h8c2d | Ac3s QcJs | A  | Kicker[place=4]
            the sixth card breaks no tie        | HOLDEM    | AdAsKhQc9d | 8c7s 3c2s | AB |
            four of a kind has a kicker         | HOLDEM    | 7d7s7h7c2d | 3c3s Ac4s | B  | Kicker[place=4]
            the board may hold that kicker      | HOLDEM    | 7d7s7h7cAd | KcKs 3c4s | AB |
            flushes compare all five cards      | HOLDEM    | AhJh9h6h2c | 4h3c 5h3d | B  | BetterRank[place=4]
            but not a sixth                     | HOLDEM    | AhJh9h7h6h | 4h3c 5h3d | AB |
            the lowest straight is five-high    | HOLDEM    | 2d3s4h5cKd | AhAc 6c9s | B  | BetterRank[place=0]
            the second pair precedes the kicker | HOLDEM    | KdKs8h4c2d | Ac4s 8c3s | B  | BetterRank[place=2]
            full house over flush               | HOLDEM    | KhKs9h7h6c | AhJh Kd9c | B  | BetterCategory[]
            short deck reverses them            | SHORTDECK | KhKs9h7h6c | AhJh Kd9c | A  | FlushOverFullHouse[]
            short deck keeps straights high     | SHORTDECK | 6h7s8dKcQh | Ad9c KdKs | A  | BetterCategory[]
            one suited card makes no flush      | OMAHA     | 2h7h9hJhKc | AhQs3c4d KdKs5c5d | B | BetterCategory[]
            three in the hand are a pair        | OMAHA     | 2h7s9dJcKc | AhAsAc4d 2d7c3s3d | B | BetterCategory[]
            the board never plays alone         | OMAHA     | ThJsQdKcAc | 2h2s3c3d 4h4s5c5d | B | BetterRank[place=0]
            suits never decide draw             | DRAW      | ''         | AhKh9c5d2s AsKs9d5c2h | AB |
            stud plays five of seven            | STUD      | ''         | AhAdKcQs9h3c2d AsAcKdQh9s8c7d | AB |
            Italian pairs go by kickers first   | ITALIAN   | ''         | KhKdQh9c7s KsKcAs8d7c | B | Kicker[place=2]
            then by the best kicker's suit      | ITALIAN   | ''         | KhKdAs9c7s KsKcAc9d7c | B | BetterSuit[winning=Ac, losing=As]
            two pairs by the fifth card's suit  | ITALIAN   | ''         | KhKd9h9d7c KsKc9s9c7d | B | BetterSuit[winning=7d, losing=7c]
            a low ace is not the top card       | ITALIAN   | ''         | Ah7h8h9hTd As7s8s9sTh | B | BetterSuit[winning=Th, losing=Td]
            Italian flushes go by rank first    | ITALIAN   | ''         | AhKhQh9h7h AsKsQs9s8s | B | BetterRank[place=4]
            plain straights have no cycle       | ITALIAN   | ''         | Ah7h8h9hTd AsKsQsJsTh | B | BetterRank[place=0]
            massima beats media                 | ITALIAN   | ''         | AsKsQsJsTs KhQhJhTh9h | A | BetterScala[winning=MASSIMA, losing=MEDIA]
            media beats minima                  | ITALIAN   | ''         | Ah7h8h9hTh 7s8s9sTsJs | B | BetterScala[winning=MEDIA, losing=MINIMA]
            minima beats massima                | ITALIAN   | ''         | AhKhQhJhTh As7s8s9sTs | B | BetterScala[winning=MINIMA, losing=MASSIMA]
            two medie go by the top card        | ITALIAN   | ''         | 7h8h9hThJh 8s9sTsJsQs | B | BetterRank[place=0]
            the best of each kind share a cycle | ITALIAN   | ''         | AcKcQcJcTc As7s8s9sTs 8d9dTdJdQd AhKhQhJhTh | BCD |
            """)
    void findsTheWinnersAndWhatDecided(
            String trap, Variant variant, String board, String hands, String winners, String decidingFactor) {
        Contest contest = showdown(variant, board, hands).contest();

        assertThat(names(contest.winners())).as(trap).isEqualTo(winners);
        assertThat(contest.decidingFactor().map(DecidingFactor::toString))
                .isEqualTo(Optional.ofNullable(decidingFactor));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the highest card counts first        | 3c4d5hKsQd | 8hAh9c9d 7s6sJcJd | B  | 76543
            a straight flush does not spoil it   | 3c4c5cKsQd | Ac2c9h9d 6s2sJcJd | A  | 5432A
            equal lows share                     | 3c4d8hKsQd | Ah2h9c9d As2sJcJd | AB | 8432A
            the board needs three low ranks      | 3c3d8hKsQd | Ah2h4c5d As2s6c7d | '' |
            a repeated low card is counterfeited | 2c5d8hKsQd | Ah2h9c9d 7s6sJcJd | B  | 87652
            """)
    void findsTheLow(String trap, String board, String hands, String winners, String low) {
        List<ShownHand> lowWinners =
                showdown(Variant.OMAHA8, board, hands).shares().get(1).winners();

        assertThat(names(lowWinners)).as(trap).isEqualTo(winners);
        assertThat(lowWinners).allMatch(winner -> ranks(winner.hand().cards()).equals(low));
    }

    @Test
    void theBoardPlaysEvenWhenAPlayerHoldsAnEqualCard() {
        assertThat(showdown(Variant.HOLDEM, "5h6s7d8c9h", "9d2c 5c5d").boardPlays())
                .isTrue();
        assertThat(showdown(Variant.HOLDEM, "5h6s7d8c9h", "Td2c Tc5d").boardPlays())
                .isFalse();
    }

    @Test
    void noticesTheFlushThatOmahaForbids() {
        assertThat(showdown(Variant.OMAHA, "2h7h9hJhKc", "AhQs3c4d KdKs5c5d").unplayableHands())
                .singleElement()
                .satisfies(unplayable -> assertThat(unplayable.hand().cards())
                        .filteredOn(unplayable.player().cards()::contains)
                        .isEqualTo(cards("Ah")));
    }

    @Property(tries = 300, seed = "1")
    void cardOrderNeverMatters(@ForAll Variant variant, @ForAll long seed) {
        Random random = new Random(seed);
        RandomTable table = RandomTable.deal(variant, random);
        List<Player> reordered = table.players().stream()
                .map(player -> new Player(player.name(), RandomTable.shuffled(player.cards(), random), player.stake()))
                .toList();

        List<Contest> before =
                Showdown.of(table.rules(), table.board(), table.players()).contested();
        List<Contest> after = Showdown.of(table.rules(), RandomTable.shuffled(table.board(), random), reordered)
                .contested();

        assertThat(after).zipSatisfy(before, (share, same) -> {
            assertThat(names(share.winners())).isEqualTo(names(same.winners()));
            assertThat(share.winningHand().strength())
                    .isEqualTo(same.winningHand().strength());
            assertThat(share.decidingFactor()).isEqualTo(same.decidingFactor());
        });
    }

    static Showdown showdown(Variant variant, String board, String players) {
        return Showdown.of(variant.forTableOf(4), cards(board), players(players));
    }

    private static String names(List<ShownHand> shown) {
        return shown.stream().map(entrant -> entrant.player().name()).collect(Collectors.joining());
    }
}
