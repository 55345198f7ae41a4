package dev.arbitro.platform.telegram;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.ResponseParameters;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;
import org.telegram.telegrambots.meta.exceptions.TelegramApiValidationException;

/** A call that did not succeed. The code is Telegram's, or 0 if no answer came. */
@SuppressWarnings("serial")
final class Rejection extends Exception {

    private final int code;
    private final @Nullable ResponseParameters parameters;

    Rejection(TelegramApiException failure) {
        super(describe(failure));
        if (failure instanceof TelegramApiRequestException refusal) {
            code = Objects.requireNonNullElse(refusal.getErrorCode(), 0);
            parameters = refusal.getParameters();
        } else {
            code = failure instanceof TelegramApiValidationException ? 400 : 0;
            parameters = null;
        }
    }

    // A parser's message would quote what it was reading, and a validation's what was being sent.
    private static String describe(TelegramApiException failure) {
        if (failure instanceof TelegramApiRequestException refusal && refusal.getApiResponse() != null) {
            return refusal.getErrorCode() + " " + refusal.getApiResponse();
        }
        Throwable cause = failure.getCause();
        return failure.getMessage()
                + (cause == null ? "" : " (" + cause.getClass().getSimpleName() + ")");
    }

    /** Whether the same call may yet succeed. */
    boolean isPassing() {
        return code == 0 || code == 429 || code >= 500;
    }

    boolean isUnauthorized() {
        return code == 401;
    }

    /** For a bot's first call: Telegram answers 404 to a token that is not even well formed. */
    boolean isBadToken() {
        return isUnauthorized() || code == 404;
    }

    boolean isConflict() {
        return code == 409;
    }

    boolean isUnchanged() {
        return String.valueOf(getMessage()).contains("message is not modified");
    }

    Optional<Duration> retryAfter() {
        return Optional.ofNullable(parameters)
                .map(ResponseParameters::getRetryAfter)
                .map(Duration::ofSeconds);
    }

    /** The id of the supergroup that this chat has become. */
    Optional<Long> movedTo() {
        return Optional.ofNullable(parameters).map(ResponseParameters::getMigrateToChatId);
    }
}
