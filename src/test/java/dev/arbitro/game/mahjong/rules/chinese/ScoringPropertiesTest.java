package dev.arbitro.game.mahjong.rules.chinese;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.hk.HkRules;
import dev.arbitro.game.mahjong.rules.mcr.Fan;
import dev.arbitro.game.mahjong.rules.mcr.McrRules;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.rules.shanten.TileAcceptance;
import dev.arbitro.testing.Effort;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScoringPropertiesTest {
    private static final List<Win> WINS = new RandomWins(1).stream().limit(2000).toList();

    static Stream<Named<Rules>> families() {
        return Stream.of(
                Named.of("Green Book", McrRules.GREEN_BOOK),
                Named.of("Chinese reading", McrRules.CHINESE),
                Named.of("Hong Kong", new HkRules(3, 13, HkRules.Spice.HALF, HkRules.Payer.SHARED, true)));
    }

    private static List<Score> scores(Rules rules) {
        List<Score> scores =
                WINS.stream().flatMap(win -> rules.score(win).stream()).toList();
        assertThat(scores).hasSizeGreaterThan(1500);
        return scores;
    }

    private static List<Pattern> listed(Tally tally) {
        return tally.awards().stream().map(Award::pattern).toList();
    }

    @ParameterizedTest
    @MethodSource("families")
    void theTotalIsTheSumOfTheFanUpToAnyLimit(Rules rules) {
        int limit = rules instanceof HkRules hk ? hk.limit() : Integer.MAX_VALUE;
        for (Score score : scores(rules)) {
            assertThat(score.tally().points()).isEqualTo(Math.min(score.tally().sum(), limit));
            assertThat(score.tally().awards())
                    .allMatch(award -> award.times() <= award.pattern().maxTimes());
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void noListedFanExcludesAnother(Rules rules) {
        for (Score score : scores(rules)) {
            List<Pattern> listed = listed(score.tally());
            assertThat(listed).noneMatch(one -> listed.stream().anyMatch(other -> rules.excludes(one, other)));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void aFanExcludesOnlyThoseBelowIt(Rules rules) {
        for (Pattern one : rules.patterns()) {
            assertThat(rules.patterns())
                    .noneMatch(other -> other.ordinal() <= one.ordinal() && rules.excludes(one, other));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void theOrderOfTilesAndMeldsChangesNothing(Rules rules) {
        RandomWins random = new RandomWins(2);
        for (Win win : WINS) {
            Hand reordered = new Hand(
                    random.shuffled(win.hand().concealed()),
                    random.shuffled(win.hand().melds()));
            assertThat(rules.score(new Win(reordered, win.tile(), win.situation()))
                            .map(Score::tally))
                    .isEqualTo(rules.score(win).map(Score::tally));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void everyFanIsEitherScoredOrHasAReason(Rules rules) {
        for (Score score : scores(rules).subList(0, 500)) {
            assertThat(rules.patterns())
                    .allMatch(fan -> rules.objection(fan, 1, score).isPresent()
                            != score.tally().has(fan));
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void namingAHandsFanGivesItsPointsAndNoClash(Rules rules) {
        for (Score score : scores(rules)) {
            Map<Pattern, Integer> named =
                    score.tally().awards().stream().collect(Collectors.toMap(Award::pattern, Award::times));
            assertThat(rules.clash(named, score.hand().situation())).isEmpty();
            assertThat(rules.tally(named)).isEqualTo(score.tally());
        }
    }

    @ParameterizedTest
    @MethodSource("families")
    void aHandIsReadyForExactlyTheTilesThatItCanScore(Rules rules) {
        for (Win win : WINS.subList(0, Effort.of(100, 600))) {
            Hand hand = win.hand();
            List<Tile> scorable = Tile.KINDS.stream()
                    .filter(tile -> Collections.frequency(hand.tiles(), tile) < Tile.COPIES)
                    .filter(tile ->
                            rules.score(new Win(hand, tile, win.situation())).isPresent())
                    .toList();
            TileAcceptance acceptance =
                    TileAcceptance.of(hand, rules.completion().shapes());
            assertThat(acceptance.shanten() == Shanten.READY ? acceptance.usefulKinds() : List.<Tile>of())
                    .as("%s", hand)
                    .isEqualTo(scorable);
            rules.score(win)
                    .ifPresent(score -> assertThat(
                                    score.hand().otherWaits() | win.tile().bit())
                            .matches(waits -> rules == McrRules.CHINESE || waits == Kinds.of(scorable)));
        }
    }

    @Test
    void theSieveFindsWhatAskingEveryFanFinds() {
        List<Fan> plain = Fan.ALL.stream().filter(fan -> !fan.isLinking()).toList();
        Sieve sieve = new Sieve(plain);
        for (Score score : scores(McrRules.GREEN_BOOK)) {
            int[] times = new int[Fan.ALL.size()];
            sieve.countIn(times, score.hand());
            assertThat(plain).allMatch(fan -> times[fan.ordinal()] == fan.times(score.hand()));
        }
    }

    @Test
    void whereTheTwoReadingsDifferSomePointOfTheEightSaysWhy() {
        for (Win win : WINS.subList(0, 600)) {
            int green = McrRules.GREEN_BOOK.score(win).orElseThrow().tally().points();
            int chinese = McrRules.CHINESE.score(win).orElseThrow().tally().points();
            assertThat(green == chinese || !McrRules.differencesIn(win).isEmpty())
                    .isTrue();
        }
    }
}
