package dev.arbitro.game.mahjong.reading.check;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.notation.TextFaults;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;

/** Applies {@code aka 2} and {@code red 5p}: the hand has these red fives, whether they were typed as {@code 0} or plain. */
final class RedFives {
    private final boolean anyNumber;
    private final long among;
    private long redSuits;
    private int missing;

    private RedFives(Hand hand, List<Tile> onTable, boolean anyNumber, long among, int count) {
        List<Tile> red = hand.tiles().stream()
                .filter(tile -> tile.isRed() && tile.isIn(among))
                .toList();
        this.anyNumber = anyNumber;
        this.among = among;
        // A red five that lies on the table cannot be in the hand too.
        redSuits = Kinds.of(red) | Kinds.of(onTable.stream().filter(Tile::isRed).toList());
        missing = count - red.size();
    }

    /** The same tiles in the same order, with this five red. */
    static Hand mark(Hand hand, List<Tile> onTable, boolean anyNumber, Tile red, Word word) {
        return hand.tiles().contains(red)
                ? hand
                : new RedFives(hand, onTable, anyNumber, red.bit(), 1).mark(hand, word);
    }

    /** The same tiles in the same order, with enough of the fives red. */
    static Hand mark(Hand hand, List<Tile> onTable, boolean anyNumber, int count, Word word) {
        return new RedFives(hand, onTable, anyNumber, Kinds.of(hand.tiles()), count).mark(hand, word);
    }

    private Hand mark(Hand hand, Word word) {
        List<Tile> concealed = mark(hand.concealed());
        List<Meld> melds = hand.melds().stream()
                .map(meld -> Meld.of(meld.call(), mark(meld.tiles())).orElseThrow())
                .toList();
        if (missing != 0) {
            throw TextFaults.of(CommonError.CONTRADICTION, word, missing > 0 ? "word.few-fives" : "word.many-red")
                    .withRepairs(() -> List.of(Fix.of(word.source() + " aka:any")))
                    .at(word.source().length())
                    .toException();
        }
        return new Hand(concealed, melds);
    }

    private List<Tile> mark(List<Tile> tiles) {
        List<Tile> marked = new ArrayList<>();
        for (Tile tile : tiles) {
            boolean isPlainFive = tile.rank() == 5 && tile.suit().makesRuns() && !tile.isRed();
            boolean turnsRed = missing > 0 && isPlainFive && tile.isIn(among) && (anyNumber || !tile.isIn(redSuits));
            marked.add(turnsRed ? Tile.redFive(tile.suit()) : tile);
            if (turnsRed) {
                redSuits |= tile.bit();
                missing--;
            }
        }
        return marked;
    }
}
