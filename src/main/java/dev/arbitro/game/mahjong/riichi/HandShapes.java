package dev.arbitro.game.mahjong.riichi;

import static dev.arbitro.game.mahjong.riichi.RiichiWords.WORDS;
import static java.util.Objects.requireNonNull;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.HandDrawer;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.input.Input;
import dev.arbitro.core.parsing.Readings;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.Notation;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Players;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.TileCounts;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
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
 * plain tiles. Any other number is refused, with the hands that one tile more or less would make.
 */
final class HandShapes {
    private static final int MAX_CHOICES = 4;

    /** Joins a hand with everything else that the text says. */
    @FunctionalInterface
    interface QueryMaker {
        RiichiQuery make(Hand hand, Tile winningTile, boolean isTileAssumed);
    }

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
            return exact(typed, named);
        }
        Optional<Hand> once = named.flatMap(tile -> withoutCopyOf(typed, tile));
        List<RiichiQuery> withKans = new ArrayList<>();
        if (once.isPresent()) {
            // A five that is red in the hand stays red when it is named plain.
            Optional<Tile> winning = named.map(
                    tile -> typed.concealed().contains(tile) || tile.isRed() ? tile : Tile.redFive(tile.suit()));
            if (once.get().size() == Hand.WAITING && isComplete(exact(once.get(), winning))) {
                return exact(once.get(), winning);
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
            return exact(once.get(), named);
        }
        throw miscount(typed, named, claimsWin).toException();
    }

    private RiichiQuery exact(Hand hand, Optional<Tile> named) {
        if (named.isPresent()) {
            return queries.make(hand, named.get(), false);
        }
        Tile last = hand.concealed().get(hand.concealed().size() - 1);
        return queries.make(hand.minus(last), last, true);
    }

    private static Optional<Hand> withoutCopyOf(Hand hand, Tile tile) {
        return hand.concealed().stream()
                .filter(held -> held.kind() == tile.kind())
                .min(Comparator.comparing(held -> held != tile))
                .map(hand::minus);
    }

    /** Each complete hand in which as many fours as there are tiles too many are kans, concealed ones first. */
    private List<RiichiQuery> withKans(Hand hand, Optional<Tile> named) {
        int excess = hand.size() + (named.isPresent() ? 1 : 0) - Hand.FULL;
        Set<Hand> hands = Set.of(hand);
        for (int kans = 0; kans < Math.min(excess, Tile.COPIES + 1); kans++) {
            hands = hands.stream().flatMap(HandShapes::withOneKan).collect(Collectors.toCollection(LinkedHashSet::new));
        }
        return hands.stream()
                .filter(candidate -> excess > 0
                        && (named.isPresent() || !candidate.concealed().isEmpty()))
                .map(candidate -> exact(candidate, named))
                .filter(query -> query.fullHand().size() == Hand.FULL && isComplete(query) && query.allowsItsMelds())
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
            return Readings.ambiguous(
                    readings.stream().limit(MAX_CHOICES).map(RiichiQuery::text).toList());
        }
        List<Fix> choices = List.of(
                Fix.choice(WORDS.say("button.concealed-kan"), readings.get(0).text()),
                Fix.choice(WORDS.say("button.open-kan"), readings.get(1).text()));
        return Refusal.of(CommonError.AMBIGUOUS, input.end(), WORDS.say("kan.ambiguous"))
                .withRepairs(() -> choices);
    }

    private Refusal miscount(Hand typed, Optional<Tile> named, boolean claimsWin) {
        Hand all = named.map(typed::plus).orElse(typed);
        Refusal refusal =
                Refusal.of(MahjongError.TILE_COUNT, input.end(), TermRefusals.WORDS.say("count.riichi", all.size()));
        if (all.size() > 0) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.read", Notation.spaced(all)));
        }
        if (all.size() > 0 && all.tiles().size() <= HandDrawer.MAX_PIECES) {
            refusal = refusal.withExample("/hand " + Notation.of(all.sorted()));
        }
        if (!all.melds().isEmpty()) {
            refusal = refusal.withAdvice(TermRefusals.WORDS.say("count.melds"));
        }
        if (all.size() == Hand.WAITING) {
            Fix waits = Fix.choice(
                    WORDS.say("button.waits"),
                    queries.make(all, Tile.EAST, false).waitsLine(all));
            return refusal.withAdvice(TermRefusals.WORDS.say(named.isPresent() ? "count.one-missing" : "count.no-plus"))
                    .withRepairs(() -> claimsWin || named.isPresent()
                            ? Stream.concat(withOneMore(typed, named).limit(MAX_CHOICES), Stream.of(waits))
                                    .toList()
                            : Stream.concat(Stream.of(waits), withOneMore(typed, named))
                                    .toList());
        }
        if (typed.size() == Hand.FULL / 2 && typed.melds().isEmpty()) {
            return refusal.withRepairs(() -> asSevenPairs(typed, named).toList());
        }
        return all.size() == Hand.FULL + 1
                ? refusal.withRepairs(() -> withOneLess(typed, named).toList())
                : refusal;
    }

    /** Players name each of seven pairs once. */
    private Stream<Fix> asSevenPairs(Hand typed, Optional<Tile> named) {
        Hand doubled = new Hand(
                typed.concealed().stream()
                        .flatMap(tile -> Stream.of(tile.kind(), tile))
                        .toList(),
                List.of());
        Optional<Hand> held = named.isPresent() ? withoutCopyOf(doubled, named.get()) : Optional.of(doubled);
        return held.stream().flatMap(hand -> choiceIfComplete(Text.of("×2"), exact(hand, named)));
    }

    private Stream<Fix> withOneMore(Hand typed, Optional<Tile> named) {
        return Tile.KINDS.stream().flatMap(tile -> {
            RiichiQuery query = named.isPresent() ? exact(typed.plus(tile), named) : exact(typed, Optional.of(tile));
            return choiceIfComplete(Text.of("+" + tile), query);
        });
    }

    private Stream<Fix> withOneLess(Hand typed, Optional<Tile> named) {
        return typed.concealed().stream()
                .distinct()
                .filter(tile -> named.isPresent() || typed.concealed().size() > 1)
                .flatMap(tile -> choiceIfComplete(
                        TermRefusals.WORDS.say("button.without", tile.toString()), exact(typed.minus(tile), named)));
    }

    private static Stream<Fix> choiceIfComplete(Text label, RiichiQuery query) {
        return isComplete(query) ? Stream.of(Fix.choice(label, query.text())) : Stream.empty();
    }

    private static boolean isComplete(RiichiQuery query) {
        Hand full = query.fullHand();
        TileCounts all = TileCounts.of(full.tiles());
        Players players = query.table().players();
        return full.tiles().stream().allMatch(tile -> players.playsWith(tile) && all.count(tile) <= Tile.COPIES)
                && Shanten.of(full) == Shanten.COMPLETE;
    }
}
