package dev.arbitro.store;

import dev.arbitro.core.store.Storage;
import java.time.Clock;

/** Builds the chat's stores on one database. */
public final class SqlStorage {
    private SqlStorage() {}

    public static Storage on(Database database, Clock clock) {
        return new Storage(
                new SqlSettings(database),
                new SqlDialogues(database),
                new SqlEffects(database, clock),
                new SqlPresses(database, clock),
                new SqlGames(database),
                new SqlUploads(database, clock));
    }
}
