package dev.arbitro.game.mahjong.rules;

import dev.arbitro.game.mahjong.rules.riichi.Claim;
import dev.arbitro.game.mahjong.rules.riichi.Claims;
import dev.arbitro.game.mahjong.rules.riichi.Dora;
import dev.arbitro.game.mahjong.rules.riichi.Situation;
import dev.arbitro.game.mahjong.rules.riichi.Win;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Deals seeded random hands that four copies of each tile allow. */
public final class Dealer {
    private final Random random;

    public Dealer(long seed) {
        random = new Random(seed);
    }

    /** Tiles from a shuffled wall of the given suits, beside some melds. */
    public Hand any(int concealed, int melds, List<Suit> suits) {
        List<Tile> wall = wall(suits);
        List<Meld> made = new ArrayList<>();
        while (made.size() < melds) {
            meld(wall).ifPresent(made::add);
        }
        return new Hand(wall.subList(0, concealed), made);
    }

    /** Fourteen tiles in a winning shape, whose concealed tiles are in no order. */
    public Hand complete() {
        List<Suit> suits = new ArrayList<>(List.of(Suit.values()));
        Collections.shuffle(suits, random);
        List<Tile> wall = wall(suits.subList(0, random.nextInt(5) == 0 ? 2 : 4));
        List<Tile> concealed = new ArrayList<>();
        List<Meld> melds = new ArrayList<>();
        int pairs = random.nextInt(20) == 0 ? 7 : 1;
        while (concealed.size() < 2 * pairs) {
            Tile tile = pick(wall).kind();
            if (!tile.isIn(Kinds.of(concealed))) {
                take(wall, List.of(tile, tile)).ifPresent(concealed::addAll);
            }
        }
        int calls = pairs == 7 || random.nextBoolean() ? 0 : random.nextInt(1, 4);
        while (melds.size() < calls) {
            meld(wall).ifPresent(melds::add);
        }
        while (concealed.size() + 3 * calls < Hand.FULL) {
            take(wall, set(wall, false).tiles()).ifPresent(concealed::addAll);
        }
        Collections.shuffle(concealed, random);
        return new Hand(concealed, melds);
    }

    /** A complete hand in a situation that holds no contradiction. It may lack a yaku. */
    public Win win() {
        Hand hand = complete();
        Claims claims = Claims.of(random.nextInt(5) < 2 ? Claim.TSUMO : Claim.RON);
        List<Tile> wall = wall(List.of(Suit.values()));
        wall.removeIf(tile -> tile.isRed() || tile.isIn(Kinds.of(hand.tiles())));
        Dora ura = Dora.NONE;
        if (hand.isClosed() && random.nextInt(4) > 0) {
            claims = random.nextInt(5) == 0 ? claims.with(Claim.IPPATSU) : claims;
            claims = claims.with(Claim.RIICHI).with(Claim.URA_DORA);
            ura = new Dora.Indicated(List.of(wall.get(1)));
        }
        Wind seat = pick(List.of(Wind.values()));
        Wind round = pick(List.of(Wind.EAST, Wind.SOUTH));
        Tile winning = pick(hand.concealed());
        Dora dora = new Dora.Indicated(List.of(wall.get(0)));
        return new Win(hand.minus(winning), winning, new Situation(claims, seat, round, dora, ura, 0));
    }

    private Optional<Meld> meld(List<Tile> wall) {
        Group set = set(wall, random.nextInt(4) == 0);
        Meld.Call call = switch (set.shape()) {
            case RUN -> Meld.Call.CHI;
            case TRIPLET -> Meld.Call.PON;
            case KAN -> random.nextBoolean() ? Meld.Call.KAN : Meld.Call.ANKAN;
        };
        return take(wall, set.tiles()).flatMap(tiles -> Meld.of(call, tiles));
    }

    private Group set(List<Tile> wall, boolean kan) {
        Tile first = pick(wall).kind();
        boolean run = first.startsRun() && random.nextInt(8) > 0;
        return new Group(run ? Group.Shape.RUN : kan ? Group.Shape.KAN : Group.Shape.TRIPLET, first, false);
    }

    /** Takes tiles of these kinds out of the wall, if it has them all. */
    private static Optional<List<Tile>> take(List<Tile> wall, List<Tile> kinds) {
        List<Tile> left = new ArrayList<>(wall);
        List<Tile> taken = new ArrayList<>();
        for (Tile kind : kinds) {
            Optional<Tile> found =
                    left.stream().filter(tile -> tile.kind() == kind).findFirst();
            if (found.isEmpty()) {
                return Optional.empty();
            }
            left.remove(found.get());
            taken.add(found.get());
        }
        taken.forEach(wall::remove);
        return Optional.of(taken);
    }

    private List<Tile> wall(List<Suit> suits) {
        List<Tile> wall = new ArrayList<>();
        for (Tile tile : Tile.values()) {
            if (suits.contains(tile.suit())) {
                boolean five = tile.rank() == 5 && tile.suit().makesRuns();
                wall.addAll(Collections.nCopies(tile.isRed() ? 1 : five ? 3 : 4, tile));
            }
        }
        Collections.shuffle(wall, random);
        return wall;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
