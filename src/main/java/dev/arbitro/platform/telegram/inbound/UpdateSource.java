package dev.arbitro.platform.telegram.inbound;

import dev.arbitro.platform.telegram.api.TelegramCallException;

/** Where updates come from: a long poll, or a webhook. */
public interface UpdateSource {

    /** Passes updates to the receiver until the bot stops. */
    void run(UpdateReceiver receiver) throws TelegramCallException;

    /** Whether Telegram answered the last time that it was called. */
    boolean isUp();
}
