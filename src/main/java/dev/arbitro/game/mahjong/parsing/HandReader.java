package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.core.ErrorCode;
import dev.arbitro.core.Refusal;
import dev.arbitro.core.RefusalException;
import dev.arbitro.core.input.Input;
import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TileScanner;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects the concealed tiles, the melds and the winning tile of a text. */
public final class HandReader {
    private final CopyLimit copyLimit;
    private final List<Tile> concealed = new ArrayList<>(Hand.FULL);
    private final List<Meld> melds = new ArrayList<>();
    private @Nullable Tile winningTile;

    public HandReader(CopyLimit copyLimit) {
        this.copyLimit = copyLimit;
    }

    /** A text of nothing but tiles and melds, however many. A tile after {@code +} is one more concealed tile. */
    public static Hand tilesOf(Input input) {
        HandReader reader = new HandReader(new CopyLimit());
        for (Term term : Term.allOf(input)) {
            if (!reader.accept(term)) {
                throw TermRefusals.unexpected(term, Keyword.MELDS);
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

    public static RefusalException miscount(Input input, Hand hand, String key) {
        Refusal refusal = Refusal.of(MahjongError.TILE_COUNT, input.end(), TermRefusals.WORDS.say(key, hand.size()));
        return (hand.melds().isEmpty() ? refusal : refusal.withAdvice(TermRefusals.WORDS.say("count.melds")))
                .toException();
    }

    public static Tile winningTileOf(Term term) {
        List<Tile> tiles = TileScanner.tilesOf(term.value());
        if (tiles.size() != 1) {
            ErrorCode code = tiles.isEmpty() ? MahjongError.BAD_TILE : MahjongError.TILE_COUNT;
            throw TermRefusals.at(
                    term.word().position(), code, "count.plus", term.word().quoted());
        }
        return tiles.get(0);
    }

    /** Takes the term if it is about the hand's tiles. */
    public boolean accept(Term term) {
        int position = term.word().position();
        if (term.keyword() == Keyword.TILES) {
            TileScanner.scan(term.value(), this::conceal);
            return true;
        }
        if (term.keyword() == Keyword.WINNING_TILE) {
            if (winningTile != null) {
                throw TermRefusals.at(
                        position,
                        MahjongError.TILE_COUNT,
                        "count.second-plus",
                        term.word().quoted());
            }
            winningTile = winningTileOf(term);
            copyLimit.take(winningTile, position);
            return true;
        }
        Optional<Meld> meld = MeldReader.read(term);
        if (meld.isPresent()) {
            meld.get().tiles().forEach(tile -> copyLimit.take(tile, position));
            melds.add(meld.get());
        }
        return meld.isPresent();
    }

    private void conceal(Tile tile, int position) {
        copyLimit.take(tile, position);
        concealed.add(tile);
    }

    /** Everything so far. The last concealed tile is the one after {@code +}, if there was one. */
    public Hand hand() {
        Hand hand = new Hand(concealed, melds);
        return winningTile == null ? hand : hand.plus(winningTile);
    }

    public int size() {
        return concealed.size() + 3 * melds.size() + (winningTile == null ? 0 : 1);
    }

    /** The tile after {@code +}, or else the last concealed one, of a hand that has either. */
    public Tile lastTile() {
        return winningTile == null ? concealed.get(concealed.size() - 1) : winningTile;
    }

    public Hand withoutLastTile() {
        return new Hand(winningTile == null ? concealed.subList(0, concealed.size() - 1) : concealed, melds);
    }

    public boolean hasWinningTile() {
        return winningTile != null;
    }
}
