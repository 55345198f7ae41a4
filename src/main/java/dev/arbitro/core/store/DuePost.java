package dev.arbitro.core.store;

import dev.arbitro.core.Place;
import dev.arbitro.core.text.Language;
import java.time.Instant;

/**
 * A game that has a post due, as the store had it when it was read. Which post that is, the game says.
 *
 * @param id stays the same if the chat moves
 * @param language holds unless the chat has chosen one
 * @param revision that of the game's latest entry
 * @param postedUntil the posts up to this time are done with
 */
public record DuePost(
        long id, Place place, int game, Language language, long revision, Instant postedUntil, Instant due) {}
