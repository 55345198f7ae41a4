package dev.arbitro.platform.telegram.api;

import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.telegram.telegrambots.meta.api.objects.ResponseParameters;
import org.telegram.telegrambots.meta.exceptions.TelegramApiException;
import org.telegram.telegrambots.meta.exceptions.TelegramApiRequestException;
import org.telegram.telegrambots.meta.exceptions.TelegramApiValidationException;

/** A call that did not succeed. The code is Telegram's, or 0 if no answer came. */
@SuppressWarnings("serial")
public final class TelegramCallException extends Exception {

    private final int code;
    private final @Nullable ResponseParameters parameters;

    TelegramCallException(TelegramApiException failure) {
        super(describe(failure));
        if (failure instanceof TelegramApiRequestException apiError) {
            code = Objects.requireNonNullElse(apiError.getErrorCode(), 0);
            parameters = apiError.getParameters();
        } else {
            code = failure instanceof TelegramApiValidationException ? 400 : 0;
            parameters = null;
        }
    }

    // A parser's message would quote what it was reading, and a validation's what was being sent.
    private static String describe(TelegramApiException failure) {
        if (failure instanceof TelegramApiRequestException apiError && apiError.getApiResponse() != null) {
            return apiError.getErrorCode() + " " + apiError.getApiResponse();
        }
        Throwable cause = failure.getCause();
        return failure.getMessage()
                + (cause == null ? "" : " (" + cause.getClass().getSimpleName() + ")");
    }

    /** Whether the same call may yet succeed. */
    public boolean isTransient() {
        return code == 0 || code == 429 || code >= 500;
    }

    public boolean isUnauthorized() {
        return code == 401;
    }

    /** For a bot's first call: Telegram answers 404 to a token that is not even well formed. */
    public boolean isBadToken() {
        return isUnauthorized() || code == 404;
    }

    public boolean isConflict() {
        return code == 409;
    }

    /** A conflict with a webhook, rather than with another poller. */
    public boolean isWebhookConflict() {
        return isConflict()
                && String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("webhook");
    }

    public boolean isUnchanged() {
        return String.valueOf(getMessage()).contains("message is not modified");
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(parameters)
                .map(ResponseParameters::getRetryAfter)
                .map(Duration::ofSeconds);
    }

    /** The id of the supergroup that this chat has become. */
    public Optional<Long> movedTo() {
        return Optional.ofNullable(parameters).map(ResponseParameters::getMigrateToChatId);
    }
}
