package dev.arbitro.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Place;
import dev.arbitro.core.Request;
import dev.arbitro.core.store.Storage;
import dev.arbitro.store.Database;
import dev.arbitro.store.SqlStorage;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;

/** The games of a chat of its own, in a database in memory that all the tests share. */
final class Books {

    private static final Instant NOW = Instant.parse("2026-06-01T20:00:00Z");
    private static final Storage STORAGE =
            SqlStorage.on(Database.inMemory(Path.of("target")), Clock.fixed(NOW, ZoneOffset.UTC));
    private static final AtomicLong CHATS = new AtomicLong();

    private final Place place = Place.wholeChat(new ChatId("test", Long.toString(CHATS.incrementAndGet())));
    private int changes;
    private Instant now = NOW;

    /** The sender of the next change. */
    Request.Caller caller() {
        return new Request.Caller(
                "1",
                place,
                now,
                ZoneOffset.UTC,
                source(),
                Envelope.NONE,
                STORAGE.games().seenFrom(place));
    }

    void pass(Duration time) {
        now = now.plus(time);
    }

    void commit(Effect.LogChange change) {
        assertThat(STORAGE.effects().commit(place, source(), change)).isTrue();
        changes++;
    }

    private String source() {
        return "change " + changes;
    }
}
