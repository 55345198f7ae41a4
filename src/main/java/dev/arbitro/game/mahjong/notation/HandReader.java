package dev.arbitro.game.mahjong.notation;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.Refused;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the concealed tiles, the melds and the winning tile of a text. */
public final class HandReader {
    private final Stock stock;
    private final List<Tile> concealed = new ArrayList<>(Hand.FULL);
    private final List<Meld> melds = new ArrayList<>();
    private @Nullable Tile winningTile;

    HandReader(Stock stock) {
        this.stock = stock;
    }

    /** A text of nothing but tiles and melds, however many. A tile after {@code +} is one more concealed tile. */
    public static Hand tilesOf(Input input) {
        HandReader reader = new HandReader(new Stock());
        for (Term term : Term.allOf(input)) {
            if (!reader.accept(term)) {
                throw Fault.unexpected(term, Keyword.MELDS);
            }
        }
        return reader.hand();
    }

    /** As {@link #tilesOf}, for a hand that is waiting for a tile or about to discard. It may omit its melds. */
    public static Hand inPlay(Input input) {
        Hand hand = tilesOf(input);
        if (hand.size() > Hand.FULL || hand.size() % 3 == 0) {
            throw miscount(input, hand, "count.waits");
        }
        return hand;
    }

    static Refused miscount(Input input, Hand hand, String key) {
        Refusal refusal = Refusal.of(MahjongError.TILE_COUNT, input.end(), Fault.WORDS.say(key, hand.size()));
        return (hand.melds().isEmpty() ? refusal : refusal.withAdvice(Fault.WORDS.say("count.melds"))).raised();
    }

    static Tile winningTileOf(Term term) {
        List<Tile> tiles = TileScanner.tilesOf(term.value());
        if (tiles.size() != 1) {
            ErrorCode code = tiles.isEmpty() ? MahjongError.BAD_TILE : MahjongError.TILE_COUNT;
            throw Fault.at(
                    term.word().position(), code, "count.plus", term.word().quoted());
        }
        return tiles.get(0);
    }

    /** Takes the term if it is about the hand's tiles. */
    boolean accept(Term term) {
        int position = term.word().position();
        if (term.keyword() == Keyword.TILES) {
            TileScanner.scan(term.value(), this::conceal);
            return true;
        }
        if (term.keyword() == Keyword.WINNING_TILE) {
            if (winningTile != null) {
                throw Fault.at(
                        position,
                        MahjongError.TILE_COUNT,
                        "count.second-plus",
                        term.word().quoted());
            }
            winningTile = winningTileOf(term);
            stock.take(winningTile, position);
            return true;
        }
        Optional<Meld> meld = MeldReader.read(term);
        if (meld.isPresent()) {
            meld.get().tiles().forEach(tile -> stock.take(tile, position));
            melds.add(meld.get());
        }
        return meld.isPresent();
    }

    private void conceal(Tile tile, int position) {
        stock.take(tile, position);
        concealed.add(tile);
    }

    /** Everything so far. The last concealed tile is the one after {@code +}, if there was one. */
    Hand hand() {
        Hand hand = new Hand(concealed, melds);
        return winningTile == null ? hand : hand.plus(winningTile);
    }

    int size() {
        return concealed.size() + 3 * melds.size() + (winningTile == null ? 0 : 1);
    }

    /** The tile after {@code +}, or else the last concealed one, of a hand that has either. */
    Tile lastTile() {
        return winningTile == null ? concealed.get(concealed.size() - 1) : winningTile;
    }

    Hand withoutLastTile() {
        return new Hand(winningTile == null ? concealed.subList(0, concealed.size() - 1) : concealed, melds);
    }

    boolean hasWinningTile() {
        return winningTile != null;
    }
}
