package dev.arbitro.core.store;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;

/** Applies effects. It is the only way in which a command changes what is stored. */
public interface EffectStore {
    /**
     * Applies the whole effect or none of it, and returns only once it would survive a power cut. It is idempotent: a
     * source that was applied before changes nothing.
     *
     * @param source the id of what the player did, which is the same whenever the platform delivers it
     * @return false for a change to the log that was worked out from a state that no longer holds
     */
    boolean commit(Place place, String source, Effect effect);
}
