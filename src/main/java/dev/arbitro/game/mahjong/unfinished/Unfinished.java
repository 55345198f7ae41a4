package dev.arbitro.game.mahjong.unfinished;

import static dev.arbitro.game.mahjong.unfinished.UnfinishedWords.WORDS;

import dev.arbitro.core.Json;
import dev.arbitro.core.reply.Reply;
import dev.arbitro.core.text.Text;
import dev.arbitro.game.mahjong.art.TilePicture;
import dev.arbitro.game.mahjong.rules.Hand;
import dev.arbitro.game.mahjong.rules.shanten.Discard;
import java.util.List;
import java.util.Optional;

/** A hand that has not won, and what its family adds to the replies about it. It may leave its melds out. */
public interface Unfinished {
    Hand hand();

    /** The command line that asks about it. */
    String line();

    /** Whether tiles outside the hand were typed, and come off the counts. */
    default boolean seesOtherTiles() {
        return false;
    }

    default List<Text> notes(boolean isReady) {
        return List.of();
    }

    /** To go under the panel of the useful tiles. */
    default List<TilePicture.Panel> panels() {
        return List.of();
    }

    /** A discard's line, with any warning against it. */
    default Text warning(Discard discard, Text line) {
        return line;
    }

    /** Writes further fields for the hand as it is, or as a discard leaves it. */
    default void writeFields(Json json, Optional<Discard> after) {}

    /** Adds the notes on how the tiles were counted, and the command line. */
    default Reply.Builder end(Reply.Builder reply) {
        int untyped = (Hand.FULL - hand().size()) / 3;
        if (untyped > 0) {
            reply.note(WORDS.say("waits.short", untyped));
        }
        return reply.note(WORDS.say(seesOtherTiles() ? "waits.seen" : "waits.unseen"))
                .commandLine(line());
    }
}
