package dev.arbitro.platform.terminal;

import dev.arbitro.core.ChatId;
import dev.arbitro.core.Effect;
import dev.arbitro.core.Envelope;
import dev.arbitro.core.Outcome;
import dev.arbitro.core.Place;
import dev.arbitro.core.Referee;
import dev.arbitro.core.Request;
import dev.arbitro.core.Settings;
import dev.arbitro.core.store.MemoryGameLog;
import dev.arbitro.core.text.Language;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** The games that one run of {@code batch} keeps. Its lines must come in order, on one thread. */
final class BatchGames {
    private static final Place PLACE = Place.wholeChat(new ChatId("batch", "local"));

    private final MemoryGameLog log = new MemoryGameLog();
    private final Referee referee;
    private final Request request;

    BatchGames(Referee referee, Language language, Instant time) {
        this.referee = referee;
        Request.Caller caller = new Request.Caller("batch", PLACE, time, "", Envelope.NONE, log);
        this.request = new Request(language, Settings.NONE, Optional.of(caller), Map.of());
    }

    Outcome enter(String line) {
        Outcome outcome = referee.rule(line, request);
        if (outcome.effect().orElse(null) instanceof Effect.LogChange change) {
            log.apply(change);
        }
        return outcome;
    }
}
