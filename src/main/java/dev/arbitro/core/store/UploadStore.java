package dev.arbitro.core.store;

import dev.arbitro.core.Place;
import java.time.Duration;
import java.util.Optional;

/** Each chat's latest few files, kept for a while because a press does not bring its file again. */
public interface UploadStore {
    Duration KEPT = Duration.ofDays(1);

    /** A file, whose id follows from its content. */
    @SuppressWarnings("ArrayRecordComponent") // Handed on as it is, and never compared.
    record Kept(String id, byte[] content) {}

    void save(Place place, String user, Kept file);

    Optional<Kept> find(Place place, String id);

    /** The last that this user sent in this place. */
    Optional<Kept> latest(Place place, String user);
}
