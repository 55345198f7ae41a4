package dev.arbitro.game.mahjong.fourteen;

import static dev.arbitro.game.mahjong.wording.MahjongWords.WORDS;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.reading.check.Check;
import dev.arbitro.game.mahjong.family.Family;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.WinningHand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes fourteen tiles of those that were typed. Players often name the winning tile a second time, or type a kan as four
 * plain tiles. Any other number goes to {@link TileCountRefusals}.
 */
public record FourteenTiles(Input input, Family family, Function<WinningHand, Candidate> win) {

    /** The one winning hand that the tiles make. Those typed are without the named winning tile. */
    public WinningHand of(Hand typed, Optional<Tile> named) {
        if (typed.size() + (named.isPresent() ? 1 : 0) == Hand.FULL
                && (named.isPresent() || !typed.concealed().isEmpty())) {
            return WinningHand.of(typed, named);
        }
        Optional<Hand> once = named.flatMap(tile -> typed.minusCopyOf(tile));
        List<WinningHand> withKans = new ArrayList<>();
        if (once.isPresent()) {
            // A five that is red in the hand stays red when it is named plain.
            Optional<Tile> winning = named.map(
                    tile -> typed.concealed().contains(tile) || tile.isRed() ? tile : Tile.redFive(tile.suit()));
            if (once.get().size() == Hand.WAITING
                    && win.apply(WinningHand.of(once.get(), winning)).isComplete()) {
                return WinningHand.of(once.get(), winning);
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
            return WinningHand.of(once.get(), named);
        }
        throw new TileCountRefusals(input, family, win).of(typed, named).toException();
    }

    /** The complete hands that have one more kan for each tile over fourteen. Concealed kans come first. */
    private List<WinningHand> withKans(Hand hand, Optional<Tile> named) {
        int excess = hand.size() + (named.isPresent() ? 1 : 0) - Hand.FULL;
        Set<Hand> hands = Set.of(hand);
        for (int kans = 0; kans < Math.min(excess, Tile.COPIES + 1); kans++) {
            hands = hands.stream()
                    .flatMap(FourteenTiles::withOneKan)
                    .collect(Collectors.toCollection(LinkedHashSet::new));
        }
        return hands.stream()
                .filter(candidate -> excess > 0
                        && (named.isPresent() || !candidate.concealed().isEmpty()))
                .map(candidate -> WinningHand.of(candidate, named))
                .filter(tiles ->
                        tiles.full().size() == Hand.FULL && win.apply(tiles).isComplete())
                .toList();
    }

    /** Kans are made in tile order, so that no hand comes twice. */
    private static Stream<Hand> withOneKan(Hand hand) {
        List<Hand> hands = new ArrayList<>();
        for (Tile kind : Tile.KINDS) {
            List<Tile> four = hand.concealed().stream()
                    .filter(tile -> tile.kind() == kind)
                    .toList();
            for (Meld.Call call : List.of(Meld.Call.ANKAN, Meld.Call.KAN)) {
                Meld.of(call, four)
                        .ifPresent(kan -> hands.add(new Hand(
                                hand.concealed().stream()
                                        .filter(tile -> tile.kind() != kind)
                                        .toList(),
                                Stream.concat(hand.melds().stream(), Stream.of(kan))
                                        .sorted(Comparator.comparing(
                                                meld -> meld.tiles().get(0)))
                                        .toList())));
            }
        }
        return hands.stream();
    }

    private Refusal askAboutKans(List<WinningHand> readings) {
        if (readings.size() > 2) {
            return Check.ambiguous(readings.stream()
                            .map(tiles -> win.apply(tiles).line())
                            .toList())
                    .at(input.end());
        }
        List<Fix> choices = List.of(
                Fix.choice(
                        WORDS.say("button.concealed-kan"),
                        win.apply(readings.get(0)).line()),
                Fix.choice(
                        WORDS.say("button.open-kan"), win.apply(readings.get(1)).line()));
        return Refusal.of(CommonError.AMBIGUOUS, input.end(), WORDS.say("kan.ambiguous"))
                .withRepairs(() -> choices);
    }
}
