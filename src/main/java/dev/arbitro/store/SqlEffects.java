package dev.arbitro.store;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.EffectStore;
import dev.arbitro.core.store.StoreException;
import java.sql.SQLException;
import java.time.Clock;

/** Applies an effect and records its source in one transaction, so that a replay finds the source and stops. */
record SqlEffects(Database database, Clock clock) implements EffectStore {

    @Override
    public boolean commit(Place place, String source, Effect effect) {
        boolean committed = applyUntilSure(place, source, effect);
        if (committed && effect instanceof Effect.ForgetChat) {
            // If this fails, housekeeping finishes it.
            BestEffort.write(() -> {
                ForgottenGames.purge(database, place.chat().key());
                database.eraseDeletedRows();
            });
        }
        return committed;
    }

    private boolean applyUntilSure(Place place, String source, Effect effect) {
        try {
            return database.transactDurably(sql -> apply(sql, place, source, effect));
        } catch (StoreException failure) {
            if (!failure.isInDoubt()) {
                throw failure;
            }
            // A second attempt ends the doubt: it either applies the effect, or finds the source recorded.
            return BestEffort.get(() -> database.transactDurably(sql -> apply(sql, place, source, effect)
                            || SqlGameLog.hasApplied(sql, place.chat().key(), source)))
                    .orElseThrow(() -> failure);
        }
    }

    private boolean apply(Sql sql, Place place, String source, Effect effect) throws SQLException {
        if (effect instanceof Effect.LogChange change) {
            boolean applies = SqlGames.advance(sql, place.chat(), change.revision(), clock.instant())
                    && claim(sql, place, source);
            if (applies) {
                SqlGames.apply(sql, place, change);
            }
            return applies;
        }
        if (claim(sql, place, source) && effect instanceof Effect.SaveSettings save) {
            SqlSettings.save(sql, place.chat(), save.changes());
        }
        return true;
    }

    /** Records the source, and returns whether it is new. */
    private boolean claim(Sql sql, Place place, String source) throws SQLException {
        String record = "INSERT INTO effect (chat, source, committed_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        return sql.update(record, place.chat().key(), source, clock.instant()) == 1;
    }
}
