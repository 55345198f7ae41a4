package dev.arbitro.game.mahjong.waits;

import static dev.arbitro.game.mahjong.waits.WaitsWords.WORDS;

import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.Tile;
import dev.arbitro.game.mahjong.wording.Names;
import dev.arbitro.game.mahjong.wording.ShantenWording;
import java.util.List;
import java.util.Optional;

/** The lines and panels that the replies of {@code /waits} share. */
final class WaitsNotes {
    private WaitsNotes() {}

    /** Whether a ready hand is furiten. Nothing if no discards were typed. */
    static Optional<Text> furiten(WaitsQuery query, boolean winsByTsumo) {
        if (!query.hasDiscards()) {
            return Optional.empty();
        }
        List<Tile> discarded = query.discardedWaits();
        String key = winsByTsumo ? "furiten.yes" : "furiten.no-yaku";
        return Optional.of(WORDS.say(discarded.isEmpty() ? "furiten.no" : key, Names.allOf(discarded)));
    }

    /** The panel of the useful tiles, and under it the discards if they make the hand furiten. */
    static List<TilePicture.Panel> panels(TilePicture.Panel useful, WaitsQuery query) {
        List<Tile> discarded = query.discardedWaits();
        return discarded.isEmpty()
                ? List.of(useful)
                : List.of(useful, ShantenWording.furitenPanel(query.said().discards(), discarded));
    }

    /** Adds the notes on how the tiles were counted, and the command line. */
    static Reply.Builder end(Reply.Builder reply, WaitsQuery query) {
        int untyped = (Hand.FULL - query.hand().size()) / 3;
        if (untyped > 0) {
            reply.note(WORDS.say("waits.short", untyped));
        }
        return reply.note(WORDS.say(query.said().tilesOnTable().isEmpty() ? "waits.unseen" : "waits.seen"))
                .commandLine(WaitsCommand.USAGE.line(query.text()));
    }
}
