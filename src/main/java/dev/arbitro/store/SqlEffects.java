package dev.arbitro.store;

import dev.arbitro.core.Effect;
import dev.arbitro.core.Place;
import dev.arbitro.core.store.BestEffort;
import dev.arbitro.core.store.EffectStore;
import dev.arbitro.core.store.StoreException;
import java.time.Clock;

/** Applies an effect and records its source in one transaction, so that a replay finds the source and stops. */
public final class SqlEffects implements EffectStore {
    private final Database database;
    private final Clock clock;

    public SqlEffects(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    @Override
    public void commit(Place place, String source, Effect effect) {
        try {
            apply(place, source, effect);
        } catch (StoreException failure) {
            // A second attempt ends the doubt: it either finds the source recorded, or applies the effect.
            if (!failure.isInDoubt() || !BestEffort.write(() -> apply(place, source, effect))) {
                throw failure;
            }
        }
    }

    private void apply(Place place, String source, Effect effect) {
        database.transact(sql -> {
            String record = "INSERT INTO effect (chat, source, committed_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            boolean isNew = sql.update(record, place.chat().key(), source, clock.instant()) == 1;
            if (isNew && effect instanceof Effect.SaveSettings save) {
                SqlSettings.save(sql, place.chat(), save.changes());
            }
            return isNew;
        });
    }
}
