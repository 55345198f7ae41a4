package dev.arbitro.game.mahjong.riichi;

import dev.arbitro.core.CommonError;
import dev.arbitro.core.Fix;
import dev.arbitro.core.input.Word;
import dev.arbitro.game.mahjong.parsing.HouseSwitch;
import dev.arbitro.game.mahjong.parsing.TermRefusals;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Meld;
import dev.arbitro.game.mahjong.rules.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies {@code aka 2}: the hand has so many red fives, whether they were typed as {@code 0} or plain. */
final class RedFives {
    private final boolean anyNumber;
    private long redSuits;
    private int missing;

    private RedFives(RiichiQuery query, int count) {
        List<Tile> red = query.fullHand().tiles().stream().filter(Tile::isRed).toList();
        anyNumber = query.table().aka().equals(Optional.of(HouseSwitch.ANY));
        // A red five that lies on the table as an indicator cannot be in the hand too.
        redSuits = Kinds.of(Stream.of(
                        red,
                        query.typedSituation().dora().indicators(),
                        query.typedSituation().ura().indicators())
                .flatMap(List::stream)
                .filter(Tile::isRed)
                .toList());
        missing = count - red.size();
    }

    static RiichiQuery mark(RiichiQuery query, int count, Word word) {
        RedFives marker = new RedFives(query, count);
        List<Tile> concealed = marker.mark(query.hand().concealed());
        List<Meld> melds = query.hand().melds().stream()
                .map(meld -> Meld.of(meld.call(), marker.mark(meld.tiles())).orElseThrow())
                .toList();
        Tile winning = marker.mark(List.of(query.tile())).get(0);
        if (marker.missing != 0) {
            throw TermRefusals.of(
                            CommonError.CONTRADICTION, word, marker.missing > 0 ? "word.few-fives" : "word.many-red")
                    .withRepairs(() -> List.of(Fix.of(word.source() + " aka:any"), Fix.dropping(word)))
                    .toException();
        }
        return query.withTiles(new Hand(concealed, melds), winning, query.isTileAssumed());
    }

    private List<Tile> mark(List<Tile> tiles) {
        List<Tile> marked = new ArrayList<>();
        for (Tile tile : tiles) {
            boolean turnsRed = missing > 0
                    && tile.rank() == 5
                    && tile.suit().makesRuns()
                    && !tile.isRed()
                    && (anyNumber || !tile.isIn(redSuits));
            marked.add(turnsRed ? Tile.redFive(tile.suit()) : tile);
            if (turnsRed) {
                redSuits |= tile.bit();
                missing--;
            }
        }
        return marked;
    }
}
