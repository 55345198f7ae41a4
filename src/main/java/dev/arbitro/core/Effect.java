package dev.arbitro.core;

/**
 * A change to stored state that a {@link Ruling} asks for. Autocomplete, previews and edits all run a command again, so
 * a command never writes: the chat commits its effect, once for each thing that a player did.
 */
public sealed interface Effect {
    /** Whether only the chat's admins may cause it. */
    boolean needsAdmin();

    /** Saves these settings, and leaves the chat's others as they are. */
    record SaveSettings(Settings changes) implements Effect {
        @Override
        public boolean needsAdmin() {
            return true;
        }
    }
}
