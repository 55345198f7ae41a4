package dev.arbitro.core.log;

import dev.arbitro.core.text.Bundle;
import dev.arbitro.core.text.Text;

/**
 * A game's part in {@code /standings}: one table of players.
 *
 * @param id its word in the command and in JSON. It is stored, so it is never renamed
 * @param words has {@code league.ID}, its title
 */
public record League(String id, Bundle words) {
    public Text title() {
        return words.say("league." + id);
    }
}
