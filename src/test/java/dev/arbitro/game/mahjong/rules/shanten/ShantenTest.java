package dev.arbitro.game.mahjong.rules.shanten;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.mahjong.rules.Dealer;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Suit;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ShantenTest {
    @Property(seed = "1")
    void agreesWithAPlainSearch(
            @ForAll long seed,
            @ForAll @IntRange(max = 4) int melds,
            @ForAll @IntRange(min = 1, max = 15) int suitBits,
            @ForAll boolean drawn) {
        // Few suits make four of a kind common.
        List<Suit> suits = Arrays.stream(Suit.values())
                .filter(suit -> (suitBits >> suit.ordinal() & 1) == 1)
                .toList();
        Hand hand = new Dealer(seed).any(Hand.WAITING - 3 * melds + (drawn ? 1 : 0), melds, suits);

        assertThat(Shanten.of(hand)).as("%s", hand).isEqualTo(PlainShanten.of(hand));
    }

    @Property(seed = "2")
    void aWinningHandIsCompleteAndWaitedOnEachOfItsTiles(@ForAll long seed) {
        Hand hand = new Dealer(seed).complete();
        Tile last = hand.concealed().get(0);

        assertThat(Shanten.of(hand)).isEqualTo(Shanten.COMPLETE);
        assertThat(TileAcceptance.of(hand.minus(last)).useful())
                .extracting(TileAcceptance.Draw::tile)
                .contains(last.kind());
    }

    @Property(seed = "3")
    void besideMeldsTheUsefulTilesAreThoseThatLowerTheShanten(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int melds) {
        Hand hand = new Dealer(seed).any(Hand.WAITING - 3 * melds, melds, List.of(Suit.CIRCLES, Suit.BAMBOO));
        TileCounts held = TileCounts.of(hand.tiles());
        int shanten = PlainShanten.of(hand);

        assertThat(TileAcceptance.of(hand).usefulKinds())
                .as("%s", hand)
                .isEqualTo(Tile.KINDS.stream()
                        .filter(tile -> held.count(tile) < Tile.COPIES && PlainShanten.of(hand.plus(tile)) < shanten)
                        .toList());
    }

    @Test
    @Tag("exhaustive")
    void theTablesHoldWhatTheSearchFindsForEveryPatternAndEveryCombination() {
        Set<Integer> profiles = new TreeSet<>();
        assertThat(checkPatterns(Suit.BAMBOO, 0, 9, profiles)).isEqualTo(405_350);
        assertThat(checkPatterns(Suit.HONOURS, 0, 7, profiles)).isEqualTo(43_130);

        List<Integer> known = new ArrayList<>(profiles);
        for (int newest = 0; newest < known.size(); newest++) {
            for (int other = 0; other <= newest; other++) {
                int a = known.get(newest);
                int b = known.get(other);
                int joined = Profiles.join(a, b);
                assertThat(Profiles.coverage(joined))
                        .isEqualTo(Coverage.join(Profiles.coverage(a), Profiles.coverage(b)));
                if (profiles.add(joined)) {
                    known.add(joined);
                }
            }
        }
        assertThat(known).hasSizeLessThan(Profiles.MAX_PROFILE);
    }

    /** Returns how many of the patterns that begin this way are right, and collects their profiles. */
    private static int checkPatterns(Suit suit, int pattern, int ranksLeft, Set<Integer> profiles) {
        if (TileCounts.size(pattern) > Hand.FULL) {
            return 0;
        }
        if (ranksLeft == 0) {
            int profile = Profiles.of(suit, pattern);
            profiles.add(profile);
            return Profiles.coverage(profile) == SuitSearch.coverage(suit, pattern, 0) ? 1 : 0;
        }
        return IntStream.rangeClosed(0, Tile.COPIES)
                .map(copies -> checkPatterns(suit, pattern << 3 | copies, ranksLeft - 1, profiles))
                .sum();
    }
}
