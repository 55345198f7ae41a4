package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Kinds;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import dev.arbitro.game.mahjong.rules.shanten.Shanten;
import dev.arbitro.game.mahjong.unfinished.Unfinished;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.List;
import java.util.Optional;

/** What riichi adds to the replies about an unfinished hand: furiten, and the tiles on the table. */
record WaitsNotes(WaitsQuery query) implements Unfinished {

    @Override
    public Hand hand() {
        return query.hand();
    }

    @Override
    public String line() {
        return "/waits " + query.text();
    }

    @Override
    public boolean seesOtherTiles() {
        return !query.said().tilesOnTable().isEmpty();
    }

    @Override
    public List<Text> notes(boolean isReady) {
        return isReady ? furiten(true).stream().toList() : List.of();
    }

    /** Whether a ready hand is furiten. Nothing if no discards were typed. */
    Optional<Text> furiten(boolean winsByTsumo) {
        if (!query.hasDiscards()) {
            return Optional.empty();
        }
        List<Tile> discarded = query.discardedWaits();
        String key = winsByTsumo ? "furiten.yes" : "furiten.no-yaku";
        return Optional.of(WORDS.say(discarded.isEmpty() ? "furiten.no" : key, Names.allOf(discarded)));
    }

    /** The discards, if they make the hand furiten. */
    @Override
    public List<TilePicture.Panel> panels() {
        List<Tile> discarded = query.discardedWaits();
        return discarded.isEmpty()
                ? List.of()
                : List.of(ShantenWording.furitenPanel(query.said().discards(), discarded));
    }

    @Override
    public Text warning(Discard discard, Text line) {
        return leavesFuriten(discard) ? WORDS.say("furiten.discard", line) : line;
    }

    @Override
    public void writeFields(Json json, Optional<Discard> after) {
        if (query.hasDiscards()) {
            json.field(
                    "furiten",
                    after.map(this::leavesFuriten)
                            .orElseGet(() -> !query.discardedWaits().isEmpty()));
        }
    }

    /** The tile about to be discarded counts as well as the earlier ones. */
    private boolean leavesFuriten(Discard discard) {
        long discarded = Kinds.of(query.said().discards()) | discard.tile().bit();
        return discard.acceptance().shanten() == Shanten.READY
                && (Kinds.of(discard.acceptance().usefulKinds()) & discarded) != 0;
    }
}
