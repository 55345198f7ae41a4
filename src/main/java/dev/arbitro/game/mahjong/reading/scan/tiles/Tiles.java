package dev.arbitro.game.mahjong.reading.scan.tiles;

import dev.arbitro.core.reading.scan.Meaning;
import dev.arbitro.core.reading.scan.Term;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.Wind;
import java.util.List;
import java.util.Optional;

/** Tiles that were typed as one piece. */
public record Tiles(List<Tile> tiles, Form form) implements Meaning {
    public enum Form {
        /** {@code 123m}, {@code five of bamboo}. */
        RANKS,
        /** {@code east}, {@code drago rosso}. */
        NAME,
        /** {@code EEE}, {@code 中}. */
        LETTERS
    }

    /** The tile of a term that is just one. */
    public static Optional<Tile> oneIn(Term term) {
        return term.as(Tiles.class).filter(found -> found.tiles.size() == 1).map(found -> found.tiles.get(0));
    }

    public static boolean has(Term term, Form form) {
        Tiles found = term.as(Tiles.class).orElse(null);
        return found != null && found.form == form;
    }

    public Optional<Wind> wind() {
        return tiles.size() == 1 && tiles.get(0).isIn(Kinds.WINDS)
                ? Optional.of(Wind.ALL.get(tiles.get(0).rank() - 1))
                : Optional.empty();
    }

    /** A player may be called Rossi. */
    @Override
    public boolean isNotation() {
        return form != Form.NAME;
    }
}
