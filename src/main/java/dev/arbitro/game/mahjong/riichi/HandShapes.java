package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes fourteen tiles of those that were typed. Players often name the winning tile a second time, or type a kan as four
 * plain tiles. Any other number goes to {@link TileCountRefusals}.
 */
final class HandShapes {

    private final Input input;
    private final QueryMaker queries;

    HandShapes(Input input, QueryMaker queries) {
        this.input = input;
        this.queries = queries;
    }

    /**
     * The one query that the tiles make.
     *
     * @param typed without the named winning tile
     * @param claimsWin whether the words say that the hand has won
     */
    RiichiQuery queryOf(Hand typed, Optional<Tile> named, boolean claimsWin) {
        if (typed.size() + (named.isPresent() ? 1 : 0) == Hand.FULL
                && (named.isPresent() || !typed.concealed().isEmpty())) {
            return queries.wonOn(typed, named);
        }
        Optional<Hand> once = named.flatMap(tile -> typed.minusCopyOf(tile));
        List<RiichiQuery> withKans = new ArrayList<>();
        if (once.isPresent()) {
            // A five that is red in the hand stays red when it is named plain.
            Optional<Tile> winning = named.map(
                    tile -> typed.concealed().contains(tile) || tile.isRed() ? tile : Tile.redFive(tile.suit()));
            if (once.get().size() == Hand.WAITING
                    && queries.wonOn(once.get(), winning).isComplete()) {
                return queries.wonOn(once.get(), winning);
            }
            withKans.addAll(withKans(once.get(), winning));
        }
        withKans.addAll(withKans(typed, named));
        if (withKans.size() > 1) {
            throw askAboutKans(withKans).toException();
        }
        if (withKans.size() == 1) {
            return withKans.get(0);
        }
        if (once.filter(hand -> hand.size() == Hand.WAITING).isPresent()) {
            return queries.wonOn(once.get(), named);
        }
        throw new TileCountRefusals(input, queries).of(typed, named, claimsWin).toException();
    }

    /** The complete hands that have one more kan for each tile over fourteen. Concealed kans come first. */
    private List<RiichiQuery> withKans(Hand hand, Optional<Tile> named) {
        int excess = hand.size() + (named.isPresent() ? 1 : 0) - Hand.FULL;
        Set<Hand> hands = Set.of(hand);
        for (int kans = 0; kans < Math.min(excess, Tile.COPIES + 1); kans++) {
            hands = hands.stream().flatMap(HandShapes::withOneKan).collect(Collectors.toCollection(LinkedHashSet::new));
        }
        return hands.stream()
                .filter(candidate -> excess > 0
                        && (named.isPresent() || !candidate.concealed().isEmpty()))
                .map(candidate -> queries.wonOn(candidate, named))
                .filter(query -> query.fullHand().size() == Hand.FULL && query.isComplete() && query.allowsItsMelds())
                .toList();
    }

    /** Kans are made in tile order, so that no hand comes twice. */
    private static Stream<Hand> withOneKan(Hand hand) {
        TileCounts counts = TileCounts.of(hand.concealed());
        return Tile.KINDS.stream()
                .filter(kind -> counts.count(kind) == Tile.COPIES)
                .flatMap(kind -> {
                    Map<Boolean, List<Tile>> inKan =
                            hand.concealed().stream().collect(Collectors.partitioningBy(tile -> tile.kind() == kind));
                    return Stream.of(Meld.Call.ANKAN, Meld.Call.KAN)
                            .map(call -> Meld.of(call, requireNonNull(inKan.get(true)))
                                    .orElseThrow())
                            .map(kan -> new Hand(
                                    requireNonNull(inKan.get(false)),
                                    Stream.concat(hand.melds().stream(), Stream.of(kan))
                                            .sorted(Comparator.comparing(
                                                    meld -> meld.tiles().get(0)))
                                            .toList()));
                });
    }

    private Refusal askAboutKans(List<RiichiQuery> readings) {
        if (readings.size() > 2) {
            return Check.ambiguous(readings.stream().map(RiichiQuery::text).toList())
                    .at(input.end());
        }
        List<Fix> choices = List.of(
                Fix.choice(WORDS.say("button.concealed-kan"), readings.get(0).text()),
                Fix.choice(WORDS.say("button.open-kan"), readings.get(1).text()));
        return Refusal.of(CommonError.AMBIGUOUS, input.end(), WORDS.say("kan.ambiguous"))
                .withRepairs(() -> choices);
    }
}
