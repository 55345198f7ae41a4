package dev.arbitro.game.mahjong.parsing;

import dev.arbitro.game.mahjong.notation.MahjongError;
import dev.arbitro.game.mahjong.notation.TileScanner;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.List;
import java.util.Optional;

/** Reads {@code chi:}, {@code pon:}, {@code kan:}, {@code ankan:} and melds in brackets. */
public final class MeldReader {
    private MeldReader() {}

    /** The term's meld, or nothing for a term that is not about one. */
    public static Optional<Meld> read(Term term) {
        List<Meld.Call> calls = callsOf(term.keyword());
        if (calls.isEmpty()) {
            return Optional.empty();
        }
        List<Tile> tiles = TileScanner.tilesOf(term.value());
        for (Meld.Call call : calls) {
            Optional<Meld> meld = Meld.of(call, tiles);
            if (meld.isPresent()) {
                return meld;
            }
        }
        throw TermRefusals.at(
                term.word().position(),
                MahjongError.BAD_MELD,
                "meld." + term.key(),
                term.word().quoted());
    }

    private static List<Meld.Call> callsOf(Keyword keyword) {
        return switch (keyword) {
            case CHI -> List.of(Meld.Call.CHI);
            case PON -> List.of(Meld.Call.PON);
            case KAN -> List.of(Meld.Call.KAN);
            case ANKAN, SQUARE_BRACKETS -> List.of(Meld.Call.ANKAN);
            case ROUND_BRACKETS -> List.of(Meld.Call.CHI, Meld.Call.PON, Meld.Call.KAN);
            default -> List.of();
        };
    }
}
